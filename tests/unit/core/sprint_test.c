#include "daemon/core/base/state.h"
#include "daemon/core/puzzles/cache.h"
#include "tests/unit/core/harness.h"

#include <string.h>

enum { SECOND = 1000, LOCK = 3 * SECOND, LENGTH = 90 * SECOND };

static struct client *ann, *bob;

static const char *wrong_move(const struct client *client)
{
    struct board_view board;
    struct move moves[PUZZLE_MAX_CHOICES];
    char text[MOVE_TEXT_SIZE];
    ck_assert(view_board(client->player, &board));
    size_t i = puzzle_choices(&board.puzzle->shape, board.position, moves);
    while (!sprint_judge(board.puzzle, board.position, moves[--i]).slip)
        ck_assert_uint_gt(i, 0);
    return text_of("%s", move_text(&board.puzzle->shape, moves[i], text));
}

/* Each takes a second, which is a person's pace. */
static void clear(struct client *client, unsigned puzzles)
{
    for (; puzzles > 0; puzzles--) {
        world_advance(world, SECOND);
        ASK(client, best_moves(client, SIZE_MAX), "ok move cleared=1");
    }
}

static void slip(struct client *client)
{
    ASK(client, wrong_move(client), "err slip");
    world_advance(world, LOCK);
}

static void sprint_together(const char *code)
{
    ann = account("ann", NULL);
    bob = account("bob", NULL);
    ASK(ann, text_of("join attic %s", code), "ok join seconds=90");
    ASK(bob, "join attic", "ok join");
    ASK(ann, "ready", "ok ready");
    ASK(bob, "ready", "ok ready");
}

/* Returns its EV_SCORE. */
static const char *sprint_alone(struct client *client, const char *code, unsigned clears)
{
    ASK(client, text_of("play %s", code), "ok play");
    clear(client, clears);
    world_advance(world, LENGTH);
    return HEARS(client, "ev score");
}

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
    sprint_alone(ann, "sprint/london", 1);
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

CORE_TEST(runs_that_wait_for_the_end_keep_their_places_and_their_secret_over_a_restart)
{
    char resume[LINE_SIZE];
    struct client *cat = machine("cat");
    COPY_TEXT(resume,
              text_of("resume %s", value_of(ASK(cat, "join attic sprint", "ok join"), "token")));
    struct client *const dan = account("dan", NULL);
    ASK(dan, "join attic", "ok join");
    sprint_together("sprint");
    ASK(dan, "ready", "ok ready");
    ASK(cat, "ready", "ok ready");
    clear(bob, 3);
    clear(cat, 2);
    clear(dan, 1);
    ASK(bob, "leave", "ok leave");
    ASK(cat, "giveup", "ok giveup");
    ASK(dan, "giveup", "ok giveup");
    ASK(dan, "logout", "ok logout");
    world_restart(world, false, SECOND);
    world_restart(world, false, SECOND);
    ASK(cat = machine(NULL), resume, "ok resume racing=0 tally=7 puzzle=sprint/hanoi");
    ASK(cat, "replays", "ok replays");
    ASK(cat, "replays me", "ok replays");
    HEARS_NO(cat, "row kind=run");
    world_advance(world, LENGTH);
    HEARS(cat, "ev score tally=7 clears=2 fresh=1 run=");
    HEARS(cat, "ev result name=bob place=1 tally=12 points=4 run=");
    HEARS(cat, "ev result name=cat place=2 tally=7 points=3 run=");
    HEARS(cat, "ev result place=3 tally=3 points=2 run=");
    ASK(cat, "stats bob", "ok stats runs=1 races=1 wins=1");
    ASK(cat, "stats dan", "ok stats runs=1 races=1 wins=0");
}

