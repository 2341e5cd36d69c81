/* What is kept, for how long, and what goes with a deleted account. */
#include "tests/unit/store/fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

static struct step steps[] = { { .ms = 10, .move = { 0, 1 } }, { .ms = 900, .move = { 0, 2 } } };
static const struct trail two_steps = { steps, COUNT(steps), COUNT(steps) };

MEMORY_TEST(race_comes_back_whole_in_order_of_place_unless_it_is_too_long)
{
    struct run run = run_of(0, "hanoi-64", 2, 900);
    run.race = FIRST_RACE_ID + 5;
    run.minimum = run.guest = UINT64_MAX;
    run.trail = two_steps;
    run.place = 2;
    save(run);
    run.place = 1;
    const uint64_t winner = save(run);
    ck_assert(winner >= FIRST_RUN_ID && winner < FIRST_RACE_ID);

    struct load_runs_job load = { .id = run.race, .most_steps = 4 };
    ck_assert_int_eq(ask(QUERY_LOAD_RUNS, &load), JOB_DONE);
    ck_assert_uint_eq(load.run_count, 2);
    ck_assert_uint_eq(load.runs[0].id, winner);
    ck_assert_uint_eq(load.runs[0].minimum, UINT64_MAX);
    ck_assert_uint_eq(load.runs[0].guest, UINT64_MAX);
    ck_assert_uint_eq(load.runs[1].trail.steps[1].ms, 900);
    run_free_all(load.runs, load.run_count);

    load = (struct load_runs_job){ .id = run.race, .most_steps = 3 };
    ck_assert_int_eq(ask(QUERY_LOAD_RUNS, &load), JOB_CONFLICT);
    run_free_all(load.runs, load.run_count);
}

MEMORY_TEST(attempt_is_never_reopened_nor_cleared_of_its_hint)
{
    const uint64_t ann = make_account("ann");
    const struct attempt saves[] = {
        { .day = TODAY, .state = ATTEMPT_OPEN, .assisted = true, .began_ms = 5 },
        { .day = TODAY, .state = ATTEMPT_DONE, .began_ms = 5, .trail = two_steps },
        { .day = TODAY, .state = ATTEMPT_OPEN, .began_ms = 6 },
    };
    for (size_t i = 0; i < COUNT(saves); i++) {
        struct save_attempt_job job = { .account = ann, .attempt = saves[i] };
        ck_assert_int_eq(ask(QUERY_SAVE_ATTEMPT, &job), JOB_DONE);
    }
    struct account_job load = { .id = ann, .today = TODAY + 1 };
    ck_assert_int_eq(ask(QUERY_LOAD_ACCOUNT, &load), JOB_DONE);
    const struct attempt *const attempt = &load.profile->attempts[TODAY % 2][0];
    ck_assert(attempt->state == ATTEMPT_DONE && attempt->assisted && attempt->began_ms == 5);
    profile_free(load.profile);
}

/* Returns the slices that it took. */
static unsigned expire_after(int64_t days)
{
    struct expire_job expire = { .now = NOON + days * SECONDS_A_DAY, .guest_days = 10 };
    unsigned slices = 0;
    do {
        ck_assert_int_eq(ask(QUERY_EXPIRE, &expire), JOB_DONE);
        slices++;
    } while (expire.more);
    return slices;
}

MEMORY_TEST(guests_runs_expire_in_slices_and_accounts_never)
{
    for (unsigned i = 0; i < 250; i++)
        save(run_of(0, "hanoi-3", 7, 1));
    save(first_attempt_of(make_account("ann"), TODAY, 20));
    expire_after(10);
    ck_assert_int_eq(peek("SELECT count(*) FROM runs"), 251);
    ck_assert_uint_eq(expire_after(11), 3);
    expire_after(10000);
    ck_assert_int_eq(peek("SELECT count(*) FROM runs"), 1);
    ck_assert_int_eq(peek("SELECT count(*) FROM tallies"), 1);
    ck_assert_str_eq(board_of("today", false), "ann:20");
}

static void save_in_club(const char *name, int64_t days, uint64_t moves, unsigned points)
{
    struct run run = run_of(0, "hanoi-3", moves, 1);
    run.name = name_of(name);
    run.finished += days * SECONDS_A_DAY;
    run.race = FIRST_RACE_ID;
    run.points = points;
    COPY_TEXT(run.club, "attic");
    save(run);
}

static struct club_job club_after(int64_t days)
{
    struct club_job club = { .name.key = "attic", .now = NOON + days * SECONDS_A_DAY };
    ask(QUERY_LOAD_CLUB, &club);
    keep(club.runs);
    keep(club.scores);
    return club;
}

MEMORY_TEST(club_shows_todays_first_runs_and_its_whole_score)
{
    save_in_club("ann", 0, 7, 2);
    save_in_club("ann", 1, 12, 2);
    save_in_club("ann", 1, 7, 1);
    save_in_club("bob", 1, 9, 3);
    const struct club_job club = club_after(1);
    ck_assert_uint_eq(club.run_count, 2);
    ck_assert(club.runs[0].moves == 9 && club.runs[1].moves == 12);
    ck_assert_uint_eq(club.score_count, 2);
    ck_assert_str_eq(club.scores[0].name.shown, "ann");
    ck_assert(club.scores[0].score == 5 && club.scores[0].races == 3);
}

