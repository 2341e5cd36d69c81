#include "daemon/store/progress.h"

#include "daemon/store/accounts.h"
#include "daemon/store/packing.h"
#include "daemon/store/ranks.h"
#include "daemon/store/row.h"

#include <stdlib.h>

/* ---- First attempts ---- */

/* The account's own save goes on from what is stored; a guest's counts only where nothing was
 * begun. Either way assistance sticks to an attempt that is not over. */
static void save_attempt(struct store *store, uint64_t account, const struct attempt *attempt,
                         uint64_t guest)
{
    struct buffer packed = { 0 };
    const struct values values =
        VALUES(INT(account), INT(attempt->day), INT(attempt->kind), INT(attempt->assisted),
               INT(attempt->state), INT(attempt->began_ms), INT(guest),
               packing_value(store, &attempt->trail, &packed));
    sql_do(store,
           "INSERT INTO attempts VALUES (?1, ?2, ?3, 0, ?4, 0, 0, x'')"
           " ON CONFLICT DO UPDATE SET assisted = 1 WHERE ?4 AND state <> 2",
           values);
    sql_do(store,
           "UPDATE attempts SET guest = iif(state = 0, ?7, guest), state = ?5, began_ms = ?6,"
           " trail = ?8 WHERE account = ?1 AND day = ?2 AND kind = ?3 AND ?5 <> 0"
           " AND (state = 0 OR (state = 1 AND ?7 = 0))",
           values);
    buffer_free(&packed);
}

enum job_status progress_save_attempt(struct store *store, struct job *job)
{
    const struct save_attempt_job *const save = (struct save_attempt_job *)job;
    struct name name;
    if (!accounts_name(store, save->account, &name))
        return JOB_NOT_FOUND;
    save_attempt(store, save->account, &save->attempt, 0);
    return JOB_DONE;
}

void progress_judge_attempt(struct store *store, struct run *run, uint64_t played_as)
{
    const struct values values = VALUES(INT(run->account), INT(run->day), INT(run->kind),
                                        INT(run->guest), INT(played_as), INT(run->assisted));
    if (sql_number(store,
                   "SELECT 1 FROM runs WHERE first_attempt AND account = ?1 AND guest = ?4"
                   " AND day = ?2 AND kind = ?3",
                   values)) {
        run->first_attempt = false;
        return;
    }
    if (run->account == 0)
        return;
    struct rows rows = sql_query(store,
                                 "SELECT state <> 0 AND ?5 <> 0 AND guest <> ?5, assisted"
                                 " FROM attempts WHERE account = ?1 AND day = ?2 AND kind = ?3",
                                 values);
    while (sql_next(&rows)) {
        const bool began_earlier = row_flag(&rows);
        run->first_attempt = !began_earlier;
        /* The core knows all about an account's own run, but judged a guest's without this. */
        if (run->first_attempt && played_as != 0 && row_flag(&rows))
            run->assisted = true;
    }
    if (run->first_attempt)
        sql_do(store,
               "INSERT INTO attempts VALUES (?1, ?2, ?3, 2, ?6, 0, ?5, x'')"
               " ON CONFLICT DO UPDATE SET state = 2, assisted = assisted OR ?6, trail = x''",
               values);
}

/* ---- Levels ---- */

void progress_enter_level(struct store *store, const struct run *run, int64_t seq)
{
    const int improved = sql_do(
        store,
        "INSERT INTO levels VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE"
        " SET stars = max(stars, ?4), fair_stars = max(fair_stars, ?5), moves = min(moves, ?6)"
        " WHERE ?4 > stars OR ?5 > fair_stars OR ?6 < moves",
        VALUES(INT(run->account), INT(run->family), INT(run->level), INT(run->stars),
               INT(run->robot ? 0 : run->stars), INT(run->moves)));
    if (improved && run->family == FAMILY_DEFAULT)
        ranks_enter_campaign(store, run->account, seq);
}

void progress_withdraw_level(struct store *store, const struct run *run, int64_t seq)
{
    sql_do(store,
           "UPDATE levels SET fair_stars = (SELECT coalesce(max(r.stars), 0) FROM runs r"
           " INDEXED BY runs_by_name WHERE r.key = ?4 AND r.code = ?5 AND r.account = ?1"
           " AND r.level = ?3 AND NOT r.robot AND" COUNTED ")"
           " WHERE account = ?1 AND family = ?2 AND level = ?3",
           VALUES(INT(run->account), INT(run->family), INT(run->level), TEXT(run->name.key),
                  TEXT(run->code)));
    ranks_enter_campaign(store, run->account, seq);
}

