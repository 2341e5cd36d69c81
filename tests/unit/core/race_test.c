#include "tests/unit/core/harness.h"

#include <string.h>

enum { SECOND = 1000 };

static struct client *ann, *bob;

static void seat_two(const char *code)
{
    ann = machine("ann");
    bob = machine("bob");
    ASK(ann, text_of("join attic %s", code), "ok join room=attic token= made=1");
    ASK(bob, "join attic hanoi-9", "ok join room=attic !made=");
}

static void both_ready(void)
{
    ASK(ann, "ready", "ok ready");
    ASK(bob, "ready", "ok ready");
}

static void race_on(const char *code)
{
    seat_two(code);
    both_ready();
    HEARS(ann, "ev go racing=1");
    HEARS(bob, "ev go racing=1");
}

CORE_TEST(race_starts_only_when_the_countdown_ends)
{
    world->settings.race_countdown = 3;
    seat_two("rings-3");
    ASK(ann, "ready", "ok ready waiting=1");
    HEARS_NO(bob, "ev countdown");
    ASK(bob, "ready", "ok ready");
    HEARS(ann, "ev countdown seconds=3");
    world_advance(world, 3 * SECOND - 1);
    ASK(ann, "1", "err not_playing reason=countdown");
    world_advance(world, 1);
    HEARS(bob, "ev go puzzle=rings-3 start=111 goal=000 minimum=5");
    ASK(ann, "1", "ok move moves=1 left=4 position=011");
}

CORE_TEST(rivals_learn_how_far_and_watchers_which_move)
{
    struct client *const eve = machine("eve");
    race_on("hanoi-3");
    ASK(eve, "watch attic", "ok watch state=racing");
    HEARS(eve, "ev standing name=ann moves=0 left=7 position=AAA");
    world_advance(world, 1234);
    ASK(ann, "AC AB", "ok move moves=2 left=5");
    HEARS(bob, "ev progress name=ann moves=1 left=6 ms=1234 !move=");
    HEARS(bob, "ev progress name=ann moves=2 left=5");
    HEARS(eve, "ev move name=ann moves=2 move=AB left=5 ms=1234");
    HEARS_NO(ann, "ev progress");
    HEARS_NO(bob, "ev move");
}

CORE_TEST(places_go_by_arrival_and_the_end_comes_last)
{
    race_on("rings-3");
    ASK(bob, "1 1", "ok move lost=1");
    SOLVE(bob, 100, "ok move solved=1 moves=7 stars=2 place=1 run=");
    HEARS(ann, "ev finish name=bob place=1 moves=7 ms=500 run=");
    HEARS_NO(ann, "ev end");
    SOLVE(ann, 0, "ok move solved=1 stars=3 place=2");
    HEARS(bob, "ev finish name=ann place=2");
    HEARS(bob, "ev result name=bob place=1 points=2 score=2");
    HEARS(bob, "ev result name=ann place=2 points=1");
    HEARS(bob, "ev end next=rings-3");
    ASK(ann, "who", "ok who count=2");
    HEARS(ann, "row name=bob state=waiting score=2");
}

CORE_TEST(a_finish_waits_for_its_commit_and_keeps_its_time)
{
    race_on("rings-2");
    world->stalled[QUEUE_WRITE] = true;
    world_advance(world, 300);
    ck_assert_str_eq(solve(ann, 0), "");
    world_advance(world, 200);
    ck_assert_str_eq(solve(bob, 0), "");
    HEARS_NO(bob, "ev finish");
    world->stalled[QUEUE_WRITE] = false;
    world_settle(world);
    HEARS(bob, "ev finish name=ann place=1 ms=300 run=");
    HEARS(bob, "ev finish name=bob place=2 ms=500 run=");
    HEARS(bob, "ev end");
}

CORE_TEST(a_stuck_store_gives_saved_0_at_the_deadline)
{
    race_on("rings-2");
    world->stalled[QUEUE_WRITE] = true;
    solve(ann, 0);
    world_advance(world, 2 * SECOND - 1);
    HEARS_NO(ann, "ok move");
    world_advance(world, 1);
    HEARS(ann, "ok move solved=1 saved=0 !run=");
    HEARS(bob, "ev finish name=ann saved=0");
}

