#include "daemon/store/archive.h"

#include "daemon/store/accounts.h"
#include "daemon/store/clubs.h"
#include "daemon/store/history.h"
#include "daemon/store/honours.h"
#include "daemon/store/members.h"
#include "daemon/store/packing.h"
#include "daemon/store/progress.h"
#include "daemon/store/ranks.h"
#include "daemon/store/ratings.h"
#include "daemon/store/row.h"

#include <sodium.h>

/* tv picks from the first RECENT_CHOICES suitable runs among the newest RECENT_DEPTH. */
enum { RECENT_CHOICES = 40, RECENT_DEPTH = 2000 };

static uint64_t draw_id(void)
{
    uint64_t bits;
    randombytes_buf(&bits, sizeof bits);
    return FIRST_RUN_ID + bits % (FIRST_RACE_ID - FIRST_RUN_ID);
}

/* Sets the run's id, and returns its `seq`. */
static int64_t insert(struct store *store, struct run *run, int64_t club)
{
    struct buffer packed = { 0 };
    const struct value trail = packing_value(store, &run->trail, &packed);
    int inserted = 0;
    while (inserted == 0 && store->error == SQLITE_OK) {
        run->id = draw_id();
        inserted = sql_do(
            store,
            "INSERT INTO runs (id, account, guest, key, name, code, spelling, start, family,"
            " level, stars, minimum, moves, ms, finished, race, place, racers, club, points, daily,"
            " first_attempt, day, kind, assisted, robot, practice, unlisted, seconds, fresh, trail)"
            " VALUES (?,?,?,?,?,?,nullif(?, ?6),?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)"
            " ON CONFLICT (id) DO NOTHING",
            VALUES(INT(run->id), INT(run->account), INT(run->guest), TEXT(run->name.key),
                   TEXT(run->name.shown), TEXT(FILED(run->code)), TEXT(run->code), TEXT(run->start),
                   INT(run->family), INT(run->level), INT(run->stars), INT(run->minimum),
                   SCORE_OF(run), INT(run->ms), INT(run->finished), INT(run->race), INT(run->place),
                   INT(run->racers), INT(club), INT(run->points), INT(run->daily),
                   INT(run->first_attempt), INT(run->day), INT(run->kind), INT(run->assisted),
                   INT(run->robot), INT(run->practice), INT(run->unlisted), INT(run->seconds),
                   INT(run->fresh), trail));
    }
    buffer_free(&packed);
    return sqlite3_last_insert_rowid(store->db);
}

/* Enters an account's run on its board and in its campaign. */
static void credit(struct store *store, const struct run *run, int64_t seq)
{
    if (run->account == 0 || run->practice)
        return;
    ranks_enter(store, run, seq);
    if (run->level != 0)
        progress_enter_level(store, run, seq);
}

enum job_status archive_save_run(struct store *store, struct job *job)
{
    struct run *const given = &((struct save_run_job *)job)->run;
    /* A copy, so that a save which fails can be tried again as it was. */
    struct run run = *given;
    const uint64_t played_as = run.account == 0 ? run.guest : 0;
    if (played_as != 0)
        run.account = (uint64_t)sql_number(store, "SELECT account FROM adoptions WHERE guest = ?",
                                           VALUES(INT(played_as)));
    if (run.account != 0) {
        run.guest = 0;
        if (!accounts_name(store, run.account, &run.name))
            return JOB_NOT_FOUND;
    }
    if (run.first_attempt)
        progress_judge_attempt(store, &run, played_as);
    run.fresh &= run.first_attempt || !run.daily;
    struct run best = { 0 };
    if (run.fresh)
        history_best_sprint(store, (struct owner){ run.account, run.guest }, run.family,
                            run.assisted || run.robot, &best);
    ((struct save_run_job *)job)->best_before = best.moves;
    struct name room = { 0 };
    COPY_TEXT(room.key, run.club);
    const int64_t club =
        room.key[0] != '\0' && !run.practice ? clubs_use(store, &room, run.finished) : 0;
    const int64_t seq = ((struct save_run_job *)job)->seq = insert(store, &run, club);
    credit(store, &run, seq);
    members_note_run(store, &run, club);
    if (run.account != 0 && run.level != 0 && played_as == 0 && !run.practice)
        sql_do(store, "DELETE FROM unfinished WHERE account = ? AND family = ? AND level = ?",
               VALUES(INT(run.account), INT(run.family), INT(run.level)));
    given->id = run.id;
    return JOB_DONE;
}