static void save_unfinished(struct store *store, uint64_t account,
                            const struct unfinished_level *unfinished, bool replace)
{
    struct buffer packed = { 0 };
    sql_do(store,
           "INSERT INTO unfinished VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE"
           " SET family = ?2, level = ?3, hinted = ?4, trail = ?5 WHERE ?6",
           VALUES(INT(account), INT(unfinished->family), INT(unfinished->level),
                  INT(unfinished->hinted), packing_value(store, &unfinished->trail, &packed),
                  INT(replace)));
    buffer_free(&packed);
}

enum job_status progress_save_level(struct store *store, struct job *job)
{
    const struct save_level_job *const save = (struct save_level_job *)job;
    struct name name;
    if (!accounts_name(store, save->account, &name))
        return JOB_NOT_FOUND;
    if (save->unfinished.level == 0)
        sql_do(store, "DELETE FROM unfinished WHERE account = ?", VALUES(INT(save->account)));
    else
        save_unfinished(store, save->account, &save->unfinished, true);
    return JOB_DONE;
}

/* ---- Whole profiles ---- */

void progress_adopt(struct store *store, const struct profile *earned, uint64_t guest,
                    uint64_t account)
{
    for (size_t day = 0; day < COUNT(earned->attempts); day++) {
        for (size_t kind = 0; kind < DAILY_KINDS; kind++) {
            const struct attempt *const attempt = &earned->attempts[day][kind];
            if (attempt->state != ATTEMPT_NONE || attempt->assisted)
                save_attempt(store, account, attempt, guest);
        }
    }
    if (earned->unfinished.level != 0)
        save_unfinished(store, account, &earned->unfinished, false);
}

static void load_levels(struct rows *rows, struct profile *profile)
{
    while (sql_next(rows)) {
        const unsigned family = row_below(rows, FAMILY_COUNT);
        const unsigned index = row_below(rows, FAMILY_MAX_LEVELS);
        profile->stars[family][index] = (uint8_t)row_unsigned(rows);
        profile->best_moves[family][index] = row_unsigned(rows);
    }
}

static void load_attempts(struct rows *rows, struct profile *profile)
{
    while (sql_next(rows)) {
        const unsigned day = row_unsigned(rows);
        const unsigned kind = row_below(rows, DAILY_KINDS);
        struct attempt *const attempt = &profile->attempts[day % COUNT(profile->attempts)][kind];
        attempt->day = (int32_t)day;
        attempt->kind = (uint8_t)kind;
        attempt->state = (enum attempt_state)row_below(rows, ATTEMPT_DONE + 1);
        attempt->assisted = attempt->mark_stored = row_flag(rows);
        attempt->began_ms = row_signed(rows);
        row_trail(rows, &attempt->trail);
    }
}

void progress_load(struct store *store, struct owner owner, int32_t today, struct profile **out)
{
    struct profile *const profile = *out = calloc(1, sizeof *profile);
    if (profile == NULL) {
        sql_fail(store, SQLITE_NOMEM, "out of memory");
        return;
    }
    const struct values values = VALUES(INT(owner.account), INT(owner.guest), INT(today));
    struct rows rows = sql_query(
        store,
        owner.account != 0
            ? "SELECT family, level - 1, stars, moves FROM levels WHERE account = ?1"
            : "SELECT family, level - 1, max(stars), min(moves) FROM runs WHERE account = 0"
              " AND guest = ?2 AND level <> 0 AND NOT practice GROUP BY family, level",
        values);
    load_levels(&rows, profile);

    rows = sql_query(store,
                     owner.account != 0
                         ? "SELECT day, kind, state, assisted, began_ms, trail FROM attempts"
                           " WHERE account = ?1 AND day BETWEEN ?3 - 1 AND ?3"
                         : "SELECT day, kind, 2, assisted, finished * 1000 - ms, x'' FROM runs"
                           " WHERE first_attempt AND account = 0 AND guest = ?2"
                           " AND day BETWEEN ?3 - 1 AND ?3",
                     values);
    load_attempts(&rows, profile);

    rows = sql_query(store, "SELECT family, level, hinted, trail FROM unfinished WHERE account = ?",
                     values);
    while (sql_next(&rows)) {
        profile->unfinished.family = (enum family)row_below(&rows, FAMILY_COUNT);
        profile->unfinished.level = (uint8_t)row_below(&rows, FAMILY_MAX_LEVELS + 1);
        profile->unfinished.hinted = row_flag(&rows);
        row_trail(&rows, &profile->unfinished.trail);
    }
}