CORE_TEST(what_a_failing_store_missed_is_saved_later)
{
    ann = account("ann", NULL);
    ASK(ann, "play rings-3", "ok play");
    world->store_fails = true;
    SOLVE(ann, 500, "ok move saved=0");
    world_advance(world, 10 * SECOND);
    ck_assert_uint_eq(core_counts(world->core).unsaved, 1);
    world->store_fails = false;
    world_advance(world, 2 * SECOND);
    ck_assert_uint_eq(core_counts(world->core).unsaved, 0);
    ASK(ann, "top rings-3", "ok top rank=1");
}

CORE_TEST(an_illegal_move_holds_the_next_command_for_the_penalty)
{
    race_on("rings-4");
    ASK(ann, "2 3 1", "err illegal_move applied=1 moves=1 penalty=1");
    world_advance(world, SECOND - 1);
    ck_assert(core_busy(ann->player) && ann->asleep);
    ASK(bob, "2", "ok move");
    world_advance(world, 1);
    ck_assert(!core_busy(ann->player) && !ann->asleep);
}

CORE_TEST(in_a_race_undo_counts_restart_keeps_count_and_hints_are_refused)
{
    race_on("hanoi-3");
    ASK(ann, "AC AB", "ok move");
    ASK(ann, "undo", "ok undo moves=3 position=CAA");
    ASK(ann, "undo", "ok undo moves=4 position=AAA");
    ASK(ann, "undo", "err nothing_to_undo");
    ck_assert_uint_eq(count_lines(bob, "ev progress"), 4);
    ASK(ann, "AB", "ok move");
    world_advance(world, 700);
    ASK(ann, "restart", "ok restart moves=5 left=7 position=AAA");
    HEARS(bob, "ev restart name=ann moves=5 left=7 ms=700");
    ASK(ann, "hint", "err not_allowed");
    ASK(ann, "demo", "err not_allowed");
    SOLVE(ann, 0, "ok move moves=12 ms=700");
}

CORE_TEST(an_unready_player_sits_the_race_out)
{
    seat_two("rings-2");
    ASK(bob, "start", "err not_host host=ann");
    ASK(bob, "ready", "ok ready");
    HEARS(ann, "ev starting seconds=60");
    world_advance(world, 60 * SECOND);
    HEARS(ann, "ev go racing=0");
    ASK(ann, "2", "err not_playing reason=out");
    SOLVE(bob, 0, "ok move place=1");
    HEARS(ann, "ev end");
}

CORE_TEST(a_race_ends_a_while_after_its_winner)
{
    race_on("rings-3");
    SOLVE(ann, 0, "ok move");
    HEARS(bob, "ev closing seconds=120");
    world_advance(world, 120 * SECOND - 1);
    HEARS_NO(bob, "ev end");
    world_advance(world, 1);
    HEARS(bob, "ev result name=bob state=timeout");
    HEARS(bob, "ev end");
}

CORE_TEST(a_race_has_a_time_limit)
{
    race_on("rings-9");
    world_advance(world, 900 * SECOND - 1);
    HEARS_NO(bob, "ev end");
    world_advance(world, 1);
    HEARS(bob, "ev end");
}

CORE_TEST(a_teacher_keeps_the_start_stays_out_and_lifts_the_limit)
{
    struct client *const eve = machine("eve");
    world->settings.limits_idle_seconds = 0;
    seat_two("hanoi-2");
    ASK(bob, "room manual", "err not_host");
    ASK(ann, "room manual", "ok room manual=1");
    ASK(ann, "room out", "ok room out=1");
    ASK(ann, "room time off", "ok room timelimit=0");
    ASK(ann, "start", "err not_allowed");
    ASK(eve, "join attic", "ok join");
    ASK(bob, "ready", "ok ready");
    ASK(eve, "ready", "ok ready");
    world_advance(world, 600 * SECOND);
    HEARS_NO(bob, "ev go");
    ASK(ann, "start", "ok start");
    HEARS(ann, "ev go racing=0 racers=2");
    SOLVE(bob, 0, "ok move place=1");
    world_advance(world, 3000 * SECOND);
    HEARS_NO(eve, "ev end");
    ASK(ann, "end", "ok end");
    HEARS(eve, "ev end");
    ASK(ann, "leave", "ok leave");
    HEARS(eve, "ev room changed=host host=bob timelimit=900 !manual=");
}

