/* What follows from a run: boards, lists, ghosts, streaks, and whose it is. */
#include "tests/unit/store/fixture.h"

#include <stdio.h>
#include <stdlib.h>

MEMORY_TEST(board_holds_each_accounts_best_by_moves_then_time_then_arrival)
{
    const uint64_t ann = make_account("ann");
    const uint64_t bob = make_account("bob");
    const uint64_t cy = make_account("cy");
    save(run_of(ann, "hanoi-3", 9, 1000));
    save(run_of(cy, "hanoi-3", 7, 6000));
    save(run_of(bob, "hanoi-3", 7, 6000));
    save(run_of(0, "hanoi-3", 7, 1));
    ck_assert_str_eq(board_of("hanoi-3", false), "cy:7 bob:7 ann:9");
    save(run_of(ann, "hanoi-3", 7, 5999));
    save(run_of(ann, "hanoi-3", 8, 1));
    ck_assert_str_eq(board_of("hanoi-3", false), "ann:7 cy:7 bob:7");
}

MEMORY_TEST(assisted_runs_and_programs_stand_apart_and_practice_nowhere)
{
    struct run run = run_of(make_account("ann"), "hanoi-3", 7, 1000);
    run.assisted = true;
    save(run);
    run = run_of(make_account("bot"), "hanoi-3", 8, 1);
    run.robot = true;
    save(run);
    run = run_of(make_account("cy"), "hanoi-3", 7, 1);
    run.practice = true;
    save(run);
    ck_assert_str_eq(board_of("hanoi-3", false), "");
    ck_assert_str_eq(board_of("hanoi-3", true), "ann:7 bot:8");
}

MEMORY_TEST(two_spellings_of_a_puzzle_share_a_board_and_keep_their_own)
{
    save(run_of(make_account("ann"), "hanoi/easy/x", 9, 1));
    struct load_runs_job load = { .id = save(run_of(make_account("bob"), "hanoi-7/easy/x", 8, 1)) };
    ck_assert_str_eq(board_of("hanoi/easy/x", false), "bob:8 ann:9");
    ck_assert_str_eq(board_of("hanoi-7/easy/x", false), "bob:8 ann:9");
    ck_assert_int_eq(ask(QUERY_LOAD_RUNS, &load), JOB_DONE);
    ck_assert_str_eq(load.runs[0].code, "hanoi-7/easy/x");
    free(load.runs);
}

/* Players 2 and 3 have the same result, as have 4 and 5, and so on. */
static uint64_t shared_rank(uint64_t player)
{
    return player == 1 ? 1 : player - player % 2;
}

MEMORY_TEST(every_page_and_rank_agree_with_the_order)
{
    enum { PLAYERS = 23, SIZE = 5 };
    for (unsigned i = 1; i <= PLAYERS; i++) {
        char name[16];
        snprintf(name, sizeof name, "p%u", i);
        save(run_of(make_account(name), "hanoi-3", 7 + i / 8, i / 2));
    }
    for (uint64_t skip = 0; skip <= PLAYERS + SIZE; skip += SIZE) {
        for (uint64_t asker = 1; asker <= PLAYERS; asker++) {
            struct top_job top = { .code = "hanoi-3",
                                   .account = asker,
                                   .page = { .skip = skip, .size = SIZE } };
            ck_assert_int_eq(ask(QUERY_TOP, &top), JOB_DONE);
            ck_assert_uint_eq(top.rank, shared_rank(asker));
            ck_assert_uint_eq(top.row_count, skip > PLAYERS ? 0 : skip == 20 ? 3 : SIZE);
            ck_assert(top.page.more == (skip < 20));
            for (size_t i = 0; i < top.row_count; i++) {
                ck_assert_uint_eq(top.rows[i].run.account, skip + i + 1);
                ck_assert_uint_eq(top.rows[i].rank, shared_rank(skip + i + 1));
            }
            free(top.rows);
        }
    }
}

MEMORY_TEST(daily_board_takes_one_first_attempt_an_account)
{
    const uint64_t ann = make_account("ann");
    struct run later = first_attempt_of(ann, TODAY, 15);
    later.first_attempt = false;
    save(later);
    ck_assert_str_eq(board_of("today", false), "");
    save(first_attempt_of(ann, TODAY, 30));
    save(first_attempt_of(ann, TODAY, 20));
    ck_assert_str_eq(board_of("today", false), "ann:30");
}

static struct streak streak_on(uint64_t account, int32_t today)
{
    struct days_job days = { .owner.account = account, .today = today };
    ck_assert_int_eq(ask(QUERY_DAYS, &days), JOB_DONE);
    return days.streak;
}

