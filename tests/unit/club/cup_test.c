/* Cups: the timetable, the table, and what a stop or a crash leaves of them. */
#include "tests/unit/club/friends.h"

enum { PAUSE = 20 * SECOND, FIELD = 3 };

static struct client *players[FIELD];
static char tokens[FIELD][LINE_SIZE];

static void gather(void)
{
    static const char *const names[FIELD] = { "ann", "bob", "cat" };
    for (size_t i = 0; i < FIELD; i++) {
        players[i] = account(names[i], NULL);
        COPY_TEXT(tokens[i], value_of(ASK(players[i], "join friday", "ok join"), "token"));
    }
    ann = players[0];
    bob = players[1];
}

static void clear_so_many(unsigned anns, unsigned bobs, unsigned cats)
{
    const unsigned clears[FIELD] = { anns, bobs, cats };
    for (size_t i = 0; i < FIELD; i++)
        clear(players[i], clears[i]);
}

/* From just after the go to the round's end. */
static void play_round(unsigned anns, unsigned bobs, unsigned cats)
{
    clear_so_many(anns, bobs, cats);
    world_advance(world, LENGTH - (anns + bobs + cats) * SECOND);
}

static void all_come_back(void)
{
    for (size_t i = 0; i < FIELD; i++)
        ASK(players[i] = machine(NULL), text_of("resume %s", tokens[i]), "ok resume");
    ann = players[0];
    bob = players[1];
}

CLUB_TEST(a_cup_runs_itself_drops_the_worst_round_and_has_a_champion)
{
    gather();
    ASK(bob, "cup", "err not_host");
    ASK(ann, "cup 13", "err usage");
    ASK(ann, "cup rings", "err usage");
    ASK(ann, "cup 4 london", "ok cup rounds=4 family=london");
    HEARS(bob, "ev go puzzle=sprint/london racing=1 rated=1 cup=4 cup_round=1");
    play_round(3, 2, 1);
    HEARS(bob, "ev result name=bob points=67 score=67");
    HEARS(bob, "ev rating");
    HEARS(bob, "ev end cup=1");
    HEARS(bob, "ev table rank=1 name=ann points=100 round=1");
    HEARS(bob, "ev table rank=2 name=bob points=67 round=1");
    HEARS(bob, "ev table rank=3 name=cat points=33 round=1");
    HEARS(bob, "ev cup state=due round=2 in=20");
    ASK(ann, "room puzzle hanoi-3", "err not_allowed reason=cup");
    world_advance(world, PAUSE - 1);
    HEARS_NO(bob, "ev go");
    world_advance(world, 1);
    play_round(1, 3, 2);
    world_advance(world, PAUSE);
    play_round(3, 2, 1);
    ck_assert_str_eq(table(bob, "cup", "points"), "1:bob:234 2:ann:233 3:cat:133");
    world_advance(world, PAUSE);
    play_round(3, 2, 1);
    HEARS(bob, "ev table rank=1 name=ann points=300 dropped=33 round=4");
    HEARS(bob, "ev table rank=2 name=bob points=234 dropped=67");
    HEARS(bob, "ev champion name=ann points=300");
    HEARS(bob, "ev cup state=over");
    world_advance(world, 10 * PAUSE);
    HEARS_NO(bob, "ev go");
    ASK(bob, "league champions", "ok league count=1");
    HEARS(bob, "row title=cup name=ann points=300 players=3");

    ASK(ann, "cup 1", "ok cup family=london");
    play_round(1, 2, 3);
    HEARS(bob, "ev table rank=3 name=ann points=33 round=1");
}

CLUB_TEST(ties_go_to_the_tallies_and_are_then_shared)
{
    gather();
    ASK(players[2], "ready off", "ok ready");
    ASK(players[2], "leave", "ok leave");
    ASK(ann, "cup 2", "ok cup");
    play_round(3, 1, 0);
    world_advance(world, PAUSE);
    play_round(1, 2, 0);
    HEARS(bob, "ev table rank=1 name=ann points=150 round=2");
    HEARS(bob, "ev table rank=2 name=bob points=150");
    ASK(ann, "cup 2", "ok cup");
    play_round(2, 1, 0);
    world_advance(world, PAUSE);
    skip_lines(bob);
    play_round(1, 2, 0);
    HEARS(bob, "ev table rank=1 name=bob points=150");
    ck_assert_uint_eq(count_lines(bob, "ev champion points=150"), 2);
}

