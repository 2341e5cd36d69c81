#include "tests/unit/core/harness.h"

#include <string.h>

enum { SECOND = 1000 };

static char run[LINE_SIZE];

/* Nine moves, two of them wasted, a second apart but for one long pause. */
static struct client *ann_with_a_run(void)
{
    struct client *const ann = account("ann", NULL);
    ASK(ann, "play hanoi:AAA:CCC", "ok play");
    world_advance(world, SECOND);
    ASK(ann, "AC", "ok move");
    world_advance(world, 5 * SECOND);
    ASK(ann, "CA", "ok move");
    COPY_TEXT(run, value_of(SOLVE(ann, SECOND, "ok move moves=9 ms=13000"), "run"));
    skip_lines(ann);
    return ann;
}

CORE_TEST(a_demo_hands_the_players_own_position_back)
{
    struct client *const ann = machine(NULL);
    ASK(ann, "demo", "err not_playing");
    ASK(ann, "play hanoi-3", "ok play");
    ASK(ann, "AC", "ok move");
    ASK(ann, "demo speed=4", "ok demo puzzle=hanoi-3 start=CAA");
    world_advance(world, 499);
    ck_assert_uint_eq(count_lines(ann, "ev move"), 1);
    ASK(ann, "AB", "err not_playing reason=show");
    ASK(ann, "pause", "ok pause paused=1 at=1 of=6");
    world_advance(world, 10 * SECOND);
    ASK(ann, "step 2", "ok step at=3");
    ASK(ann, "back", "err not_allowed");
    ASK(ann, "speed max", "ok speed");
    HEARS(ann, "ev move moves=6 left=0");
    HEARS(ann, "ev end show=demo !stopped=");
    ASK(ann, "board", "ok board position=CAA moves=1");
    ASK(ann, "pause", "err no_show");
    ck_assert_uint_eq(core_counts(world->core).finishes, 0);
}

CORE_TEST(playback_is_produced_only_as_the_socket_drains)
{
    struct client *const ann = machine(NULL);
    ann->congested = true;
    ASK(ann, "demo hanoi-64 speed=max", "ok demo");
    world_advance(world, SECOND);
    HEARS_NO(ann, "ev move");
    ck_assert(core_showing(ann->player));
    ASK(ann, "step", "ok step of=18446744073709551615");
    ASK(ann, "stop", "ok stop");
    HEARS(ann, "ev end stopped=1");
    ASK(ann, "demo hanoi-3 speed=fast", "err usage");
}

CORE_TEST(a_replay_keeps_its_real_pace_and_seeks)
{
    ann_with_a_run();
    struct client *const bob = machine(NULL);
    ASK(bob, "replay 123", "err no_such_run");
    ASK(bob, "replay 100000000001", "err no_such_run");
    ASK(bob, text_of("replay %s", run), "ok replay start=AAA name=ann moves=9 ms=13000");
    world_advance(world, 6 * SECOND - 1);
    ck_assert_uint_eq(count_lines(bob, "ev move"), 1);
    world_advance(world, 1);
    HEARS(bob, "ev move name=ann moves=2 move=CA left=7 ms=6000");
    ASK(bob, "speed 0.5", "ok speed speed=50");
    world_advance(world, 2 * SECOND);
    ck_assert_uint_eq(count_lines(bob, "ev move"), 1);
    ASK(bob, "back 2", "ok back paused=1 at=1 position=CAA");
    ASK(bob, "seek 8.5s", "ok seek at=4 ms=8500");
    ASK(bob, "seek 100%", "ok seek at=9");
    ASK(bob, "takeover", "err not_allowed");
    ASK(bob, "seek 4", "ok seek position=CBA");
    ASK(bob, "takeover", "ok takeover practice=1 moves=4 position=CBA");
    SOLVE(bob, SECOND, "ok move moves=9 practice=1");
}

CORE_TEST(a_whole_race_replays_for_the_room_with_the_host_at_the_controls)
{
    struct client *const ann = machine("ann");
    struct client *const bob = machine("bob");
    ASK(ann, "join attic rings-3", "ok join");
    ASK(bob, "join attic", "ok join");
    ASK(bob, "ready", "ok ready");
    ASK(ann, "start", "ok start");
    ASK(bob, "1", "ok move");
    SOLVE(ann, 100, "ok move");
    SOLVE(bob, 100, "ok move");
    ASK(ann, text_of("replay %s", value_of(HEARS(bob, "ev end"), "race")),
        "ok replay names=2 room=attic");
    HEARS(bob, "ev show show=replay");
    ASK(bob, "pause", "err not_host");
    ASK(ann, "follow bob", "ok follow name=bob");
    ASK(ann, "speed 2", "ok speed");
    HEARS(bob, "ev move name=bob moves=1");
    HEARS(bob, "ev control speed=200");
    world_advance(world, 450);
    HEARS(bob, "ev move name=ann moves=5 left=0");
    HEARS(bob, "ev move name=bob moves=5 left=0");
    HEARS(bob, "ev end show=replay");
}