CORE_TEST(who_stops_early_gets_their_run_at_the_end)
{
    struct client *const cat = machine("cat");
    sprint_alone(cat, "sprint/london/old", 1);
    ASK(cat, "join attic sprint/hanoi/x", "ok join");
    sprint_together("sprint/hanoi/x");
    ASK(cat, "ready", "ok ready");
    clear(cat, 2);
    clear(bob, 1);
    ASK(cat, "leave", "ok leave");
    ASK(bob, "leave", "ok leave");
    ASK(cat, "review", "err no_such_run");
    ASK(bob, "play rings-2", "ok play");
    SOLVE(bob, SECOND, "ok move solved=1");
    world_advance(world, LENGTH);
    HEARS(cat, "ev score puzzle=sprint/hanoi/x tally=7 run=");
    ASK(cat, "review", "ok review puzzle=sprint/hanoi/x tally=7 run=");
    HEARS_NO(bob, "ev score");
    ASK(bob, "review", "ok review moves=2");
}

CORE_TEST(a_sprint_that_is_cut_short_earns_no_points_and_no_win)
{
    sprint_together("sprint");
    clear(ann, 1);
    ASK(ann, "end", "ok end");
    HEARS(ann, "ev result name=ann place=1 tally=3 points=0");
    HEARS(ann, "ev end stopped=1");
    ASK(bob, "leave", "ok leave");
    ASK(ann, "bot easy", "ok bot");
    ASK(ann, "ready", "ok ready");
    clear(ann, 1);
    ASK(ann, "giveup", "ok giveup");
    ASK(ann, "ready", "ok ready");
    HEARS(ann, "ev result name=ann place=1 points=0");
    ASK(ann, "stats", "ok stats races=2 wins=0");
    ASK(ann, "ready", "ok ready");
    clear(ann, 12);
    world_advance(world, LENGTH);
    HEARS(ann, "ev result name=ann place=1 points=2");
    HEARS(ann, "ev end !stopped=");
    ASK(ann, "stats", "ok stats races=3 wins=1");
}

CORE_TEST(a_host_cannot_spend_somebodys_attempt_at_the_daily_sprint)
{
    static const char *const changes[] = { "room puzzle sprint/daily", "rematch sprint/daily",
                                           "sprint daily" };
    ann = account("ann", NULL);
    bob = account("bob", NULL);
    ASK(ann, "join attic", "ok join");
    ASK(bob, "join attic", "ok join");
    for (size_t i = 0; i < COUNT(changes); i++) {
        ASK(ann, "room puzzle rings-3", "ok room");
        ASK(bob, "ready", "ok ready");
        ASK(ann, changes[i], "ok");
        HEARS(bob, "ev ready name=bob ready=0");
    }
    ASK(bob, "ready", "ok ready");
    HEARS(bob, "ev go ranked=1");
    ASK(ann, "end", "err not_allowed reason=attempt");
    ASK(ann, "kick bob", "err not_allowed reason=attempt");
    ASK(bob, "giveup", "ok giveup");
    ASK(ann, "end", "ok end");
}

CORE_TEST(leaving_the_daily_sprint_ends_the_attempt_even_before_the_run_is_stored)
{
    char key[LINE_SIZE];
    struct client *cat = account("cat", key);
    ASK(cat, "join attic sprint/daily", "ok join");
    sprint_together("sprint/daily");
    ASK(cat, "ready", "ok ready");
    clear(cat, 1);
    ASK(cat, "leave", "ok leave");
    client_drop(cat);
    ASK(cat = machine(NULL), text_of("login cat %s", key), "ok login");
    ASK(cat, "today", "ok today");
    ASK(cat, "daily sprint", "ok daily !ranked=");
    clear(cat, 3);
    ASK(cat, "giveup", "ok giveup");
    world_advance(world, LENGTH);
    ASK(cat, "top sprint/daily", "ok top rank=1 !count_apart=");
    HEARS(cat, "row rank=1 name=cat tally=3");
    ASK(cat, "stats", "ok stats streak=1");
    ASK(ann, "stats", "ok stats streak=0");
}

CORE_TEST(a_full_server_has_room_for_ones_next_sprint)
{
    world->settings.limits_rooms = 1;
    sprint_alone(ann = machine("ann"), "sprint", 1);
    ASK(ann, "next", "ok next");
    ASK(machine("bob"), "sprint", "err limit setting=limits.rooms");
}