CORE_TEST(leaving_gives_up_and_an_empty_room_goes_away)
{
    race_on("rings-3");
    ASK(ann, "leave", "ok leave");
    HEARS(bob, "ev leave name=ann");
    ASK(bob, "giveup", "ok giveup");
    HEARS(bob, "ev result name=ann state=gaveup");
    HEARS(bob, "ev end");
    ASK(bob, "start", "ok start");
    ASK(bob, "leave", "ok leave");
    ASK(bob, "watch attic", "err no_such_room");
    ck_assert_uint_eq(core_counts(world->core).rooms + core_counts(world->core).races, 0);
}

CORE_TEST(the_daily_set_is_three_races_then_fresh_seeds)
{
    static const char *const set[] = { "rings", "hanoi", "hanoi4" };
    seat_two("");
    for (size_t i = 0; i < COUNT(set); i++) {
        both_ready();
        HEARS(ann, text_of("ev go puzzle=%s/daily/2026-03-04 round=%zu rounds=3", set[i], i + 1));
        SOLVE(ann, 0, "ok move");
        SOLVE(bob, 0, "ok move");
        HEARS(ann, text_of("ev result name=ann score=%zu", 2 * (i + 1)));
    }
    HEARS(ann, "ev end set=1 next=rings/easy");
    for (size_t i = 0; i < COUNT(set); i++) {
        both_ready();
        const char *const code = value_of(HEARS(ann, "ev go !round="), "puzzle");
        ck_assert_ptr_eq(strstr(code, text_of("%s/", set[i])), code);
        ASK(ann, "end", "ok end");
    }
}

CORE_TEST(a_drawn_seed_is_hidden_until_go_and_new_each_race)
{
    char first[LINE_SIZE];
    seat_two("hanoi4/hard");
    ASK(bob, "room", "ok room puzzle=hanoi4/hard");
    both_ready();
    COPY_TEXT(first, value_of(HEARS(bob, "ev go exact=1"), "puzzle"));
    ASK(ann, "end", "ok end");
    both_ready();
    ck_assert_str_ne(value_of(HEARS(bob, "ev go"), "puzzle"), first);
    ASK(bob, "rematch rings-2", "err not_host");
    ASK(ann, "rematch rings/level/40", "ok rematch");
    ASK(ann, "end", "ok end");
    both_ready();
    SOLVE(bob, 0, "ok move solved=1 !total=");
    ASK(bob, "campaign", "ok campaign stars=0");
}

CORE_TEST(who_joins_in_mid_race_sees_progress_and_races_the_next)
{
    struct client *const eve = machine("eve");
    race_on("rings-3");
    ASK(ann, "1", "ok move");
    ASK(eve, "join attic", "ok join state=racing");
    HEARS(eve, "ev standing name=ann moves=1 !position=");
    ASK(ann, "3", "ok move");
    HEARS(eve, "ev progress name=ann moves=2");
    ASK(eve, "follow ann", "ok follow name=ann");
    ASK(eve, "board", "ok board name=ann position=010");
    ASK(ann, "end", "ok end");
    both_ready();
    ASK(eve, "ready", "ok ready");
    HEARS(eve, "ev go racing=1 racers=3");
}

CORE_TEST(watchers_chat_reaches_racers_at_the_end)
{
    struct client *const eve = machine("eve");
    race_on("rings-3");
    ASK(eve, "watch attic", "ok watch");
    ASK(eve, "say psst", "ok say held=1");
    ASK(ann, "say hi\x1b[2J", "ok say");
    HEARS(eve, "ev say name=ann :hi");
    HEARS_NO(bob, "ev say name=eve");
    ASK(bob, "ignore eve", "ok ignore ignored=1");
    ASK(ann, "end", "ok end");
    HEARS(ann, "ev say name=eve held=1 :psst");
    HEARS_NO(bob, "ev say name=eve");
}

