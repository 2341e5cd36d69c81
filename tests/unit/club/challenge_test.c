/* Challenges: one sprint, played by two at different times. */
#include "tests/unit/club/friends.h"

#include <string.h>

static char anns_key[LINE_SIZE], bobs_key[LINE_SIZE];

/* Ann sends Bob a tally of 7. Returns her EV_SCORE. */
static const char *send_challenge(void)
{
    static char score[LINE_SIZE];
    ASK(ann, "challenge BOB london", "ok challenge name=bob puzzle=sprint/london token=");
    clear(ann, 2);
    world_advance(world, LENGTH);
    COPY_TEXT(score, HEARS(ann, "ev score tally=7"));
    HEARS(ann, "ev news about=sent name=bob own=7");
    return score;
}

static void register_both(void)
{
    ann = account("ann", anns_key);
    bob = account("bob", bobs_key);
}

CLUB_TEST(both_hear_the_result_of_the_same_sprint)
{
    register_both();
    client_drop(bob);
    char code[LINE_SIZE];
    COPY_TEXT(code, value_of(send_challenge(), "puzzle"));
    ASK(ann, "challenge bob", "err not_allowed reason=waits");
    ASK(ann, "challenges", "ok challenges count=1");
    HEARS(ann, "row name=bob tally=7 sent=1");
    client_drop(ann);
    go_to(6, 12);
    bob = returning("bob", bobs_key);
    HEARS(bob, "ev news about=challenged name=ann theirs=7");
    ASK(bob, "accept", text_of("ok accept name=ann ghosts=1 puzzle=%s", code));
    ck_assert_uint_eq(view_self(bob->player).news->count, 0);
    clear(bob, 3);
    world_advance(world, LENGTH);
    HEARS(bob, "ev ghost name=ann tally=7");
    HEARS(bob, "ev news about=won name=ann own=12 theirs=7");
    ASK(bob, "accept ann", "err not_allowed reason=none");
    ann = returning("ann", anns_key);
    HEARS(ann, "ev news about=lost name=bob own=7 theirs=12");
    ann = come_back(ann, "ann", anns_key);
    HEARS_NO(ann, "ev news");
    ASK(ann, "versus bob", "ok versus won=0 lost=1 rating=1500");
    HEARS(ann, "row at=challenges lost=1");
}

CLUB_TEST(its_puzzles_cannot_be_looked_up_beforehand)
{
    static const char *const lists[] = { "replays", "replays ann", "top sprint/london",
                                         "stats ann" };
    register_both();
    send_challenge();
    ck_assert_ptr_null(strstr(HEARS(bob, "ev news about=challenged"), "sprint/"));
    for (size_t i = 0; i < COUNT(lists); i++)
        ck_assert_str_eq(column(bob, lists[i], "run"), "");
}

CLUB_TEST(there_is_one_try_and_a_challenge_in_return_is_that_try)
{
    register_both();
    send_challenge();
    ASK(bob, "challenge ann", "ok challenge name=ann");
    ASK(bob, "giveup", "ok giveup");
    HEARS(bob, "ev news about=lost own=0");
    HEARS(ann, "ev news about=won name=bob");
    ASK(bob, "accept", "err not_allowed reason=none");
    ASK(bob, "ready", "ok ready");
    clear(bob, 3);
    world_advance(world, LENGTH);
    HEARS_NO(ann, "ev news");
    HEARS_NO(come_back(ann, "ann", anns_key), "ev news");
}

CLUB_TEST(it_lapses_after_a_week_and_needs_a_tally_and_two_accounts)
{
    register_both();
    ASK(machine("eve"), "challenge ann", "err not_allowed reason=guest");
    ASK(ann, "challenge eve", "err no_such_player");
    ASK(ann, "challenge ann", "err not_allowed reason=yourself");
    ASK(ann, "challenge bob daily", "err usage");
    ASK(ann, "challenge bob", "ok challenge");
    ASK(ann, "giveup", "ok giveup");
    HEARS(ann, "ev news about=void");
    ASK(bob, "challenges", "ok challenges count=0");
    send_challenge();
    go_to(7, 13);
    ASK(bob, "accept", "err not_allowed reason=none");
    send_challenge();
}

CLUB_TEST(ignoring_stops_challenges_from_then_on)
{
    register_both();
    send_challenge();
    client_drop(ann);
    ASK(bob, "ignore ann", "ok ignore ignored=1");
    ASK(bob, "challenges", "ok challenges count=0");
    world_restart(world, true, SECOND);
    ann = returning("ann", anns_key);
    ASK(ann, "challenge bob", "err not_allowed reason=ignored");
    ASK(returning("bob", bobs_key), "ignore ann", "ok ignore ignored=1");
    world_restart(world, true, SECOND);
    bob = world_connect(world);
    ASK(bob, text_of("login bob %s", bobs_key), "ok login");
    ASK(bob, "ignore ann", "ok ignore ignored=0");
    ann = returning("ann", anns_key);
    send_challenge();
}

CLUB_TEST(both_halves_outlast_a_restart)
{
    register_both();
    ASK(ann, "challenge bob", "ok challenge");
    clear(ann, 1);
    world_restart(world, false, SECOND);
    world_advance(world, LENGTH);
    ASK(bob = returning("bob", bobs_key), "accept", "ok accept");
    clear(bob, 1);
    world_restart(world, false, SECOND);
    bob = returning("bob", bobs_key);
    world_advance(world, LENGTH);
    HEARS(bob, "ev news about=drawn name=ann own=3");
}

CLUB_TEST(a_strike_or_a_deleted_sender_takes_the_challenge_away)
{
    register_both();
    strike(send_challenge());
    ASK(bob, "accept", "err not_allowed reason=none");
    send_challenge();
    ASK(bob, "accept", "ok accept");
    ASK(ann, "unregister ann", "ok unregister");
    clear(bob, 1);
    world_advance(world, LENGTH);
    HEARS(bob, "ev news about=void");
}

CLUB_TEST(a_crash_gives_back_the_try_that_it_cut_short)
{
    register_both();
    send_challenge();
    ASK(bob, "accept", "ok accept");
    world_restart(world, true, SECOND);
    ASK(returning("bob", bobs_key), "accept", "ok accept name=ann");
}

CLUB_TEST(whom_a_guest_ignores_cannot_challenge_the_account_that_they_make)
{
    ann = account("ann", NULL);
    ASK(bob = machine("bob"), "ignore ann", "ok ignore");
    ASK(bob, "register", "ok register");
    ASK(ann, "challenge bob", "err not_allowed reason=ignored");
}