CORE_TEST(the_daily_sprint_ranks_first_attempts_by_tally)
{
    ann = account("ann", NULL);
    bob = account("bob", NULL);
    ASK(ann, "daily sprint", "ok daily puzzle=sprint/daily/2026-03-04 ranked=1 !assisted=");
    clear(ann, 2);
    ASK(ann, "giveup", "ok giveup");
    HEARS(ann, "ev ranked puzzle=sprint/daily/2026-03-04 rank=1 streak=1");
    ASK(ann, "share", "ok share");
    ck_assert_ptr_nonnull(
        strstr(HEARS(ann, "row pre=1"), "I scored 7 in the ringrace daily sprint of 2026-03-04."));
    ck_assert(
        line_fits(sprint_alone(ann, "sprint/daily", 5), "ev score tally=25 !ranked= !fresh="));
    ck_assert(line_fits(sprint_alone(bob, "sprint/daily", 3), "ev score tally=12 ranked=1"));
    ASK(ann, "top sprint/daily", "ok top count=2 rank=2 open=1 !minimum=");
    HEARS(ann, "row rank=1 name=bob tally=12");
    HEARS(ann, "row rank=2 name=ann tally=7");
    ASK(ann, "today", "ok today streak=1");
    HEARS(ann, "row puzzle=sprint/daily/2026-03-04 state=done tally=7 rank=2 count=2");
}

CORE_TEST(seeing_the_daily_sprints_puzzles_puts_the_attempt_apart)
{
    char key[LINE_SIZE];
    struct client *const cat = account("cat", key);
    ann = account("ann", NULL);
    bob = account("bob", NULL);
    const char *const run = text_of("%s", value_of(sprint_alone(ann, "sprint/daily", 1), "run"));
    ASK(bob, text_of("replay %s", run), "ok replay assisted=1");
    ck_assert(line_fits(sprint_alone(bob, "sprint/daily", 1), "ev score assisted=1"));
    ASK(cat, "play sprint/daily", "ok play ranked=1 !assisted=");
    world_restart(world, true, SECOND);
    ASK(ann = machine(NULL), text_of("login cat %s", key), "ok login");
    ASK(ann, "play sprint/daily", "ok play ranked=1 assisted=1");
}

CORE_TEST(a_personal_best_needs_a_seed_that_the_server_drew)
{
    ann = account("ann", NULL);
    ck_assert(line_fits(sprint_alone(ann, "sprint", 2), "ev score tally=7 fresh=1 before=0"));
    ck_assert(line_fits(sprint_alone(ann, "sprint/hanoi/x", 5), "ev score tally=25 !fresh="));
    ck_assert(line_fits(sprint_alone(ann, "sprint/london", 1), "ev score before=0"));
    ck_assert(line_fits(sprint_alone(ann, "sprint", 3), "ev score tally=12 before=7"));
    ck_assert(line_fits(sprint_alone(ann, "sprint", 1), "ev score tally=3 before=12"));
    ASK(ann, "top", "ok top puzzle=sprint/hanoi count=1");
    HEARS(ann, "row rank=1 name=ann tally=12");
    ASK(ann, "stats", "ok stats runs=5 races=0");
    HEARS_NO(ann, "row kind=record");
    HEARS(ann, "row kind=best puzzle=sprint/hanoi tally=12");
    HEARS(ann, "row kind=best puzzle=sprint/london tally=3");
    ASK(ann, "play sprint", "ok play");
    for (int i = 0; i < 6; i++)
        ASK(ann, best_moves(ann, SIZE_MAX), "ok move");
    world_advance(world, LENGTH);
    ASK(ann, "top sprint", "ok top count=1 count_apart=1");
    HEARS(ann, "row rank=1 tally=12");
}