CORE_TEST(a_room_seats_32_and_takes_any_watcher)
{
    for (unsigned i = 0; i < ROOM_SEATS; i++)
        ASK(machine(NULL), "join big", "ok join");
    ann = machine("ann");
    ASK(ann, "join big", "err room_full limit=32");
    ASK(ann, "watch big", "ok watch players=32");
}

CORE_TEST(a_locked_or_unlisted_room_stays_so_after_it_empties)
{
    seat_two("rings-3");
    ASK(ann, "room password two words", "ok room password=1");
    ASK(ann, "room unlisted", "ok room unlisted=1");
    ASK(ann, "kick bob", "ok kick");
    HEARS(bob, "ev kicked room=attic");
    ASK(bob, "join attic password=two words", "err not_allowed reason=kicked");
    ASK(bob, "rooms", "ok rooms count=0");
    ASK(ann, "leave", "ok leave");
    ASK(bob, "join attic", "err bad_password");
    ASK(bob, "join attic password=two", "err bad_password");
    ASK(bob, "join attic password=two words", "ok join unlisted=1");
    ASK(ann, "watch attic", "err bad_password");
}

CORE_TEST(race_alone_brings_strangers_together)
{
    ann = machine("ann");
    bob = machine("bob");
    const char *const room = value_of(ASK(ann, "race", "ok race token="), "room");
    ASK(bob, "race", text_of("ok race room=%s players=2", room));
}

CORE_TEST(a_warmup_gives_way_to_the_race)
{
    seat_two("hanoi-4");
    ASK(ann, "AC", "err not_playing reason=waiting");
    ASK(ann, "warmup", "ok warmup puzzle=hanoi-3 practice=1");
    ASK(ann, "AC", "ok move left=6");
    HEARS_NO(bob, "ev progress");
    both_ready();
    ASK(ann, "board", "ok board puzzle=hanoi-4 moves=0");
}

CORE_TEST(a_bot_races_at_a_persons_pace)
{
    ann = machine("ann");
    ASK(ann, "join attic rings-5", "ok join");
    ASK(ann, "bot hard", "ok bot name=bot-hard");
    ASK(ann, "ready", "ok ready");
    world_advance(world, 100 * SECOND);
    const char *const finish = HEARS(ann, "ev finish name=bot-hard place=1");
    ck_assert_uint_ge(number_of(finish, "ms"), 200 * number_of(finish, "moves"));
    SOLVE(ann, 0, "ok move place=2");
    ASK(ann, "ready", "ok ready");
    SOLVE(ann, 0, "ok move place=1");
    ASK(ann, "ready", "ok ready");
    ck_assert_uint_eq(count_lines(ann, "ev end"), 2);
    ASK(ann, "leave", "ok leave");
    ck_assert_uint_eq(core_counts(world->core).rooms, 0);
}

CORE_TEST(a_long_line_is_played_in_shares_and_at_the_rate)
{
    world->settings.limits_commands_per_second = 100;
    race_on("hanoi-9");
    world_advance(world, 10 * SECOND);
    ck_assert_str_eq(ask(ann, best_moves(ann, 500)), "");
    ck_assert_uint_eq(count_lines(bob, "ev progress"), 201);
    world_advance(world, 3 * SECOND);
    HEARS(ann, "ok move moves=500 applied=500");
    ck_assert_uint_eq(count_lines(bob, "ev progress"), 500);
}

CORE_TEST(a_jumping_wall_clock_changes_no_race_time)
{
    race_on("rings-2");
    world_advance(world, 400);
    world->wall_ms -= 7200 * SECOND;
    world_advance(world, 600);
    SOLVE(ann, 0, "ok move ms=1000");
}