CLUB_TEST(the_still_are_paused_the_late_enter_and_leavers_keep_their_points)
{
    gather();
    ASK(ann, "cup 3", "ok cup");
    struct client *const dan = machine("dan");
    ASK(dan, "join friday", "ok join cup=3 cup_round=1");
    ASK(bob, "skip", "ok skip");
    play_round(1, 0, 0);
    ck_assert_str_eq(table(dan, "cup", "points"), "1:ann:100 2:bob:0");
    ASK(ann, "leave", "ok leave");
    skip_lines(players[2]);
    world_advance(world, PAUSE);
    HEARS(players[2], "ev go racing=0 racers=2");
    ASK(players[2], "ready", "ok ready cup=1");
    clear(dan, 1);
    play_round(0, 2, 0);
    ck_assert_str_eq(table(dan, "cup", "points"), "1:bob:100 2:ann:100 3:dan:50");
    client_drop(dan);
    world_advance(world, PAUSE);
    HEARS(players[2], "ev go racing=1 racers=2");
}

CLUB_TEST(two_thin_rounds_end_it_and_an_empty_room_is_let_go)
{
    gather();
    ASK(ann, "cup", "ok cup rounds=6");
    play_round(1, 0, 0);
    for (int round = 0; round < 2; round++) {
        HEARS_NO(ann, "ev champion");
        world_advance(world, PAUSE);
        play_round(1, 0, 0);
    }
    HEARS(ann, "ev champion name=ann points=300");
    ASK(ann, "cup in=30", "ok cup");
    for (size_t i = 0; i < FIELD; i++)
        ASK(players[i], "leave", "ok leave");
    ASK(ann, "rooms", "ok rooms count=1");
    world_advance(world, 30 * SECOND + PAUSE);
    ck_assert_uint_eq(core_counts(world->core).rooms, 0);
}

CLUB_TEST(the_host_pauses_between_rounds_and_ends_it_after_the_running_one)
{
    gather();
    ASK(ann, "cup", "ok cup");
    ASK(bob, "cup pause", "err not_host");
    ASK(ann, "cup 3", "err not_allowed reason=cup");
    ASK(ann, "cup pause", "ok cup");
    play_round(2, 1, 3);
    HEARS(bob, "ev table");
    HEARS(bob, "ev cup state=paused");
    world_advance(world, 10 * MINUTE);
    HEARS_NO(bob, "ev go");
    ASK(ann, "cup go", "ok cup");
    world_advance(world, PAUSE);
    HEARS(bob, "ev go cup_round=2");
    ASK(ann, "end", "ok end");
    HEARS_NO(bob, "ev end");
    play_round(2, 1, 3);
    HEARS(bob, "ev champion name=cat points=200");
}

CLUB_TEST(a_cup_for_friday_leaves_the_room_free_until_then_and_outlasts_a_crash)
{
    char key[LINE_SIZE];
    ASK(ann = account("ann", key), "join friday", "ok join");
    ASK(ann, "cup 2 in=8d", "err usage");
    ASK(ann, "cup 2 at=11:30", "ok cup in=84600");
    ASK(ann, "room puzzle hanoi-1", "ok room cup=2");
    race_alone(ann, SECOND);
    world_restart(world, true, HOUR);
    struct client *const eve = machine("eve");
    ASK(eve, "rooms", "ok rooms count=1");
    HEARS(eve, "row room=friday players=0 cup=2 cup_in=80999");
    ASK(eve, "join friday hanoi-5", "ok join made=1");
    ASK(eve, "cup end", "err not_allowed reason=owner");
    ASK(eve, "room time off", "ok room");
    ASK(eve, "start", "ok start");
    ASK(ann = returning("ann", key), "join friday", "ok join");
    go_to(1, 11);
    HEARS_NO(eve, "ev cup");
    world_advance(world, 30 * MINUTE + 5 * SECOND);
    HEARS(eve, "ev cup in=600");
    HEARS(eve, "ev end stopped=1");
    HEARS(eve, "ev go cup_round=1 racers=2");
}

CLUB_TEST(a_stop_holds_the_clock_and_a_crash_voids_only_the_running_round)
{
    world->settings.race_grace = 300;
    gather();
    ASK(ann, "cup 3", "ok cup");
    clear_so_many(1, 2, 0);
    world_restart(world, false, HOUR);
    all_come_back();
    clear_so_many(2, 0, 1);
    world_advance(world, LENGTH - 6 * SECOND);
    ck_assert_str_eq(table(bob, "cup", "points"), "1:ann:100 2:bob:67 3:cat:33");
    world_advance(world, PAUSE);
    clear_so_many(1, 2, 3);
    world_restart(world, true, SECOND);
    world_restart(world, true, SECOND);
    ASK(bob = players[1] = machine(NULL), text_of("resume %s", tokens[1]),
        "ok resume state=waiting");
    ASK(ann = players[0] = machine(NULL), text_of("resume %s", tokens[0]), "ok resume");
    ck_assert_str_eq(table(bob, "cup", "points"), "1:ann:100 2:bob:67 3:cat:33");
    world_advance(world, MINUTE - 1);
    HEARS_NO(bob, "ev go");
    world_advance(world, 1);
    HEARS(bob, "ev go cup_round=2 racers=2");
    play_round(1, 2, 0);
    world_restart(world, true, SECOND);
    all_come_back();
    world_advance(world, PAUSE);
    play_round(1, 2, 3);
    HEARS(bob, "ev champion name=bob points=234");
    ASK(bob, "stats", "ok stats runs=3 rated=3");
    ASK(bob, "results page=3", "ok results number=2");
    HEARS(bob, "row name=ann state=lost");
    world_restart(world, true, SECOND);
    ck_assert_uint_eq(core_counts(world->core).rooms, 0);
}