/* Returns whether there may be more. */
static bool adopt_club_rows(struct store *store, uint64_t guest, uint64_t account)
{
    const struct values values = VALUES(INT(account), INT(guest), INT(SLICE_ROWS));
    sql_do(store, "UPDATE honours SET account = ?, guest = 0 WHERE account = 0 AND guest = ?",
           values);
    return sql_do(store,
                  "UPDATE sheets SET account = ?1, guest = 0 WHERE rowid IN (SELECT rowid"
                  " FROM sheets WHERE account = 0 AND guest = ?2 LIMIT ?3)",
                  values) == SLICE_ROWS;
}

bool archive_adopt(struct store *store, uint64_t guest, uint64_t account, const struct name *name)
{
    for (int moved = 0; moved < SLICE_ROWS; moved++) {
        struct rows rows = sql_query(store,
                                     "SELECT r.seq, r.club, r.struck," RUN_COLUMNS "FROM runs r"
                                     " WHERE r.account = 0 AND r.guest = ? ORDER BY r.seq LIMIT 1",
                                     VALUES(INT(guest)));
        if (!sql_next(&rows))
            return adopt_club_rows(store, guest, account);
        const int64_t seq = row_signed(&rows);
        const int64_t club = row_signed(&rows);
        const bool struck = row_flag(&rows);
        struct run run = { 0 };
        row_run(&rows, &run);
        sql_end(&rows);

        run.account = account;
        run.guest = 0;
        if (run.first_attempt)
            progress_judge_attempt(store, &run, guest);
        run.fresh &= run.first_attempt || !run.daily;
        sql_do(store,
               "UPDATE runs SET account = ?, guest = 0, key = ?, name = ?, first_attempt = ?,"
               " assisted = ?, fresh = ? WHERE seq = ?",
               VALUES(INT(account), TEXT(name->key), TEXT(name->shown), INT(run.first_attempt),
                      INT(run.assisted), INT(run.fresh), INT(seq)));
        if (!struck)
            credit(store, &run, seq);
        members_note_run(store, &run, club);
    }
    return true;
}

enum job_status archive_strike_run(struct store *store, struct job *job)
{
    struct run *const run = &((struct strike_job *)job)->run;
    struct rows rows =
        sql_query(store, "SELECT r.seq, r.club," RUN_COLUMNS "FROM runs r WHERE r.id = ?",
                  VALUES(INT(run->id)));
    if (!sql_next(&rows))
        return JOB_NOT_FOUND;
    const int64_t seq = row_signed(&rows);
    const int64_t club = row_signed(&rows);
    row_run(&rows, run);
    sql_end(&rows);
    if (!sql_do(store, "UPDATE runs SET struck = 1 WHERE seq = ? AND NOT struck", VALUES(INT(seq))))
        return JOB_CONFLICT;
    if (run->account != 0)
        ranks_withdraw(store, run, seq);
    if (run->account != 0 && run->level != 0)
        progress_withdraw_level(store, run, seq);
    ratings_strike(store, run);
    honours_strike(store, run, club);
    sql_do(store,
           "UPDATE sheets SET struck = 1, place = 0"
           " WHERE club = ? AND race = ? AND account = ? AND guest = ?",
           VALUES(INT(club), INT(run->race), INT(run->account), INT(run->guest)));
    return JOB_DONE;
}

/* ---- Loading ---- */

/* Adds the run `seq`, and counts its steps into `*steps`. */
static enum job_status load(struct store *store, struct load_runs_job *job, int64_t seq,
                            size_t *steps)
{
    struct rows rows = sql_query(store, "SELECT" RUN_COLUMNS ", r.trail FROM runs r WHERE seq = ?",
                                 VALUES(INT(seq)));
    if (!sql_next(&rows))
        return JOB_NOT_FOUND;
    struct run *const run = APPEND(store, job->runs, job->run_count);
    if (run == NULL)
        return JOB_FAILED;
    row_run(&rows, run);
    row_trail(&rows, &run->trail);
    sql_end(&rows);
    *steps += run->trail.count;
    return *steps > job->most_steps ? JOB_CONFLICT : JOB_DONE;
}

static enum job_status load_by_id(struct store *store, struct load_runs_job *job)
{
    struct rows rows =
        sql_query(store,
                  job->id < FIRST_RACE_ID
                      ? "SELECT seq FROM runs WHERE id = ?"
                      : "SELECT seq FROM runs WHERE race = ? AND race <> 0 ORDER BY place, seq",
                  VALUES(INT(job->id)));
    size_t steps = 0;
    while (sql_next(&rows)) {
        const enum job_status status = load(store, job, row_signed(&rows), &steps);
        if (status != JOB_DONE)
            return status;
    }
    if (job->run_count == 0)
        return JOB_NOT_FOUND;
    job->race_is_public =
        sql_number(store, "SELECT count(*) FROM runs WHERE race = ? AND race <> 0 AND NOT unlisted",
                   VALUES(INT(job->runs->race))) > 0;
    return JOB_DONE;
}