CORE_TEST(a_late_joiner_races_the_clubs_ghosts)
{
    struct client *const eve = machine("eve");
    race_on("");
    SOLVE(ann, 400, "ok move");
    SOLVE(bob, 0, "ok move");
    ASK(ann, "quit", "ok quit");
    ASK(bob, "quit", "ok quit");
    world_advance(world, 3000 * SECOND);
    ASK(eve, "join attic", "ok join made=1");
    HEARS(eve, "ev played name=ann puzzle=rings/daily/2026-03-04");
    ASK(eve, "start", "ok start");
    HEARS(eve, "ev go ghosts=2");
    world_advance(world, 400);
    HEARS(eve, "ev ghost name=ann moves=1 ms=400");
    SOLVE(eve, 100, "ok move place=1");
    HEARS(eve, "ev result name=eve points=3");
    HEARS(eve, "ev result name=ann ghost=1 state=finished");
    ASK(eve, "club", "ok club");
    HEARS(eve, "row rank=1 name=eve puzzle=");
    HEARS(eve, "row rank=1 name=eve score=3");
}

CORE_TEST(a_friend_who_leaves_after_a_race_is_a_ghost_in_the_rematch)
{
    race_on("rings-3");
    SOLVE(ann, 400, "ok move");
    SOLVE(bob, 0, "ok move");
    HEARS(ann, "ev end");
    ASK(bob, "quit", "ok quit");
    ASK(ann, "start", "ok start");
    world_advance(world, 10 * SECOND);
    HEARS(ann, "ev ghost name=bob moves=1");
}

CORE_TEST(a_programs_next_line_is_never_taken_for_a_secret)
{
    seat_two("rings-3");
    ASK(ann, "room password", "err usage");
    ASK(ann, "who", "ok who");
    ASK(ann, "room", "ok room !password=");
}

CORE_TEST(a_player_who_keeps_stirring_a_room_is_slowed_to_the_pace_of_chat)
{
    static const char *const lines[] = { "ready", "name bo", "ready off", "name bob" };
    seat_two("rings-3");
    world->settings.limits_commands_per_second = 100000;
    world->settings.limits_chat_per_second = 1;
    unsigned sent = 0;
    for (; sent < 100 && !core_busy(bob->player); sent++)
        ASK(bob, lines[sent % COUNT(lines)], "ok");
    ck_assert_uint_le(sent, 31);
    ck_assert_uint_ge(sent, 30);
    ck_assert(!core_busy(ann->player));
    world_advance(world, 2 * SECOND);
    ck_assert(!bob->asleep);
    ASK(bob, "who", "ok who");
}

CORE_TEST(a_bot_gives_up_its_seat_to_a_person)
{
    seat_two("rings-3");
    while (line_fits(ask(bob, "bot"), "ok bot"))
        continue;
    ASK(machine("cat"), "join attic", "ok join players=32");
    ASK(machine("dan"), "join attic", "ok join players=32");
    HEARS(ann, "ev leave name=bot-medium");
}

CORE_TEST(among_strangers_the_host_cannot_cut_a_rivals_race_short)
{
    ann = machine("ann");
    bob = machine("bob");
    ASK(ann, "race", "ok race host=ann");
    ASK(bob, "race", "ok race host=ann");
    ASK(ann, "room manual", "err not_allowed reason=strangers");
    both_ready();
    ASK(ann, "end", "err not_allowed reason=strangers");
    ASK(ann, "kick bob", "err not_allowed reason=strangers");
    ASK(ann, "room time 1", "err not_allowed reason=strangers");
    SOLVE(bob, 0, "ok move place=1");
    ASK(ann, "kick bob", "ok kick");
    ASK(ann, "giveup", "ok giveup");
    ASK(ann, "room time off", "err not_allowed reason=strangers");
}

CORE_TEST(a_declared_program_is_labelled_for_its_rivals)
{
    ann = machine("ann");
    bob = machine("bob");
    ASK(bob, "robot", "ok robot");
    ASK(ann, "join attic rings-3", "ok join");
    ASK(bob, "join attic", "ok join");
    HEARS(ann, "ev join name=bob bot=1");
    ASK(ann, "who", "ok who");
    HEARS(ann, "row name=ann !bot=");
    HEARS(ann, "row name=bob bot=1");
    both_ready();
    SOLVE(bob, 0, "ok move");
    ASK(bob, "leave", "ok leave");
    ASK(ann, "giveup", "ok giveup");
    HEARS(ann, "ev result name=bob bot=1");
}