MEMORY_TEST(streak_counts_days_in_a_row_in_whatever_order_they_were_played)
{
    const uint64_t ann = make_account("ann");
    save(first_attempt_of(ann, TODAY - 2, 20));
    save(first_attempt_of(ann, TODAY, 20));
    ck_assert_uint_eq(streak_on(ann, TODAY).current, 1);
    save(first_attempt_of(ann, TODAY - 1, 20));
    struct run hanoi = first_attempt_of(ann, TODAY - 1, 20);
    hanoi.kind = 1;
    save(hanoi);
    ck_assert_uint_eq(streak_on(ann, TODAY + 1).current, 3);
    const struct streak broken = streak_on(ann, TODAY + 2);
    ck_assert_uint_eq(broken.current, 0);
    ck_assert_uint_eq(broken.best, 3);
    ck_assert_uint_eq(broken.dailies, 4);
}

static uint64_t save_level(uint64_t account, uint8_t level, uint8_t stars, bool robot)
{
    struct run run = run_of(account, "", 10 - stars, 1000);
    snprintf(run.code, sizeof run.code, "rings/level/%u", level);
    run.level = level;
    run.stars = stars;
    run.robot = robot;
    return save(run);
}

MEMORY_TEST(campaign_board_sums_best_stars_and_lists_a_programs_apart)
{
    const uint64_t ann = make_account("ann");
    const uint64_t bob = make_account("bob");
    save_level(ann, 1, 2, false);
    save_level(bob, 1, 3, false);
    save_level(ann, 1, 3, false);
    save_level(bob, 1, 1, false);
    ck_assert_str_eq(board_of(CAMPAIGN_BOARD, false), "bob:3 ann:3");
    save_level(ann, 2, 3, true);
    ck_assert_str_eq(board_of(CAMPAIGN_BOARD, false), "bob:3 ann:3");
    ck_assert_str_eq(board_of(CAMPAIGN_BOARD, true), "ann:6");
    save_level(ann, 2, 3, false);
    ck_assert_str_eq(board_of(CAMPAIGN_BOARD, false), "ann:6 bob:3");
    ck_assert_str_eq(board_of(CAMPAIGN_BOARD, true), "");
}

static enum job_status strike(uint64_t run)
{
    return ask(QUERY_STRIKE_RUN, &(struct strike_job){ .run.id = run });
}

MEMORY_TEST(struck_run_gives_way_to_the_next_best_but_not_to_a_second_attempt)
{
    const uint64_t ann = make_account("ann");
    const uint64_t slow = save(run_of(ann, "hanoi-3", 9, 1));
    const uint64_t best = save(run_of(ann, "hanoi-3", 7, 1));
    ck_assert_int_eq(strike(best), JOB_DONE);
    ck_assert_str_eq(board_of("hanoi-3", false), "ann:9");
    ck_assert_int_eq(strike(best), JOB_CONFLICT);
    ck_assert_int_eq(strike(1), JOB_NOT_FOUND);
    ck_assert_int_eq(strike(slow), JOB_DONE);
    ck_assert_int_eq(peek("SELECT count(*) FROM boards"), 0);

    const uint64_t first = save(first_attempt_of(ann, TODAY, 30));
    save(first_attempt_of(ann, TODAY, 20));
    strike(first);
    ck_assert_str_eq(board_of("today", false), "");

    save_level(ann, 1, 1, false);
    strike(save_level(ann, 1, 3, false));
    ck_assert_str_eq(board_of(CAMPAIGN_BOARD, false), "ann:1");
}

static uint64_t save_sprint(uint64_t account, const char *code, uint64_t tally, uint64_t ms)
{
    struct run run = run_of(account, code, tally, ms);
    run.family = FAMILY_LONDON;
    run.seconds = 90;
    run.fresh = true;
    return save(run);
}

MEMORY_TEST(sprints_rank_by_the_higher_tally_and_a_struck_best_gives_way)
{
    const uint64_t ann = make_account("ann");
    save_sprint(ann, "sprint/london/a", 18, 9000);
    const uint64_t best = save_sprint(ann, "sprint/london/b", 42, 80000);
    save_sprint(make_account("bob"), "sprint/london/a", 18, 8999);
    ck_assert_str_eq(board_of("sprint/london", false), "ann:42 bob:18");
    ck_assert_str_eq(board_of("sprint/london/a", false), "bob:18 ann:18");
    strike(best);
    ck_assert_str_eq(board_of("sprint/london", false), "bob:18 ann:18");
    ck_assert_str_eq(board_of("sprint/london/b", false), "");
}

static size_t listed(struct list_runs_job list)
{
    list.page.size = PAGE_MOST;
    ck_assert_int_eq(ask(QUERY_LIST_RUNS, &list), JOB_DONE);
    free(list.runs);
    return list.run_count;
}

MEMORY_TEST(unlisted_run_is_in_no_list_but_its_players_own)
{
    struct run run = run_of(0, "hanoi-3", 7, 1);
    save(run);
    run.unlisted = true;
    save(run);
    for (enum run_list which = LIST_RECENT; which <= LIST_BEST; which++) {
        const struct list_runs_job list = {
            .list = which, .owner.guest = 7, .key = "guest", .code = "hanoi-3"
        };
        ck_assert_uint_eq(listed(list), which == LIST_OWN ? 2 : 1);
    }
}