MEMORY_TEST(club_keeps_its_guests_runs_until_it_lapses)
{
    save_in_club("ann", 0, 7, 2);
    expire_after(CLUB_DAYS);
    ck_assert_uint_eq(club_after(CLUB_DAYS).score_count, 1);
    ck_assert_int_eq(club_after(CLUB_DAYS + 1).job.status, JOB_NOT_FOUND);
    expire_after(CLUB_DAYS + 1);
    ck_assert_int_eq(peek("SELECT (SELECT count(*) FROM runs) + (SELECT count(*) FROM clubs)"
                          " + (SELECT count(*) FROM club_scores)"),
                     0);
}

MEMORY_TEST(lapsed_club_starts_afresh_even_before_it_is_swept)
{
    struct club_job locked = { .name.key = "attic", .now = NOON, .password = "digest" };
    ck_assert_int_eq(ask(QUERY_SAVE_CLUB, &locked), JOB_DONE);
    save_in_club("ann", 0, 7, 2);
    ck_assert_str_eq(club_after(0).password, "digest");
    save_in_club("bob", CLUB_DAYS + 1, 7, 1);
    const struct club_job club = club_after(CLUB_DAYS + 1);
    ck_assert_str_eq(club.password, "");
    ck_assert_uint_eq(club.score_count, 1);
    ck_assert_str_eq(club.scores[0].name.shown, "bob");
}

MEMORY_TEST(deleted_account_leaves_nothing_and_its_id_is_not_used_again)
{
    const uint64_t ann = make_account("ann");
    struct run run = first_attempt_of(ann, TODAY, 20);
    run.level = 1;
    COPY_TEXT(run.club, "attic");
    save(run);
    ask(QUERY_SAVE_LEVEL, &(struct save_level_job){ .account = ann, .unfinished.level = 2 });
    ck_assert_int_eq(ask(QUERY_DELETE_ACCOUNT, &(struct account_job){ .id = ann }), JOB_DONE);
    ck_assert_int_eq(
        peek("SELECT (SELECT count(*) FROM runs) + (SELECT count(*) FROM ranks)"
             " + (SELECT count(*) FROM boards) + (SELECT count(*) FROM tallies)"
             " + (SELECT count(*) FROM levels) + (SELECT count(*) FROM attempts)"
             " + (SELECT count(*) FROM unfinished) + (SELECT count(*) FROM club_scores)"),
        0);
    ck_assert_uint_ne(make_account("ann"), ann);
    ck_assert_int_eq(ask(QUERY_SAVE_RUN, &(struct save_run_job){ .run = run }), JOB_NOT_FOUND);
}

MEMORY_TEST(saved_rooms_come_back_once_with_a_guests_stars)
{
    struct run level = run_of(0, "rings/level/2", 2, 1);
    level.level = 2;
    save(level);
    struct saved_seat seat = {
        .token = "t", .guest = 7, .style.lang = LANG_RU, .score = 4, .trail = two_steps
    };
    struct saved_room room = {
        .name = name_of("attic"), .elapsed_ms = 77, .seats = &seat, .seat_count = 1
    };
    ck_assert_int_eq(ask(QUERY_SAVE_ROOMS, &(struct rooms_job){ .rooms = &room, .room_count = 1 }),
                     JOB_DONE);

    struct rooms_job back = { .today = TODAY };
    ck_assert_int_eq(ask(QUERY_RESTORE_ROOMS, &back), JOB_DONE);
    ck_assert(back.room_count == 1 && back.rooms[0].seat_count == 1);
    ck_assert_uint_eq(back.rooms[0].elapsed_ms, 77);
    const struct saved_seat *const seated = keep(back.rooms[0].seats);
    ck_assert(seated->style.lang == LANG_RU && seated->score == 4 && seated->trail.count == 2);
    ck_assert_uint_eq(seated->profile->stars[FAMILY_RINGS][1], 3);
    keep(seated->trail.steps);
    keep(back.rooms);
    profile_free(seated->profile);

    back = (struct rooms_job){ .today = TODAY };
    ck_assert_int_eq(ask(QUERY_RESTORE_ROOMS, &back), JOB_DONE);
    ck_assert_uint_eq(back.room_count, 0);
    ck_assert_int_eq(peek("SELECT count(*) FROM saved_seats"), 0);
}

MEMORY_TEST(only_a_race_that_never_ended_is_lost)
{
    struct race_mark marks[] = { { .token = "ended" }, { .token = "running" } };
    ask(QUERY_MARK_RACE, &(struct mark_race_job){ .race = 1, .marks = &marks[0], .mark_count = 1 });
    ask(QUERY_MARK_RACE, &(struct mark_race_job){ .race = 2, .marks = &marks[1], .mark_count = 1 });
    ask(QUERY_MARK_RACE, &(struct mark_race_job){ .race = 1 });
    struct rooms_job back = { 0 };
    ck_assert_int_eq(ask(QUERY_RESTORE_ROOMS, &back), JOB_DONE);
    ck_assert_uint_eq(back.lost_count, 1);
    ck_assert_str_eq(back.lost[0].token, "running");
    free(back.lost);
}

DISK_TEST(backup_is_whole_private_and_overwrites_nothing)
{
    save(run_of(make_account("ann"), "hanoi-3", 7, 1));
    struct backup_job backup = { 0 };
    snprintf(backup.path, sizeof backup.path, "%s/it's a copy", folder);
    ck_assert_int_eq(ask(QUERY_BACK_UP, &backup), JOB_DONE);
    ck_assert_int_eq(ask(QUERY_BACK_UP, &backup), JOB_FAILED);
    ck_assert_str_eq(backup.cause, "File exists");

    struct stat status;
    ck_assert_int_eq(stat(backup.path, &status), 0);
    ck_assert_uint_eq(status.st_mode & 0777, 0600);
    COPY_TEXT(database, backup.path);
    reopen();
    ck_assert_str_eq(board_of("hanoi-3", false), "ann:7");
}