CORE_TEST(whom_a_watcher_follows_is_forgotten_with_the_race)
{
    struct client *const cat = machine("cat");
    race_on("rings-4");
    ASK(cat, "watch attic", "ok watch");
    ASK(cat, "follow bob", "ok follow");
    ASK(ann, "end", "ok end");
    both_ready();
    ASK(ann, best_moves(ann, 1), "ok move");
    ASK(cat, "board", "ok board name=ann");
}

CORE_TEST(a_watcher_is_told_when_no_more_chat_can_be_held)
{
    struct client *const cat = machine("cat");
    char line[1000] = "say ";
    size_t held = 0;
    race_on("rings-3");
    ASK(cat, "watch attic", "ok watch");
    for (; held < 300; held++)
        ASK(cat, "say go on", "ok say held=1");
    memset(line + strlen(line), 'x', sizeof line - strlen(line) - 1);
    for (; line_fits(ask(cat, line), "ok say held=1"); held++)
        ck_assert_uint_lt(held, 1000);
    ASK(cat, line, "ok say unheard=1 !held=");
    HEARS_NO(ann, "ev say");
    ASK(ann, "end", "ok end");
    ck_assert_uint_eq(count_lines(bob, "ev say held=1"), held);
}

CORE_TEST(only_the_teacher_brings_ghosts_to_a_class)
{
    race_on("rings-3");
    SOLVE(bob, 0, "ok move");
    ASK(ann, "end", "ok end");
    ASK(ann, "room manual", "ok room");
    ASK(bob, "ghost me", "err not_host");
    ASK(ann, "ghost bob", "ok ghost room=attic");
}

CORE_TEST(a_join_pasted_from_a_chat_finds_the_room)
{
    static const char *const lines[] = {
        "join\u00a0attic",         "\u3000\uff4a\uff4f\uff49\uff4e\u3000 attic",
        "join \"attic\"",          "join attic.",
        "join 'attic'!",           "join \u00abattic\u00bb",
        "join \u201cattic\u201d,", "join `#attic`",
    };
    seat_two("rings-3");
    for (size_t i = 0; i < COUNT(lines); i++)
        ASK(bob, lines[i], "ok join room=attic");
    ASK(bob, "\u00a0", "err unknown_command");
    ASK(bob, "join at.tic", "err bad_room");
    ASK(bob, "join \"\"", "err bad_room");
    ASK(bob, "join -attic_", "ok join room=-attic_");
}

CORE_TEST(each_race_on_a_scrambled_code_has_a_new_goal_that_nobody_sees_before)
{
    char goals[3][POSITION_TEXT_SIZE];
    seat_two("hanoi4-8/in9");
    for (size_t i = 0; i < COUNT(goals); i++) {
        ASK(ann, "ready", "ok ready");
        ASK(ann, "room", "ok room puzzle=hanoi4-8/in9");
        ASK(bob, "ready", "ok ready");
        COPY_TEXT(goals[i], value_of(HEARS(ann, "ev go minimum=9 exact=1"), "goal"));
        ck_assert(i == 0 || strcmp(goals[i], goals[i - 1]) != 0);
        SOLVE(ann, 0, "ok move solved=1 moves=9");
        SOLVE(bob, 0, "ok move solved=1 moves=9");
        HEARS(ann, "ev end next=hanoi4-8/in9");
    }
}

CORE_TEST(a_goal_with_nothing_so_far_from_it_gives_way_to_one_that_has)
{
    ann = machine("ann");
    ASK(ann, "play hanoi4-8/in33", "ok play minimum=33");
    ASK(ann, "play hanoi4-8/in34", "err bad_puzzle reason=bad_distance n=33");
    ASK(ann, "play hanoi4-7/in14/x", "ok play puzzle=hanoi4-7/in14/x start=CCCCCCB goal=BCABCBD");
    ck_assert_str_ne(value_of(ASK(ann, "next", "ok next minimum=14"), "goal"), "BCABCBD");
}
