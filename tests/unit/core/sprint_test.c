/* A sprint while it runs: its puzzles, its rules, its rooms and its bots. */
#include "daemon/core/base/state.h"
#include "daemon/core/puzzles/cache.h"
#include "tests/unit/core/sprinters.h"

#include <string.h>

CORE_TEST(puzzles_grow_by_a_move_up_to_sixteen_on_the_boards_of_the_ladder)
{
    static const char *const boards[][2] = {
        { "hanoi:", "london321:" },  { "hanoi:", "london321:" },  { "hanoi4:", "london321:" },
        { "hanoi4:", "london332:" }, { "hanoi4:", "london332:" }, { "hanoi4:", "london332:" },
        { "hanoi4:", "london332:" }, { "hanoi4:", "london:" },
    };
    static const size_t discs[] = { 3, 3, 4, 4, 6, 6, 6, 6, 6, 7 };
    ann = machine("ann");
    for (size_t london = 0; london < 2; london++) {
        skip_lines(ann);
        ASK(ann, london ? "play sprint/london/x" : "play sprint/hanoi/x", "ok play seconds=90");
        for (uint64_t number = 1, tally = 0; number <= 17; number++) {
            const uint64_t length = number < 14 ? number + 2 : 16;
            const char *const board = boards[number < 8 ? number - 1 : 7][london];
            const char *const line = HEARS(ann, "ev puzzle");
            ck_assert_uint_eq(number_of(line, "number"), number);
            ck_assert_uint_eq(number_of(line, "minimum"), length);
            ck_assert_int_eq(strncmp(value_of(line, "puzzle"), board, strlen(board)), 0);
            ck_assert(london ||
                      strlen(value_of(line, "goal")) == discs[number < 10 ? number - 1 : 9]);
            const char *const answer =
                ASK(ann, best_moves(ann, SIZE_MAX), "ok move cleared=1 !left=");
            ck_assert_uint_eq(number_of(answer, "moves"), length);
            ck_assert_uint_eq(number_of(answer, "tally"), tally += length);
        }
    }
}

/* People share these codes. */
CORE_TEST(sprint_codes_keep_their_puzzles)
{
    static const char *const pinned[][3] = {
        { "sprint/hanoi/x", "hanoi:ACA:AAA", "hanoi4:DDBCDDC:CDCACAD" },
        { "sprint/london/x", "london321:312-0-0:32-1-0", "london:4-632-15:54-12-36" },
        { "sprint/daily/2026-03-01", "london321:3-2-1:3-1-2", "london:4-231-65:23-41-56" },
        { "sprint/daily/2026-03-02", "hanoi:BBB:AAB", "hanoi4:ADDDABA:DBDCDDC" },
    };
    ann = machine("ann");
    for (size_t i = 0; i < COUNT(pinned); i++) {
        ASK(ann, text_of("play %s", pinned[i][0]), text_of("ok play puzzle=%s", pinned[i][0]));
        HEARS(ann, text_of("ev puzzle number=1 puzzle=%s", pinned[i][1]));
        clear(ann, 13);
        HEARS(ann, text_of("ev puzzle number=14 puzzle=%s", pinned[i][2]));
    }
}

CORE_TEST(a_slip_scores_nothing_locks_the_board_and_drops_the_rest_of_its_line)
{
    ann = machine("ann");
    ASK(ann, "play sprint/london/x", "ok play");
    clear(ann, 1);
    ASK(ann, best_moves(ann, 1), "ok move moves=1 tally=3 !cleared=");
    const char *const wrong = wrong_move(ann);
    const char *const right = text_of("%.2s", best_moves(ann, 1));
    ASK(ann, text_of("%s AB BA", wrong),
        text_of("err slip move=%s better=%s seconds=3 tally=3 applied=0", wrong, right));
    skip_lines(ann);
    world_advance(world, LOCK - 1);
    ASK(ann, right, "err wait remaining=1");
    ASK(ann, "skip", "err wait");
    HEARS_NO(ann, "ev puzzle");
    world_advance(world, 1);
    HEARS(ann, "ev puzzle number=3 minimum=5 tally=3");
    ASK(ann, "skip", "ok skip seconds=3 tally=3 better=");
    world_advance(world, LOCK);
    ASK(ann, text_of("%s AB AC BA", best_moves(ann, SIZE_MAX)),
        "ok move cleared=1 tally=9 applied=6");
    ASK(ann, "board", "ok board number=5 moves=0 !left=");
}

