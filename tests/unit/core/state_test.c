/* Machine mode sees all that the screen sees: `state`, and the keys that keep a program in step. */
#include "daemon/core/commands/handlers.h"
#include "daemon/core/puzzles/traits.h"
#include "tests/unit/core/harness.h"

#include <string.h>

/* Asks for the state, leaving only its rows unread. */
static const char *state_of(struct client *client)
{
    skip_lines(client);
    return ask(client, "state");
}

#define STATE(client, pattern)                                     \
    do {                                                           \
        const char *const closing = state_of(client);              \
        ck_assert_msg(line_fits(closing, pattern), "%s", closing); \
    } while (0)

/* Both are racing hanoi-3 in the attic, which the first hosts. */
static void start_race(struct client *ann, struct client *bob)
{
    ASK(ann, "join attic hanoi-3", "ok join");
    ASK(bob, "join attic", "ok join");
    ASK(ann, "ready", "ok ready");
    ASK(bob, "ready", "ok ready");
    HEARS(ann, "ev go racing=1 !hidden=");
}

TEST(every_command_has_a_handler)
{
    for (enum command_id id = 0; id < COMMAND_COUNT; id++)
        ck_assert_msg(handlers_find(id) != NULL, "%s", command_get(id)->name);
}

TEST(every_family_has_all_its_traits)
{
    for (enum family family = 0; family < FAMILY_COUNT; family++) {
        const struct traits *const traits = traits_of(family);
        ck_assert(traits->pace_percent > 0 && traits->warmup != NULL && traits->solved != NULL);
        ck_assert((traits->stars_key != NULL) == (family_levels(family) > 0));
        ck_assert((traits->of_key != NULL) == (family_levels(family) > 0));
        ck_assert(traits->sandbox_help != NULL && traits->size != NULL && traits->pegs != NULL);
        ck_assert(traits->place != NULL && traits->goal != NULL);
    }
}

CORE_TEST(any_familys_move_is_known_for_one_without_a_game)
{
    struct client *const ann = machine("ann");
    struct client *const idle = machine("bob");
    for (enum family family = 0; family < FAMILY_COUNT; family++) {
        const struct shape shape = family_shape(family, 1);
        ASK(ann, text_of("play %s", traits_of(family)->warmup(&shape)), "ok play");
        ASK(idle, best_moves(ann, 1), "err not_playing");
    }
    ASK(idle, "Move ball 2 from A to D", "err not_playing");
}

CORE_TEST(state_gives_the_server_and_who_i_am)
{
    struct server_facts facts = { .host = "race.example",
                                  .plain_port = 23,
                                  .tls_port = 992,
                                  .motd = "Tea at five.\nBring cups." };
    core_set_facts(world->core, &facts);
    COPY_TEXT(world->settings.server_name, "The Friday club");
    struct client *const ann = account("Ann", NULL);
    STATE(ann, "ok state name=Ann named=1 registered=1 activity=home stars=0 lang=en "
               "day=2026-03-04 next=43200");
    const char *const server = HEARS(
        ann, "row kind=server host=race.example port=23 tls_port=992 online=1 racing=0 !private=");
    ck_assert_str_eq(strstr(server, " :"), " :The Friday club");
    ck_assert_uint_eq(count_lines(ann, "row"), 2);
    ck_assert_str_eq(HEARS(ann, "row"), "row kind=motd :Tea at five.");

    world->settings.server_tls_only = true;
    STATE(ann, "ok state");
    HEARS(ann, "row kind=server tls_port=992 !port=");
}

CORE_TEST(state_at_the_door_gives_only_the_servers_name)
{
    core_set_facts(world->core, &(struct server_facts){ .host = "race.example", .motd = "Hush." });
    world->settings.server_invite_only = true;
    struct client *const stranger = machine(NULL);
    STATE(stranger, "ok state activity=door !named=");
    ck_assert_uint_eq(count_lines(stranger, "row"), 1);
    HEARS(stranger, "row kind=server private=1 !host= !online= !racing=");
}

CORE_TEST(state_is_for_programs_and_takes_no_line_of_moves)
{
    struct client *const person = world_connect(world);
    ASK(person, "state", "err not_allowed reason=text");
    ASK(person, "stat", "err unknown_command suggestion=start");
    ASK(person, "play hanoi-3", "ok play");
    ASK(person, "State of the towers:", "ok move applied=0 skipped=1");
}

