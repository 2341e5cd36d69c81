/* What a sprint leaves behind: runs, points, boards, reviews, replays and ghosts. */
#include "tests/unit/core/sprinters.h"

#include <string.h>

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
    sprint_to_the_end(cat, "sprint/london/old", 1);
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
    sprint_together("sprint/hanoi/unrated");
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
        line_fits(sprint_to_the_end(ann, "sprint/daily", 5), "ev score tally=25 !ranked= !fresh="));
    ck_assert(line_fits(sprint_to_the_end(bob, "sprint/daily", 3), "ev score tally=12 ranked=1"));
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
    const char *const run =
        text_of("%s", value_of(sprint_to_the_end(ann, "sprint/daily", 1), "run"));
    ASK(bob, text_of("replay %s", run), "ok replay assisted=1");
    ck_assert(line_fits(sprint_to_the_end(bob, "sprint/daily", 1), "ev score assisted=1"));
    ASK(cat, "play sprint/daily", "ok play ranked=1 !assisted=");
    world_restart(world, true, SECOND);
    ASK(ann = machine(NULL), text_of("login cat %s", key), "ok login");
    ASK(ann, "play sprint/daily", "ok play ranked=1 assisted=1");
}

CORE_TEST(a_personal_best_needs_a_seed_that_the_server_drew)
{
    ann = account("ann", NULL);
    ck_assert(line_fits(sprint_to_the_end(ann, "sprint", 2), "ev score tally=7 fresh=1 before=0"));
    ck_assert(line_fits(sprint_to_the_end(ann, "sprint/hanoi/x", 5), "ev score tally=25 !fresh="));
    ck_assert(line_fits(sprint_to_the_end(ann, "sprint/london", 1), "ev score before=0"));
    ck_assert(line_fits(sprint_to_the_end(ann, "sprint", 3), "ev score tally=12 before=7"));
    ck_assert(line_fits(sprint_to_the_end(ann, "sprint", 1), "ev score tally=3 before=12"));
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
    const char *const run = text_of("%s", value_of(sprint_to_the_end(ann, "sprint", 2), "run"));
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