CORE_TEST(an_illegal_move_costs_a_second_and_keeps_the_puzzle)
{
    struct board_view board;
    ann = machine("ann");
    ASK(ann, "play sprint/hanoi/x", "ok play");
    ck_assert(view_board(ann->player, &board));
    const bool forth =
        puzzle_allows(&board.puzzle->shape, board.position, (struct move){ 0, 1 }, NULL);
    ASK(ann, forth ? "BA" : "AB", "err illegal_move penalty=1 tally=0 !left=");
    ck_assert(core_busy(ann->player));
    clear(ann, 1);
}

CORE_TEST(a_sprint_gives_no_help)
{
    static const char *const helps[] = {
        "undo", "restart", "hint", "demo", "demo hanoi-3", "review"
    };
    ann = machine("ann");
    ASK(ann, "play sprint", "ok play puzzle=sprint/hanoi");
    ASK(ann, best_moves(ann, 1), "ok move");
    for (size_t i = 0; i < COUNT(helps); i++)
        ASK(ann, helps[i], "err");
    ASK(ann, "board", "ok board moves=1");
    ASK(ann, "giveup", "ok giveup");
    ASK(ann, "demo sprint/hanoi/x", "err bad_puzzle reason=sprint");
    ASK(ann, "sandbox sprint/hanoi/x", "err bad_puzzle reason=sprint");
    ASK(ann, "play sprint/rings", "err bad_puzzle reason=no_sprint");
    ASK(ann, "play sprint/daily/2026-03-05", "err not_yet");
    ASK(ann, "export", "err not_allowed reason=sprint");
}

CORE_TEST(a_persons_move_for_the_last_puzzle_does_no_harm_and_tries_nothing_out)
{
    ann = world_connect(world);
    ASK(ann, "play sprint/london/x", "ok play");
    clear(ann, 1);
    world_advance(world, 499);
    ASK(ann, wrong_move(ann), "err wait reason=early");
    ASK(ann, best_moves(ann, 1), "err wait reason=early");
    world_advance(world, 1);
    ASK(ann, best_moves(ann, SIZE_MAX), "ok move cleared=1");
    ASK(ann, best_moves(ann, SIZE_MAX), "ok move cleared=1");
    world_advance(world, 500);
    ASK(ann, wrong_move(ann), "err slip");
}

CORE_TEST(the_seed_is_told_only_at_the_end)
{
    static const char *const looks[] = { "state",  "board",   "room",       "rooms",
                                         "who",    "replays", "replays me", "share",
                                         "review", "club",    "stats" };
    struct client *const eve = machine("eve");
    sprint_together("sprint");
    HEARS(ann, "ev go puzzle=sprint/hanoi seconds=90 !start=");
    ASK(eve, "watch attic", "ok watch puzzle=sprint/hanoi");
    clear(bob, 2);
    ASK(bob, "giveup", "ok giveup");
    for (size_t i = 0; i < COUNT(looks); i++) {
        ask(bob, looks[i]);
        ask(eve, looks[i]);
    }
    ck_assert_ptr_null(strstr(buffer_string(&bob->lines), "sprint/hanoi/"));
    ck_assert_ptr_null(strstr(buffer_string(&eve->lines), "sprint/hanoi/"));
    const char *const first = text_of("%s", value_of(HEARS(ann, "ev puzzle number=1"), "puzzle"));
    char pattern[LINE_SIZE];
    COPY_TEXT(pattern, text_of("ev puzzle number=1 puzzle=%s", first));
    world_advance(world, LENGTH);
    const char *const code = value_of(HEARS(ann, "ev end next=sprint/hanoi"), "puzzle");
    ck_assert_uint_eq(strlen(code), strlen("sprint/hanoi/") + 10);
    ASK(eve, text_of("play %s", code), "ok play");
    HEARS(eve, pattern);
}