CORE_TEST(state_gives_the_room_with_its_seats_even_during_a_warmup)
{
    struct client *const ann = machine("ann");
    struct client *const bob = machine("bob");
    const char *const joined = ASK(ann, "join attic hanoi-3", "ok join family=hanoi !remaining=");
    ASK(bob, "join attic", "ok join");
    ASK(ann, "room out", "ok room");
    ASK(ann, "bot hard", "ok bot");
    ASK(ann, "warmup", "ok warmup");
    STATE(ann, "ok state activity=solo");
    HEARS(ann, text_of("row kind=room room=attic state=waiting hosting=1 !race= token=%s",
                       value_of(joined, "token")));
    HEARS(ann, "row kind=seat name=ann host=1 you=1 out=1 score=0 !ready=");
    HEARS(ann, "row kind=seat name=bob !host= !you= !out= !ready=");
    HEARS(ann, "row kind=seat name=bot-hard bot=1 ready=1 !away=");
    HEARS(ann, "row kind=board puzzle=hanoi-3 family=hanoi size=3 pegs=3 playable=1 !counted=");
    ck_assert_uint_eq(count_lines(ann, "row kind=lane"), 1);
}

CORE_TEST(each_of_a_rooms_clocks_says_what_remains)
{
    struct client *const ann = machine("ann");
    struct client *const bob = machine("bob");
    world->settings.race_ready_wait = 30;
    world->settings.race_countdown = 3;
    ASK(ann, "join attic hanoi-3", "ok join");
    ASK(bob, "join attic", "ok join");
    ASK(ann, "ready", "ok ready");
    world_advance(world, 1000);
    ASK(bob, "room", "ok room state=waiting remaining=29000");
    ASK(ann, "ready off", "ok ready");
    HEARS(bob, "ev waiting");
    ASK(bob, "room", "ok room state=waiting !remaining=");

    ASK(ann, "start", "ok start");
    world_advance(world, 1000);
    STATE(bob, "ok state activity=countdown");
    HEARS(bob, "row kind=room state=countdown remaining=2000");
    HEARS_NO(bob, "ev waiting");
    world_advance(world, 2500);
    HEARS(bob, "ev go racing=0 hidden=1");
    ASK(machine("cat"), "join attic",
        "ok join state=racing remaining=899500 ms=500 start=AAA minimum=7 hidden=1");
}

CORE_TEST(resume_after_the_winner_gives_the_time_left_and_a_running_penalty)
{
    struct client *const ann = machine("ann");
    struct client *const bob = machine("bob");
    world->settings.race_after_winner = 30;
    world->settings.race_penalty = 5;
    start_race(ann, bob);
    const char *const token = value_of(ASK(bob, "join attic", "ok join"), "token");
    SOLVE(ann, 0, "ok move place=1");
    ASK(bob, "BC", "err illegal_move penalty=5");
    client_drop(bob);
    world_advance(world, 1500);
    ASK(machine(NULL), text_of("resume %s", token),
        "ok resume racing=1 remaining=28500 penalty=4 position=AAA !hidden=");
}

CORE_TEST(state_shows_a_racer_no_rivals_board_and_a_watcher_all)
{
    struct client *const ann = machine("ann");
    struct client *const bob = machine("bob");
    struct client *const eve = machine("eve");
    start_race(ann, bob);
    world_advance(world, 700);
    ASK(ann, "AC", "ok move");
    STATE(bob, "ok state activity=racing");
    HEARS(bob, "row kind=room state=racing race= !hidden=");
    HEARS(bob, "row kind=board position=AAA moves=0 left=7 ms=700 playable=1 running=1 counted=1 "
               "!name= !last=");
    HEARS(bob, "row kind=lane name=ann state=racing moves=1 left=6 minimum=7 host=1 !position=");
    HEARS(bob, "row kind=lane name=bob you=1");

    ASK(eve, "watch attic", "ok watch");
    STATE(eve, "ok state activity=watching");
    HEARS(eve, "row kind=room watching=1 !token=");
    HEARS(eve, "row kind=board name=ann position=CAA last=AC !playable=");
    HEARS(eve, "row kind=lane name=ann position=CAA followed=1");
    HEARS(eve, "row kind=lane name=bob position=AAA !followed=");
}

CORE_TEST(follow_gives_the_board_that_state_hid_until_then)
{
    struct client *const ann = machine("ann");
    struct client *const bob = machine("bob");
    struct client *const cat = machine("cat");
    start_race(ann, bob);
    ASK(bob, "AB", "ok move");
    ASK(cat, "join attic", "ok join");
    STATE(cat, "ok state activity=watching");
    HEARS(cat, "row kind=room hidden=1");
    HEARS_NO(cat, "row position=");
    ASK(cat, "follow bob",
        "ok follow name=bob puzzle=hanoi-3 start=AAA goal=any position=BAA moves=1 left=6");
    STATE(cat, "ok state");
    ck_assert_uint_eq(count_lines(cat, "row kind=lane position="), 2);
}