/* A ghost is the best of the newest runs of a puzzle under one name, so finding it costs little
 * however many there are. */
#define GHOST_AMONG "SELECT seq FROM runs r WHERE seq IN (SELECT seq FROM runs"
#define NEWEST " ORDER BY seq DESC LIMIT 2000) AND" COUNTED
#define BEST_FIRST " r.first_attempt DESC, (r.assisted OR r.robot), r.moves, r.ms, r.seq LIMIT 1"

static const char accounts_ghost[] =
    GHOST_AMONG " INDEXED BY runs_by_name WHERE code = ?1"
                " AND key = (SELECT key FROM accounts WHERE id = ?2)" NEWEST
                " AND account = ?2 ORDER BY" BEST_FIRST;
static const char guests_ghost[] =
    GHOST_AMONG " WHERE account = 0 AND guest = ?3 AND code = ?1" NEWEST " ORDER BY" BEST_FIRST;
/* Many guests may have used one name, so a run from this club or by an account comes first. */
static const char named_ghost[] = GHOST_AMONG
    " INDEXED BY runs_by_name WHERE key = ?4 AND code = ?1" NEWEST
    " AND (NOT unlisted OR (first_attempt AND account <> 0) OR (account = ?2 AND guest = ?3)"
    " OR club = (SELECT id FROM clubs WHERE key = ?5))"
    " ORDER BY account = 0 AND club IS NOT (SELECT id FROM clubs WHERE key = ?5)," BEST_FIRST;

/* The ghost's `seq`, or 0. */
static int64_t find_ghost(struct store *store, const struct load_runs_job *job,
                          const struct ghost_choice *ghost)
{
    if (ghost->id != 0)
        return sql_number(store, "SELECT seq FROM runs WHERE id = ?", VALUES(INT(ghost->id)));

    const struct values values =
        VALUES(TEXT(FILED(job->code)), INT(job->account), INT(job->account != 0 ? 0 : job->guest),
               TEXT(ghost->key), TEXT(job->club));
    if (ghost->own)
        return sql_number(store, job->account != 0 ? accounts_ghost : guests_ghost, values);
    if (ghost->key[0] != '\0')
        return sql_number(store, named_ghost, values);
    return sql_number(store,
                      "SELECT coalesce((SELECT run FROM ranks WHERE board ="
                      " (SELECT id FROM boards WHERE code = ?1 AND apart = 0)"
                      " ORDER BY score, ms, run LIMIT 1),"
                      " (SELECT seq FROM runs r WHERE code = ?1 AND" LISTED
                      "ORDER BY (assisted OR robot), moves, ms LIMIT 1))",
                      values);
}

static enum job_status load_ghosts(struct store *store, struct load_runs_job *job)
{
    enum job_status status = JOB_DONE;
    size_t steps = 0;
    for (size_t i = 0; status == JOB_DONE && i < job->ghost_count; i++)
        status = load(store, job, find_ghost(store, job, &job->ghosts[i]), &steps);
    return status;
}

static enum job_status load_recent(struct store *store, struct load_runs_job *job)
{
    int64_t choices[RECENT_CHOICES];
    size_t count = 0;
    struct rows rows = sql_query(
        store,
        "SELECT seq FROM (SELECT seq, daily, day, moves, ms FROM runs r INDEXED BY runs_recent"
        " WHERE" LISTED "ORDER BY seq DESC LIMIT ?1)"
        " WHERE (NOT daily OR day < ?2 - 1) AND moves BETWEEN 5 AND 200 AND ms < 300000",
        VALUES(INT(RECENT_DEPTH), INT(job->today)));
    while (count < RECENT_CHOICES && sql_next(&rows))
        choices[count++] = row_signed(&rows);
    size_t steps = 0;
    return count > 0 ? load(store, job, choices[job->id % count], &steps) : JOB_NOT_FOUND;
}

enum job_status archive_load_runs(struct store *store, struct job *job)
{
    static enum job_status (*const loaders[])(struct store *, struct load_runs_job *) = {
        [RUNS_BY_ID] = load_by_id, [RUNS_GHOSTS] = load_ghosts, [RUNS_RECENT] = load_recent
    };
    struct load_runs_job *const loading = (struct load_runs_job *)job;
    return loaders[loading->choice](store, loading);
}