CORE_TEST(review_names_what_each_mistake_cost_and_retry_goes_back_to_it)
{
    struct client *const ann = ann_with_a_run();
    ASK(ann, "review", "ok review moves=9 minimum=7 mistakes=1 cost=2 first=2");
    HEARS(ann, "row at=2 move=CA cost=2 better=AB");
    HEARS(ann, "row at=2 pause=5000");
    ASK(machine(NULL), text_of("retry %s", run), "ok retry practice=1 moves=1 position=CAA");
    ASK(ann, "retry", "ok retry");
    SOLVE(ann, 0, "ok move moves=7");
    ASK(ann, "retry", "err not_allowed reason=perfect");
    ASK(ann, "top hanoi:AAA:CCC", "ok top");
    HEARS(ann, "row name=ann moves=9");
}

CORE_TEST(export_gives_a_line_a_row_within_its_limit)
{
    struct client *const ann = ann_with_a_run();
    const uint64_t lines = number_of(ASK(ann, text_of("export %s", run), "ok export"), "lines");
    ck_assert_uint_gt(lines, 9);
    ck_assert_uint_eq(count_lines(ann, "row"), lines);
    world->settings.limits_replay_moves = 8;
    ASK(ann, text_of("export %s", run), "err limit setting=limits.replay_moves");
    world->store_fails = true;
    ASK(ann, text_of("export %s", run), "err store_failed");
}

CORE_TEST(a_ghost_moves_as_its_player_did_and_shows_no_move)
{
    struct client *const ann = ann_with_a_run();
    struct client *const bob = machine("bob");
    ASK(bob, "ghost ann", "err no_such_run word=ann");
    ASK(bob, "ghost ann best on hanoi:AAA:CCC", "ok ghost puzzle=hanoi:AAA:CCC ghosts=2");
    world_advance(world, 13 * SECOND);
    HEARS(bob, "ev ghost name=ann moves=2 left=7 ms=6000 !move=");
    HEARS(bob, "ev ghost name=ann moves=9 solved=1");
    ASK(ann, "ghost me", "ok ghost ghosts=1");
    ASK(bob, "join attic hanoi:AAA:CCC", "ok join");
    ASK(bob, text_of("ghost %s", run), "ok ghost room=attic");
    ASK(bob, "start", "ok start");
    HEARS(bob, "ev go ghosts=1");
}

CORE_TEST(tv_shows_the_solver_then_a_replay_then_a_live_race)
{
    struct client *const eve = machine(NULL);
    ASK(eve, "tv", "ok tv");
    HEARS(eve, "ev show show=demo");
    struct client *const ann = ann_with_a_run();
    world_advance(world, 60 * SECOND);
    HEARS(eve, text_of("ev show show=replay run=%s", run));
    ASK(ann, "join attic hanoi-3", "ok join");
    ASK(ann, "start", "ok start");
    world_advance(world, 3 * SECOND);
    HEARS(eve, "ev live room=attic");
    SOLVE(ann, 0, "ok move");
    HEARS(eve, "ev finish name=ann");
    world_advance(world, 3 * SECOND);
    HEARS(eve, "ev show");
    ASK(eve, "stop", "ok stop");
    skip_lines(eve);
    world_advance(world, 60 * SECOND);
    HEARS_NO(eve, "ev");
}

CORE_TEST(tv_spoils_no_open_daily_and_no_unlisted_room)
{
    struct client *const ann = machine("ann");
    struct client *const bob = machine("bob");
    struct client *const eve = machine(NULL);
    ASK(ann, "join attic", "ok join");
    ASK(ann, "start", "ok start");
    ASK(bob, "join cellar hanoi-4", "ok join");
    ASK(bob, "room unlisted", "ok room");
    ASK(bob, "start", "ok start");
    ASK(eve, "tv", "ok tv");
    SOLVE(ann, 300, "ok move");
    SOLVE(bob, 300, "ok move");
    world_advance(world, 120 * SECOND);
    HEARS_NO(eve, "ev live");
    HEARS_NO(eve, "ev show show=replay");
}

CORE_TEST(going_over_a_long_run_is_charged_by_its_length)
{
    static const char *const lines[] = { "replay", "takeover", "ghost me on hanoi-9" };
    struct client *const player = machine("ann");
    ASK(player, "play hanoi-9", "ok play");
    ASK(player, best_moves(player, 300), "ok move");
    SOLVE(player, 0, "ok move solved=1");
    for (size_t i = 0; i < COUNT(lines); i++) {
        if (strcmp(lines[i], "takeover") == 0)
            ASK(player, "seek 500", "ok seek");
        world->settings.limits_commands_per_second = 1;
        ASK(player, lines[i], "ok");
        ck_assert_msg(core_busy(player->player), "%s was free", lines[i]);
        world->settings.limits_commands_per_second = 0;
        world_advance(world, 10000);
    }
}

CORE_TEST(a_programs_tv_shows_only_rings_and_towers)
{
    static const char *const codes[] = { "london/in6/x", "hanoi-4/in6/x" };
    struct client *const ann = machine("ann");
    struct client *const program = machine("eve");
    struct client *const person = world_connect(world);
    ASK(program, "tv", "ok tv");
    ASK(person, "tv", "ok tv");
    for (size_t i = 0; i < COUNT(codes); i++) {
        ASK(ann, text_of("join attic %s", codes[i]), "ok join");
        ASK(ann, "start", "ok start");
        SOLVE(ann, 2000, "ok move solved=1");
        ASK(ann, "leave", "ok leave");
        world_advance(world, 120000);
        HEARS(person, text_of("ev live puzzle=%s", codes[i]));
        HEARS_NO(program, text_of("ev show puzzle=%s", codes[i]));
    }
    HEARS_NO(program, "ev live");
}