/* The moves of the run that is chosen, or 0. */
static uint64_t ghost(struct load_runs_job load, struct ghost_choice choice)
{
    load.choice = RUNS_GHOSTS;
    load.ghosts[load.ghost_count++] = choice;
    COPY_TEXT(load.code, "hanoi-3");
    const bool found = ask(QUERY_LOAD_RUNS, &load) == JOB_DONE;
    keep(load.runs);
    return found ? load.runs[0].moves : 0;
}

MEMORY_TEST(ghost_of_an_unlisted_run_is_for_its_club_and_its_player)
{
    struct run run = run_of(0, "hanoi-3", 8, 1);
    run.unlisted = true;
    COPY_TEXT(run.club, "attic");
    save(run);
    const struct ghost_choice named = { .key = "guest" };
    ck_assert_uint_eq(ghost((struct load_runs_job){ .guest = 8 }, named), 0);
    ck_assert_uint_eq(ghost((struct load_runs_job){ .guest = 8, .club = "attic" }, named), 8);
    ck_assert_uint_eq(ghost((struct load_runs_job){ .guest = 7 }, named), 8);
    ck_assert_uint_eq(
        ghost((struct load_runs_job){ .guest = 7 }, (struct ghost_choice){ .own = true }), 8);
    ck_assert_uint_eq(ghost((struct load_runs_job){ .guest = 8 }, (struct ghost_choice){ 0 }), 0);
}

MEMORY_TEST(best_ghost_is_the_boards_or_else_a_guests)
{
    const struct load_runs_job asker = { .guest = 8 };
    save(run_of(0, "hanoi-3", 8, 1));
    ck_assert_uint_eq(ghost(asker, (struct ghost_choice){ 0 }), 8);
    const uint64_t ann = make_account("ann");
    save(run_of(ann, "hanoi-3", 9, 1));
    ck_assert_uint_eq(ghost(asker, (struct ghost_choice){ 0 }), 9);
    ck_assert_uint_eq(
        ghost((struct load_runs_job){ .account = ann }, (struct ghost_choice){ .own = true }), 9);
}

MEMORY_TEST(tv_is_never_given_an_open_daily)
{
    struct load_runs_job load = { .choice = RUNS_RECENT, .today = TODAY };
    save(first_attempt_of(0, TODAY, 20));
    save(first_attempt_of(0, TODAY - 1, 20));
    ck_assert_int_eq(ask(QUERY_LOAD_RUNS, &load), JOB_NOT_FOUND);
    const uint64_t old = save(first_attempt_of(0, TODAY - 2, 20));
    ck_assert_int_eq(ask(QUERY_LOAD_RUNS, &load), JOB_DONE);
    ck_assert_uint_eq(((struct run *)keep(load.runs))->id, old);
}

static void adopt(uint64_t account, struct profile *earned)
{
    struct account_job job = {
        .id = account, .name = name_of("ann"), .guest = 7, .today = TODAY, .earned = earned
    };
    ck_assert_int_eq(ask(QUERY_ADOPT_GUEST, &job), JOB_DONE);
    profile_free(job.profile);
}

MEMORY_TEST(guests_run_that_is_saved_after_the_login_still_reaches_the_account)
{
    struct profile earned = { .attempts[TODAY % 2][0] = { .day = TODAY, .state = ATTEMPT_DONE } };
    adopt(make_account("ann"), &earned);
    save(first_attempt_of(0, TODAY, 20));
    ck_assert_str_eq(board_of("today", false), "ann:20");
}

MEMORY_TEST(accounts_open_attempt_wins_over_a_guests_finished_one)
{
    const uint64_t ann = make_account("ann");
    struct save_attempt_job open = { .account = ann,
                                     .attempt = { .day = TODAY, .state = ATTEMPT_OPEN } };
    ck_assert_int_eq(ask(QUERY_SAVE_ATTEMPT, &open), JOB_DONE);
    save(first_attempt_of(0, TODAY, 20));
    struct profile earned = { .attempts[TODAY % 2][0] = { .day = TODAY, .state = ATTEMPT_DONE } };
    adopt(ann, &earned);
    ck_assert_str_eq(board_of("today", false), "");
    save(first_attempt_of(ann, TODAY, 40));
    ck_assert_str_eq(board_of("today", false), "ann:40");
}

MEMORY_TEST(accounts_earlier_hint_marks_the_run_it_adopts)
{
    const uint64_t ann = make_account("ann");
    struct save_attempt_job hint = { .account = ann,
                                     .attempt = { .day = TODAY, .assisted = true } };
    ck_assert_int_eq(ask(QUERY_SAVE_ATTEMPT, &hint), JOB_DONE);
    save(first_attempt_of(0, TODAY, 20));
    adopt(ann, NULL);
    ck_assert_str_eq(board_of("today", false), "");
    ck_assert_str_eq(board_of("today", true), "ann:20");
}