CORE_TEST(review_lists_each_slip_and_retry_goes_through_them)
{
    char second[LINE_SIZE];
    char row[LINE_SIZE];
    ann = machine("ann");
    ASK(ann, "play sprint/london/x", "ok play");
    clear(ann, 1);
    COPY_TEXT(second, value_of(HEARS(ann, "ev puzzle number=2"), "puzzle"));
    ASK(ann, best_moves(ann, 1), "ok move");
    const char *const lost = ASK(ann, wrong_move(ann), "err slip");
    COPY_TEXT(row, text_of("row kind=slip number=2 puzzle=%s at=2 position=%s move=%s better=%s",
                           second, value_of(lost, "position"), value_of(lost, "move"),
                           value_of(lost, "better")));
    world_advance(world, LOCK);
    clear(ann, 1);
    ASK(ann, "skip", "ok skip");
    world_advance(world, LENGTH);
    ASK(ann, "review", "ok review puzzle=sprint/london/x tally=8 clears=2 slips=2 first=2");
    HEARS(ann, row);
    HEARS(ann, "row kind=slip number=4 move=skip at=1");
    ASK(ann, "retry 6", "err usage n=5");
    ASK(ann, "retry", text_of("ok retry puzzle=%s number=2 slip=4 practice=1 moves=0", second));
    SOLVE(ann, 0, "ok move solved=1 moves=4");
    ASK(ann, "share", "ok share puzzle=sprint/london/x");
    ASK(ann, "next", "ok next number=4 minimum=6 !slip=");
    ASK(ann, "retry 1", "ok retry minimum=3 slip=2");
    ASK(ann, "review", "ok review slips=2");
    ASK(ann, "retry 4", "ok retry");
    ASK(ann, "next", "ok next puzzle=sprint/london seconds=90");
}

CORE_TEST(a_replay_shows_each_puzzle_when_it_opened)
{
    ann = machine("ann");
    ASK(ann, "play sprint/hanoi/x", "ok play");
    clear(ann, 1);
    slip(ann);
    clear(ann, 1);
    ASK(ann, best_moves(ann, 2), "ok move");
    const char *const position = text_of("position=%s", value_of(ask(ann, "board"), "position"));
    ASK(ann, "giveup", "ok giveup");
    ASK(ann, "replay", "ok replay puzzle=sprint/hanoi/x minimum=3 seconds=90");
    world_advance(world, SECOND + LOCK - 1);
    HEARS(ann, "ev tally number=2 slipped=1");
    HEARS_NO(ann, "ev opened number=3");
    world_advance(world, 1);
    HEARS(ann, "ev opened name=ann number=3 tally=3");
    ASK(ann, "seek 100%", text_of("ok seek tally=8 number=4 moves=2 %s", position));
    ASK(ann, "takeover", text_of("ok takeover minimum=6 left=4 %s", position));
}

CORE_TEST(a_ghost_scores_when_its_player_did)
{
    ann = machine("ann");
    bob = machine("bob");
    const char *const run = text_of("%s", value_of(sprint_alone(ann, "sprint", 2), "run"));
    ASK(bob, text_of("ghost %s", run), "ok ghost ghosts=1 seconds=90");
    HEARS(bob, "row kind=ghost name=ann tally=7");
    world_advance(world, SECOND - 1);
    HEARS_NO(bob, "ev ghost");
    clear(bob, 3);
    HEARS(bob, "ev ghost name=ann tally=3 number=1 ms=1000 !left=");
    world_advance(world, LENGTH);
    HEARS(bob, "ev result name=bob place=1 tally=12");
    HEARS(bob, "ev result name=ann ghost=1 tally=7");
    ASK(bob, "ghost me", "ok ghost ghosts=1");
    HEARS(bob, "row kind=ghost name=bob tally=12");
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

CORE_TEST(a_whole_sprints_replay_follows_any_racer_after_a_jump)
{
    sprint_together("sprint/hanoi/x");
    clear(ann, 3);
    clear(bob, 1);
    ASK(bob, best_moves(bob, 1), "ok move");
    const char *const board =
        text_of("ok follow number=2 position=%s", value_of(ask(bob, "board"), "position"));
    ASK(ann, "end", "ok end");
    ASK(ann, "leave", "ok leave");
    ASK(bob, text_of("replay %s", value_of(HEARS(bob, "ev end"), "race")), "ok replay names=2");
    ASK(bob, "seek 100%", "ok seek name=ann tally=12 number=4");
    ASK(bob, "follow bob", board);
}
