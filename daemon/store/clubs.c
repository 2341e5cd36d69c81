#include "daemon/store/clubs.h"

#include "daemon/store/honours.h"
#include "daemon/store/members.h"
#include "daemon/store/row.h"

int64_t clubs_use(struct store *store, const struct name *name, int64_t now)
{
    struct rows rows =
        sql_query(store, "SELECT id, used FROM clubs WHERE key = ?", VALUES(TEXT(name->key)));
    if (sql_next(&rows)) {
        const int64_t id = row_signed(&rows);
        const int64_t used = row_signed(&rows);
        sql_end(&rows);
        if (used >= LAPSED_BEFORE(now)) {
            sql_do(store,
                   "UPDATE clubs SET used = max(used, ?1), name = coalesce(name, nullif(?2, ''))"
                   " WHERE id = ?3 AND (used < ?1 OR name IS NULL)",
                   VALUES(INT(now), TEXT(name->shown), INT(id)));
            return id;
        }
        sql_do(store, "UPDATE clubs SET key = NULL WHERE id = ?", VALUES(INT(id)));
    }
    sql_do(
        store, "INSERT INTO clubs (key, name, used, crowned) VALUES (?, nullif(?, ''), ?, ?)",
        VALUES(TEXT(name->key), TEXT(name->shown), INT(now), INT(league_monday(DAY_OF(now) - 1))));
    return sqlite3_last_insert_rowid(store->db);
}

enum job_status clubs_save(struct store *store, struct job *job)
{
    const struct club_job *const club = (struct club_job *)job;
    const int64_t id = clubs_use(store, &club->name, club->now);
    if (club->claims)
        sql_do(store,
               "UPDATE clubs SET owner = ?2 WHERE id = ?1 AND owner = 0"
               " AND EXISTS (SELECT 1 FROM accounts WHERE id = ?2)",
               VALUES(INT(id), INT(club->asker)));
    if (club->keeps_listing && club->keeps_password)
        return JOB_DONE;
    const int changed =
        sql_do(store,
               "UPDATE clubs SET unlisted = iif(?, unlisted, ?), password = iif(?, password, ?)"
               " WHERE id = ? AND (NOT ? OR password = '') AND owner IN (0, ?)",
               VALUES(INT(club->keeps_listing), INT(club->unlisted), INT(club->keeps_password),
                      TEXT(club->password), INT(id), INT(club->if_unlocked), INT(club->asker)));
    return changed ? JOB_DONE : JOB_CONFLICT;
}

enum job_status clubs_unlock(struct store *store, struct job *job)
{
    return sql_do(store, "UPDATE clubs SET password = '' WHERE key = ? AND password <> ''",
                  VALUES(TEXT(((struct club_job *)job)->name.key)))
               ? JOB_DONE
               : JOB_NOT_FOUND;
}

int64_t clubs_find(struct store *store, struct club_job *club)
{
    struct rows rows = sql_query(store,
                                 "SELECT id, unlisted, password, coalesce(name, key), owner,"
                                 " (SELECT name FROM accounts WHERE id = owner) FROM clubs"
                                 " WHERE key = ? AND used >= ?",
                                 VALUES(TEXT(club->name.key), INT(LAPSED_BEFORE(club->now))));
    if (!sql_next(&rows))
        return 0;
    const int64_t id = row_signed(&rows);
    club->unlisted = row_flag(&rows);
    ROW_TEXT(&rows, club->password);
    ROW_TEXT(&rows, club->name.shown);
    club->owner = row_number(&rows);
    ROW_TEXT(&rows, club->owner_name);
    sql_end(&rows);
    return id;
}

enum job_status clubs_load(struct store *store, struct job *job)
{
    struct club_job *const club = (struct club_job *)job;
    const int64_t id = clubs_find(store, club);
    if (id == 0)
        return JOB_NOT_FOUND;
    const int32_t today = DAY_OF(club->now);
    const int32_t week = club->week != 0 ? club->week : league_monday(today);
    const int32_t first_day = club->week == 0 && week == today ? today - 1 : week;
    club->is_member =
        sql_number(store, "SELECT 1 FROM members WHERE club = ? AND account = ? AND until = 0",
                   VALUES(INT(id), INT(club->asker)));
    members_load_league(store, id, first_day, week + WEEK_DAYS - 1, &club->league);
    honours_load(store, id, CLUB_CHAMPIONS, &club->champions, &club->champion_count);

    const struct values values =
        VALUES(INT(id), INT(CLUB_ROWS), INT(club->now - club->now % SECONDS_A_DAY));
    /* On a busy day the dailies are kept, and then the newest. */
    struct rows rows =
        sql_query(store,
                  "SELECT" RUN_COLUMNS "FROM runs r WHERE r.seq IN (SELECT min(seq) FROM runs r"
                  " WHERE club = ?1 AND club <> 0 AND finished >= ?3 AND" COUNTED
                  "GROUP BY code, key ORDER BY max(daily) DESC, min(seq) DESC LIMIT ?2)"
                  " ORDER BY r.code, r.moves, r.ms, r.seq",
                  values);
    row_collect_runs(&rows, CLUB_ROWS, &club->runs, &club->run_count);

    rows = sql_query(store,
                     "SELECT key, name, score, races FROM club_scores WHERE club = ?1"
                     " ORDER BY score DESC, races, key LIMIT ?2",
                     values);
    while (sql_next(&rows)) {
        struct club_score *const score = APPEND(store, club->scores, club->score_count);
        if (score == NULL)
            return JOB_FAILED;
        row_name(&rows, &score->name);
        score->score = row_unsigned(&rows);
        score->races = row_unsigned(&rows);
    }
    return JOB_DONE;
}