CLUB_TEST(a_stop_while_a_round_is_being_stored_counts_it_once)
{
    gather();
    ASK(ann, "cup 2", "ok cup");
    clear_so_many(3, 2, 1);
    world->stalled[QUEUE_WRITE] = true;
    world_advance(world, LENGTH - 6 * SECOND);
    HEARS_NO(bob, "ev end");
    world_restart(world, false, SECOND);
    all_come_back();
    ck_assert_str_eq(table(bob, "cup", "points"), "1:ann:100 2:bob:67 3:cat:33");
    ASK(bob, "stats", "ok stats runs=1 rated=1");
    world_advance(world, PAUSE);
    play_round(3, 2, 1);
    HEARS(bob, "ev champion name=ann points=200");
}

CLUB_TEST(a_round_that_is_stored_late_does_not_bring_a_finished_cup_back)
{
    gather();
    ASK(ann, "cup 2", "ok cup");
    world->disk_full = true;
    play_round(3, 2, 1);
    world->disk_full = false;
    ASK(ann, "cup end", "ok cup");
    HEARS(bob, "ev champion name=ann");
    world_advance(world, PAUSE);
    world_restart(world, true, SECOND);
    ck_assert_uint_eq(core_counts(world->core).rooms, 0);
    ASK(machine("eve"), "stats ann", "ok stats runs=1 rated=1");
}

CLUB_TEST(a_strike_or_a_deletion_takes_a_player_off_the_table_and_passes_the_title_on)
{
    gather();
    ASK(ann, "cup 2", "ok cup");
    play_round(3, 2, 1);
    strike(HEARS(ann, "ev score"));
    ck_assert_str_eq(table(bob, "cup", "points"), "1:bob:67 2:cat:33 3:ann:0");
    ASK(ann, "unregister ann", "ok unregister");
    ck_assert_str_eq(table(bob, "cup", "points"), "1:bob:67 2:cat:33");
    world_advance(world, PAUSE);
    play_round(0, 2, 1);
    char run[LINE_SIZE];
    COPY_TEXT(run, HEARS(bob, "ev score"));
    ck_assert_str_eq(table(bob, "league champions", "points"), ":bob:167");
    strike(run);
    ck_assert_str_eq(table(bob, "league champions", "points"), ":cat:83");
}

CLUB_TEST(tv_prefers_a_cup_and_stays_for_its_tables)
{
    struct client *const other = machine("other");
    struct client *const viewer = person("viewer");
    struct client *const program = machine("hal");
    struct client *const curious = machine("max");
    gather();
    ASK(ann, "cup 2", "ok cup");
    ASK(other, "join cellar hanoi-5", "ok join");
    ASK(other, "start", "ok start");
    ASK(viewer, "tv", "ok tv");
    ASK(program, "tv", "ok tv");
    ASK(curious, "tv all", "ok tv");
    HEARS(viewer, "ev live room=friday cup=2");
    HEARS(curious, "ev live room=friday");
    HEARS(program, "ev live room=cellar");
    play_round(3, 2, 1);
    world_advance(world, PAUSE);
    HEARS(viewer, "ev table round=1");
    HEARS_NO(viewer, "ev live");
    play_round(3, 2, 1);
    HEARS(viewer, "ev champion");
    world_advance(world, PAUSE);
    HEARS(viewer, "ev live room=cellar");
}

CLUB_TEST(an_address_has_only_so_many_cups_and_strangers_rooms_have_none)
{
    world->settings.limits_cups_per_address = 1;
    ASK(ann = machine("ann"), "race", "ok race");
    ASK(ann, "cup", "err not_allowed reason=no_club");
    ASK(ann, "join one", "ok join");
    ASK(ann, "cup in=1h", "ok cup");
    ASK(ann, "join two", "ok join");
    ASK(ann, "cup in=1h", "err limit setting=limits.cups_per_address");
    ASK(ann, "join one", "ok join");
    ASK(ann, "cup end", "ok cup");
    ASK(ann, "cup in=1h", "ok cup");
}