CORE_TEST(state_keeps_the_last_results_and_a_replay_gives_every_board)
{
    struct client *const ann = machine("ann");
    struct client *const bob = machine("bob");
    start_race(ann, bob);
    SOLVE(ann, 100, "ok move place=1");
    SOLVE(bob, 100, "ok move place=2");
    STATE(bob, "ok state activity=room");
    const char *const race = value_of(HEARS(bob, "row kind=room state=waiting race="), "race");
    HEARS(bob, "row kind=lane name=ann state=finished place=1 points=2 score=2 ms=700 run=");

    ASK(bob, text_of("replay %s", race), "ok replay names=2");
    ASK(bob, "pause", "ok pause");
    ASK(bob, "seek 8", "ok seek at=8 name=ann moves=7 left=0");
    ASK(bob, "follow bob", "ok follow name=bob position=CAA moves=1");
    STATE(bob, "ok state activity=show");
    HEARS(bob, "row kind=lane name=ann position=CCC state=finished");
    HEARS(bob, "row kind=lane name=bob position=CAA followed=1");
    HEARS(bob, "row kind=show show=replay paused=1 at=8 of=14 length=1400 controls=1 !ended=");
}

CORE_TEST(state_says_when_a_ranked_attempt_is_at_stake)
{
    struct client *const ann = account("ann", NULL);
    ASK(ann, "daily", "ok daily ranked=1");
    STATE(ann, "ok state activity=solo");
    HEARS(ann, "row kind=board ranked=1 counted=1 at_stake=1 !pegs=");
    ASK(ann, "hint", "ok hint assisted=1");
    STATE(ann, "ok state");
    HEARS(ann, "row kind=board ranked=1 !at_stake=");
}

CORE_TEST(state_gives_a_design_that_is_no_puzzle_yet)
{
    struct client *const ann = machine("ann");
    ASK(ann, "sandbox hanoi-2", "ok sandbox");
    ASK(ann, "goal all A", "ok goal");
    STATE(ann, "ok state activity=sandbox");
    HEARS(ann, "row kind=board start=AA goal=AA size=2 pegs=3 minimum=0 !puzzle= !playable=");
}

CORE_TEST(an_answer_says_which_way_it_is_wrong_and_what_comes_next)
{
    struct client *const ann = machine("ann");
    ASK(ann, "learn counting 2", "ok learn then=answer");
    ASK(ann, "answer 1", "ok answer correct=0 too=low then=answer");
    ASK(ann, "answer 9999", "ok answer correct=0 too=high then=answer");
    STATE(ann, "ok state activity=lesson");
    HEARS(ann, "row kind=page lesson=counting page=2 asks=answer");
    HEARS(ann, "row kind=words part=text");
    HEARS(ann, "row kind=words part=question !answer=");
    HEARS_NO(ann, "row part=moral");
    ASK(ann, "answer 21", "ok answer correct=1 then=page !too=");

    ASK(ann, "learn legend 3", "ok learn");
    ASK(ann, "answer 5", "ok answer correct=0 too=low then=lesson");
    ASK(ann, "learn planning 6", "ok learn then=end puzzle=");
    SOLVE(ann, 0, "ok move solved=1");
    STATE(ann, "ok state activity=lesson");
    HEARS(ann, "row kind=solved moves=7 minimum=7");
    HEARS(ann, "row kind=words part=moral");
    HEARS(ann, "row kind=way_on then=end");
    ASK(ann, "next", "ok next done=1");
}

CORE_TEST(the_call_tree_says_its_depth_and_the_move_to_make)
{
    struct client *const ann = machine("ann");
    ASK(ann, "learn recursion 2", "ok learn");
    STATE(ann, "ok state");
    HEARS(ann, "row call=shift depth=0 n=3 from=A to=C !now=");
    HEARS(ann, "row call=shift depth=1 n=2 from=A to=B");
    HEARS(ann, "row call=move depth=2 n=1 from=A to=C now=1");
}

CORE_TEST(rows_say_their_kind_but_a_file_stays_bare)
{
    struct client *const ann = machine("ann");
    ASK(ann, "play hanoi-2", "ok play");
    const char *const run = value_of(ASK(ann, "AB BA AB AC BC", "ok move solved=1"), "run");
    skip_lines(ann);
    ck_assert(line_fits(ask(ann, "review"), text_of("ok review run=%s", run)));
    HEARS(ann, "row kind=mistake at=2");
    ask(ann, "help undo");
    HEARS(ann, "row kind=command command=undo usage=undo aliases=u");
    ASK(ann, "archive hanoi4", "ok archive daily=hanoi4");
    skip_lines(ann);
    const uint64_t lines = number_of(ask(ann, "export"), "lines");
    ck_assert_uint_gt(lines, 0);
    for (uint64_t i = 0; i < lines; i++)
        ck_assert_int_eq(strncmp(HEARS(ann, "row"), "row :", strlen("row :")), 0);
}