CORE_TEST(rivals_see_tallies_and_watchers_boards)
{
    struct client *const eve = machine("eve");
    sprint_together("sprint/london/x");
    ASK(eve, "watch attic", "ok watch");
    HEARS(eve, "ev standing name=ann tally=0 number=1 position= puzzle= !left=");
    clear(ann, 1);
    slip(ann);
    HEARS(bob, "ev tally name=ann tally=3 number=1 cleared=1");
    HEARS(bob, "ev tally name=ann tally=3 number=2 slipped=1");
    ck_assert_ptr_null(strstr(buffer_string(&bob->lines), "ev move"));
    ck_assert_ptr_null(strstr(buffer_string(&bob->lines), "ev progress"));
    ck_assert_ptr_null(strstr(buffer_string(&bob->lines), "ev opened"));
    HEARS(eve, "ev move name=ann moves=3 number=1 !left=");
    HEARS(eve, "ev tally name=ann tally=3");
    HEARS(eve, "ev opened name=ann number=3 minimum=5");
    ASK(eve, "follow ann", "ok follow number=3 tally=3");
}

CORE_TEST(the_higher_tally_wins_and_then_the_earlier_last_clear)
{
    struct client *const cat = machine("cat");
    struct client *const dan = machine("dan");
    ASK(cat, "join attic sprint", "ok join");
    ASK(dan, "join attic", "ok join");
    ASK(dan, "ready", "ok ready");
    sprint_together("sprint");
    ASK(cat, "start", "ok start");
    clear(cat, 3);
    ASK(cat, "leave", "ok leave");
    clear(bob, 2);
    clear(ann, 2);
    world_advance(world, LENGTH - 7 * SECOND - 1);
    HEARS_NO(ann, "ev result");
    world_advance(world, 1);
    HEARS(ann, "ev score tally=7 clears=2 slips=0 run=");
    HEARS(ann, "ev result name=cat place=1 tally=12 state=gaveup run=");
    HEARS(ann, "ev result name=bob place=2 tally=7 points=3 run=");
    HEARS(ann, "ev result name=ann place=3 tally=7 points=2");
    HEARS(ann, "ev result name=dan place=4 tally=0 points=0");
    HEARS(ann, "ev end puzzle= race=");
    ASK(ann, "AB", "err not_playing");
}

CORE_TEST(the_hosts_time_limit_leaves_a_sprint_alone)
{
    sprint_together("sprint");
    ASK(ann, "room time off", "ok room");
    ASK(ann, "leave", "ok leave");
    world_advance(world, LENGTH - 1);
    HEARS_NO(bob, "ev end");
    world_advance(world, 1);
    HEARS(bob, "ev end");
}

CORE_TEST(a_sprint_alone_is_in_nobodys_sight_and_gives_way_to_the_next_game)
{
    ann = machine("ann");
    bob = machine("bob");
    ASK(ann, "play sprint", "ok play token=");
    ASK(bob, "rooms", "ok rooms count=0");
    ASK(bob, "watch sprint", "err no_such_room");
    ASK(bob, "race sprint", "ok race made=1 puzzle=sprint/hanoi");
    ASK(bob, "leave", "ok leave");
    ASK(ann, "room listed", "err no_such_room");
    ASK(ann, "play nonsense", "err bad_puzzle");
    clear(ann, 1);
    ASK(ann, "play rings-2", "ok play");
    ck_assert_uint_eq(core_counts(world->core).rooms, 0);
    ASK(ann, "replays me", "ok replays");
    HEARS(ann, "row kind=run tally=3");
    sprint_to_the_end(ann, "sprint/london", 1);
    HEARS(ann, "ev result name=ann place=1 tally=3 run=");
    HEARS(ann, "ev end puzzle=");
    ASK(ann, "next", "ok next puzzle=sprint/london");
    ASK(ann, "stop", "ok stop");
    HEARS(ann, "ev end");
    client_drop(ann);
    ASK(bob, "name ann", "ok name");
}

CORE_TEST(race_keeps_sprinters_and_others_apart)
{
    ann = machine("ann");
    bob = machine("bob");
    struct client *const cat = machine("cat");
    const char *const room = text_of("%s", value_of(ASK(ann, "race sprint", "ok race"), "room"));
    ASK(bob, "race", "ok race made=1 round=1");
    ASK(cat, "race sprint london", "ok race made=1 puzzle=sprint/london");
    ASK(cat, "race sprint", text_of("ok race room=%s", room));
    world_advance(world, 10 * SECOND);
    HEARS_NO(ann, "ev join bot=1");
}