CLUB_TEST(a_passer_by_can_neither_start_a_cup_early_nor_end_its_first_round)
{
    ASK(ann = account("ann", NULL), "join friday", "ok join");
    ASK(ann, "room unrated", "ok room");
    ASK(ann, "cup in=1h", "ok cup");
    ASK(ann, "leave", "ok leave");
    world_advance(world, 55 * MINUTE);
    ASK(bob = account("bob", NULL), "join friday", "ok join host=bob");
    ASK(bob, "start", "err not_allowed reason=owner");
    ASK(bob, "cup go", "err not_allowed reason=owner");
    world_advance(world, 5 * MINUTE);
    HEARS(bob, "ev go cup_round=1 unrated=off");
    ASK(bob, "end", "err not_allowed reason=owner");
}

CLUB_TEST(bots_play_along_and_are_no_part_of_a_cup)
{
    gather();
    ASK(bob, "bot hard", "ok bot");
    ASK(ann, "cup 1", "ok cup");
    play_round(2, 1, 0);
    HEARS(bob, "ev result name=bot-hard place=1 points=0");
    HEARS(bob, "ev table rank=1 name=ann points=100");
    HEARS(bob, "ev table rank=2 name=bob points=67");
    HEARS(bob, "ev champion name=ann");
}

CLUB_TEST(a_person_who_only_looks_on_costs_the_programs_no_points)
{
    struct client *const host = person("host");
    ASK(host, "join friday", "ok join");
    ASK(ann = machine("ann"), "join friday", "ok join");
    ASK(ann, "robot", "ok robot");
    ASK(host, "cup 1 in=0", "ok cup");
    clear(ann, 1);
    world_advance(world, LENGTH);
    HEARS(ann, "ev champion name=ann points=100");
}

CLUB_TEST(a_deleted_account_is_on_no_table_and_in_no_saved_cup)
{
    static const char count[] = "SELECT count(*) FROM (SELECT key FROM saved_seats UNION ALL"
                                " SELECT key FROM saved_entrants) WHERE key <> 'cat'";
    gather();
    ASK(ann, "cup 3", "ok cup");
    play_round(3, 2, 1);
    ck_assert_int_eq(in_database(count), 4);
    ASK(ann, "unregister ann", "ok unregister");
    ck_assert_int_eq(in_database(count), 2);
    world_advance(world, PAUSE);
    clear(bob, 2);
    clear(players[2], 1);
    ASK(bob, "leave", "ok leave");
    ASK(bob, "unregister bob", "ok unregister");
    world_advance(world, LENGTH - 3 * SECOND);
    ck_assert_str_eq(column(players[2], "cup", "name"), "cat");
    ck_assert_int_eq(in_database("SELECT count(*) FROM saved_entrants"), 1);
}

CLUB_TEST(a_guests_title_goes_with_the_account_that_they_make)
{
    ASK(bob = account("bob", NULL), "join friday", "ok join");
    ASK(ann = machine("ann"), "join friday", "ok join");
    ASK(bob, "cup 1", "ok cup");
    clear(ann, 2);
    clear(bob, 1);
    world_advance(world, LENGTH);
    ASK(ann, "register", "ok register");
    ck_assert_str_eq(column(bob, "league champions", "name"), "ann");
    ASK(ann, "unregister ann", "ok unregister");
    ck_assert_str_eq(column(bob, "league champions", "name"), "bob");
}

CLUB_TEST(a_crash_keeps_a_late_joiners_seat_and_brings_back_no_lifted_lock)
{
    char token[LINE_SIZE];
    gather();
    ASK(ann, "room password sesame", "ok room");
    ASK(ann, "room unlisted", "ok room");
    ASK(ann, "cup 3", "ok cup");
    play_round(3, 2, 1);
    COPY_TEXT(token,
              value_of(ASK(machine("dan"), "join friday password=sesame", "ok join"), "token"));
    world_advance(world, SECOND);
    ASK(ann, "room password off", "ok room");
    ASK(ann, "room listed", "ok room");
    world_restart(world, true, SECOND);
    ASK(machine(NULL), text_of("resume %s", token), "ok resume name=dan !password= !unlisted=");
}

CLUB_TEST(a_last_round_is_stored_once_with_its_ratings_whatever_happens_meanwhile)
{
    gather();
    ASK(ann, "cup 1", "ok cup");
    clear_so_many(3, 2, 1);
    in_database(
        "CREATE TEMP TRIGGER fault BEFORE INSERT ON runs BEGIN SELECT RAISE(ABORT, ''); END");
    world->stalled[QUEUE_WRITE] = true;
    world_advance(world, LENGTH - 6 * SECOND);
    ASK(ann, "cup pause", "ok cup");
    world->stalled[QUEUE_WRITE] = false;
    world_settle(world);
    in_database("DROP TRIGGER fault");
    world_advance(world, MINUTE);
    ck_assert_str_eq(column(bob, "league champions", "name"), "ann");
    ASK(ann, "stats", "ok stats rated=1");
}
