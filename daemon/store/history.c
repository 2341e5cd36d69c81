#include "daemon/store/history.h"

#include "daemon/store/ratings.h"
#include "daemon/store/row.h"

/* How many of a player's newest runs or ranks are looked through for records to show. */
enum { RECORD_DEPTH = 1000 };

/* A page is picked from an index alone, and only its own rows are read. */
#define PAGE_OF(picking, order)                                                        \
    "SELECT" RUN_COLUMNS "FROM runs r WHERE r.seq IN (SELECT seq FROM runs r " picking \
    " ORDER BY " order " LIMIT ?1 OFFSET ?2) ORDER BY " order

enum job_status history_list_runs(struct store *store, struct job *job)
{
    static const char *const lists[] = {
        [LIST_RECENT] = PAGE_OF("INDEXED BY runs_recent WHERE" LISTED, "seq DESC"),
        [LIST_OWN] = PAGE_OF("WHERE account = ?3 AND guest = ?4 AND" COUNTED, "seq DESC"),
        [LIST_PLAYER] = PAGE_OF(
            "INDEXED BY runs_by_owner WHERE account = ?3 AND guest = ?4 AND" LISTED, "seq DESC"),
        [LIST_NAME] = PAGE_OF(
            "INDEXED BY runs_by_guest_name WHERE key = ?5 AND account = 0 AND" LISTED, "seq DESC"),
        [LIST_BEST] = PAGE_OF("INDEXED BY runs_best WHERE code = ?6 AND" LISTED,
                              "(assisted OR robot), moves, ms, seq"),
    };
    struct list_runs_job *const list = (struct list_runs_job *)job;
    const bool bounded = list->list != LIST_OWN && list->list != LIST_PLAYER;
    if (bounded && list->page.skip >= LIST_DEPTH)
        return JOB_DONE;
    struct rows rows =
        sql_query(store, lists[list->list],
                  VALUES(INT(list->page.size + 1), INT(list->page.skip), INT(list->owner.account),
                         INT(list->owner.guest), TEXT(list->key), TEXT(FILED(list->code))));
    list->page.more = row_collect_runs(&rows, list->page.size, &list->runs, &list->run_count) &&
                      (!bounded || list->page.skip + list->page.size < LIST_DEPTH);
    return JOB_DONE;
}

struct streak history_streak(struct store *store, struct owner owner, int32_t today)
{
    /* A sprint counts once it has scored. Testing the kind first spares reading the other rows. */
    struct rows rows = sql_query(store,
                                 "SELECT day FROM runs INDEXED BY runs_first WHERE first_attempt"
                                 " AND account = ? AND guest = ? AND (kind <> ? OR moves <> 0)"
                                 " ORDER BY day",
                                 VALUES(INT(owner.account), INT(owner.guest), INT(DAILY_SPRINT)));
    struct streak streak = { 0 };
    int64_t last = INT32_MIN;
    while (sql_next(&rows)) {
        const int64_t day = row_signed(&rows);
        if (day != last)
            streak.current = day == last + 1 ? streak.current + 1 : 1;
        if (streak.current > streak.best)
            streak.best = streak.current;
        if (day != last && day == today - 2)
            streak.mended = streak.current + 1;
        else if (day != last && streak.mended > 0)
            streak.mended = day == today - 1 ? 0 : streak.mended + 1;
        streak.dailies++;
        last = day;
    }
    if (last < today - 1)
        streak.current = 0;
    return streak;
}

int64_t history_best_sprint(struct store *store, struct owner owner, enum family family, bool apart,
                            struct run *run)
{
    struct rows rows =
        sql_query(store,
                  "SELECT r.seq," RUN_COLUMNS "FROM runs r INDEXED BY runs_fresh"
                  " WHERE fresh AND NOT struck AND account = ? AND guest = ? AND family = ?"
                  " AND (assisted OR robot) = ? ORDER BY moves, ms LIMIT 1",
                  VALUES(INT(owner.account), INT(owner.guest), INT(family), INT(apart)));
    if (!sql_next(&rows))
        return 0;
    const int64_t seq = row_signed(&rows);
    row_run(&rows, run);
    sql_end(&rows);
    return seq;
}

static void load_sprints(struct store *store, struct stats_job *stats)
{
    for (enum family family = 0; family < FAMILY_COUNT; family++) {
        struct run *const best = &stats->sprints[stats->sprint_count];
        stats->sprint_count += history_best_sprint(store, stats->owner, family, false, best) != 0 ||
                               history_best_sprint(store, stats->owner, family, true, best) != 0;
    }
}

static void load_records(struct store *store, struct stats_job *stats)
{
    /* An account's records are its places on boards. A guest has none, so theirs are worked out. */
    static const char of_account[] =
        "SELECT" RUN_COLUMNS "FROM (SELECT run, board FROM ranks WHERE account = ?1"
        " ORDER BY run DESC LIMIT ?4) p CROSS JOIN boards b ON b.id = p.board"
        " CROSS JOIN runs r ON r.seq = p.run WHERE b.code = r.code AND r.seconds = 0"
        " AND (?3 OR NOT r.unlisted)"
        " AND NOT (b.apart AND EXISTS (SELECT 1 FROM ranks WHERE account = ?1 AND board ="
        " (SELECT id FROM boards WHERE code = b.code AND apart = 0))) ORDER BY p.run DESC LIMIT ?5";
    static const char of_guest[] =
        "SELECT" RUN_COLUMNS "FROM runs r WHERE r.seq IN (SELECT seq FROM (SELECT seq, row_number()"
        " OVER (PARTITION BY code ORDER BY (assisted OR robot), moves, ms, seq) AS nth FROM"
        " (SELECT seq, code, assisted, robot, moves, ms FROM runs r WHERE account = 0"
        " AND guest = ?2 AND seconds = 0 AND" COUNTED
        "AND (?3 OR NOT unlisted) ORDER BY seq DESC LIMIT ?4))"
        " WHERE nth = 1) ORDER BY r.seq DESC LIMIT ?5";
    struct rows rows =
        sql_query(store, stats->owner.account != 0 ? of_account : of_guest,
                  VALUES(INT(stats->owner.account), INT(stats->owner.guest), INT(stats->own),
                         INT(RECORD_DEPTH), INT(stats->most_records)));
    row_collect_runs(&rows, stats->most_records, &stats->records, &stats->record_count);
}

enum job_status history_stats(struct store *store, struct job *job)
{
    struct stats_job *const stats = (struct stats_job *)job;
    const struct values owner = VALUES(INT(stats->owner.account), INT(stats->owner.guest));
    struct rows rows = sql_query(
        store, "SELECT runs, perfect, races, wins FROM tallies WHERE account = ? AND guest = ?",
        owner);
    while (sql_next(&rows)) {
        stats->runs = row_number(&rows);
        stats->perfect = row_number(&rows);
        stats->races = row_number(&rows);
        stats->wins = row_number(&rows);
    }
    rows = sql_query(
        store, "SELECT family, sum(stars) FROM levels WHERE account = ? GROUP BY family", owner);
    while (sql_next(&rows)) {
        const unsigned family = row_below(&rows, FAMILY_COUNT);
        stats->stars[family] = row_unsigned(&rows);
    }
    stats->streak = history_streak(store, stats->owner, stats->today);
    stats->rating = ratings_of(store, stats->owner.account, stats->now);
    load_records(store, stats);
    load_sprints(store, stats);
    return JOB_DONE;
}