CORE_TEST(after_the_daily_set_anybody_may_choose_a_sprint)
{
    ann = world_connect(world);
    bob = world_connect(world);
    ASK(ann, "join attic hanoi4/daily", "ok join");
    ASK(bob, "join attic", "ok join");
    ASK(bob, "sprint", "err not_host");
    ASK(bob, "play sprint", "err confirm reason=leave");
    ASK(bob, "ready", "ok ready");
    ASK(ann, "ready", "ok ready");
    ASK(ann, "end", "ok end");
    ASK(bob, "sprint", "ok sprint puzzle=sprint/hanoi ready=1");
    HEARS(ann, "ev room changed=puzzle puzzle=sprint/hanoi seconds=90");
    ASK(ann, "sprint", "ok sprint");
    HEARS(bob, "ev go seconds=90");
}

CORE_TEST(a_sprint_goes_on_after_a_drop_and_after_a_restart)
{
    char resume[LINE_SIZE];
    ann = machine("ann");
    COPY_TEXT(resume, text_of("resume %s", value_of(ASK(ann, "play sprint", "ok play"), "token")));
    clear(ann, 2);
    ASK(ann, best_moves(ann, 2), "ok move");
    client_drop(ann);
    world_advance(world, SECOND);
    ASK(ann = machine(NULL), resume,
        "ok resume name=ann racing=1 tally=7 number=3 moves=2 alone=1");
    HEARS(ann, "ev puzzle number=3 moves=2 position=");
    ASK(ann, wrong_move(ann), "err slip");
    world_advance(world, SECOND);
    world_restart(world, false, 60 * SECOND);
    ASK(ann = machine(NULL), resume, "ok resume puzzle=sprint/hanoi tally=7 remaining=86000");
    ASK(ann, "skip", "err wait remaining=2000");
    world_advance(world, 2 * SECOND);
    HEARS(ann, "ev puzzle number=4");
    clear(ann, 1);
    world_advance(world, 83 * SECOND);
    HEARS(ann, "ev score tally=13 clears=3 slips=1 fresh=1");
    ASK(ann, "replays me", "ok replays");
    ck_assert_uint_eq(count_lines(ann, "row kind=run"), 1);
}

CORE_TEST(a_full_server_has_room_for_ones_next_sprint)
{
    world->settings.limits_rooms = 1;
    sprint_to_the_end(ann = machine("ann"), "sprint", 1);
    ASK(ann, "next", "ok next");
    ASK(machine("bob"), "sprint", "err limit setting=limits.rooms");
}

CORE_TEST(bots_think_first_slip_at_times_and_differ_by_level)
{
    static const char *const levels[] = { "easy", "medium", "hard" };
    uint64_t totals[COUNT(levels)] = { 0 };
    size_t slips = 0;
    ann = machine("ann");
    ASK(ann, "join attic sprint", "ok join");
    for (size_t i = 0; i < COUNT(levels); i++)
        ASK(ann, text_of("bot %s", levels[i]), "ok bot");
    for (int sprint = 0; sprint < 10; sprint++) {
        skip_lines(ann);
        ASK(ann, "ready", "ok ready");
        world_advance(world, SECOND);
        HEARS_NO(ann, "ev tally");
        world_advance(world, LENGTH);
        slips += count_lines(ann, "ev tally slipped=1");
        const size_t from = ann->read;
        for (size_t i = 0; i < COUNT(levels); i++, ann->read = from)
            totals[i] +=
                number_of(HEARS(ann, text_of("ev result name=bot-%s", levels[i])), "tally");
    }
    ck_assert(totals[0] > 50 && 3 * totals[0] < 2 * totals[1] && 5 * totals[1] < 4 * totals[2]);
    ck_assert_uint_gt(slips, 10);
}

CORE_TEST(a_worker_builds_the_next_puzzles_table_and_its_absence_holds_nobody_up)
{
    const struct cached *entry = NULL;
    size_t unbuilt = 0;
    ann = machine("ann");
    ASK(ann, "play sprint/hanoi/x", "ok play");
    clear(ann, 9);
    world->stalled[QUEUE_QUICK] = true;
    clear(ann, 1);
    TAILQ_FOREACH(entry, &world->core->cache->entries, link)
        unbuilt += entry->table == NULL;
    ck_assert_uint_eq(unbuilt, 1);
    clear(ann, 3);
    world->stalled[QUEUE_QUICK] = false;
    world->queues_full = true;
    clear(ann, 3);
    world->queues_full = false;
}
