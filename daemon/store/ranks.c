#include "daemon/store/ranks.h"

#include "daemon/store/history.h"
#include "daemon/store/row.h"
#include "protocol/engine/sprint.h"

#include <stdlib.h>
#include <string.h>

struct board {
    int64_t id; /* 0 while nobody is on it */
    uint64_t size;
};

/* Lower is better, column by column. Equals share a rank, and are listed as they came. */
struct standing {
    int64_t score;
    int64_t ms;
};

static struct board board_find(struct store *store, const char *code, bool apart)
{
    struct board board = { 0 };
    struct rows rows = sql_query(store, "SELECT id, size FROM boards WHERE code = ? AND apart = ?",
                                 VALUES(TEXT(FILED(code)), INT(apart)));
    if (sql_next(&rows)) {
        board.id = row_signed(&rows);
        board.size = row_number(&rows);
    }
    sql_end(&rows);
    return board;
}

static int64_t board_make(struct store *store, const char *code, bool apart)
{
    const struct board board = board_find(store, code, apart);
    if (board.id != 0)
        return board.id;
    sql_do(store, "INSERT INTO boards (code, apart) VALUES (?, ?)",
           VALUES(TEXT(FILED(code)), INT(apart)));
    return sqlite3_last_insert_rowid(store->db);
}

static uint64_t rank_of(struct store *store, int64_t board, struct standing standing)
{
    /* Plain ranges, so that each row is counted straight off the index. */
    return (uint64_t)sql_number(
        store,
        "SELECT 1 + (SELECT count(*) FROM ranks WHERE board = ?1 AND score < ?2)"
        " + (SELECT count(*) FROM ranks WHERE board = ?1 AND score = ?2 AND ms < ?3)",
        VALUES(INT(board), INT(standing.score), INT(standing.ms)));
}

static struct standing row_standing(struct rows *rows)
{
    struct standing standing;
    standing.score = row_signed(rows);
    standing.ms = row_signed(rows);
    return standing;
}

static void enter(struct store *store, const char *code, const struct run *run, int64_t seq)
{
    const int64_t board = board_make(store, code, run->assisted || run->robot);
    sql_do(store,
           "INSERT INTO ranks VALUES (?, ?, ?, ?, ?) ON CONFLICT (account, board) DO UPDATE"
           " SET score = excluded.score, ms = excluded.ms, run = excluded.run"
           " WHERE (excluded.score, excluded.ms) < (score, ms)",
           VALUES(INT(board), SCORE_OF(run), INT(run->ms), INT(seq), INT(run->account)));
}

void ranks_enter(struct store *store, const struct run *run, int64_t seq)
{
    char code[PUZZLE_CODE_SIZE];
    if (run->daily && !run->first_attempt)
        return;
    enter(store, run->code, run, seq);
    if (run->fresh)
        enter(store, sprint_bests_code(run->family, code), run, seq);
}

static void set_stars(struct store *store, bool apart, uint64_t account, int64_t stars, int64_t seq)
{
    if (stars == 0) {
        sql_do(store, "DELETE FROM ranks WHERE account = ? AND board = ?",
               VALUES(INT(account), INT(board_find(store, CAMPAIGN_BOARD, apart).id)));
        return;
    }
    sql_do(
        store,
        "INSERT INTO ranks VALUES (?, ?, 0, ?, ?) ON CONFLICT (account, board) DO UPDATE"
        " SET score = excluded.score, run = excluded.run WHERE excluded.score <> score",
        VALUES(INT(board_make(store, CAMPAIGN_BOARD, apart)), INT(-stars), INT(seq), INT(account)));
}

void ranks_enter_campaign(struct store *store, uint64_t account, int64_t seq)
{
    struct rows rows = sql_query(
        store, "SELECT sum(stars), sum(fair_stars) FROM levels WHERE account = ? AND family = ?",
        VALUES(INT(account), INT(FAMILY_DEFAULT)));
    if (!sql_next(&rows))
        return;
    const int64_t stars = row_signed(&rows);
    const int64_t fair_stars = row_signed(&rows);
    sql_end(&rows);
    set_stars(store, false, account, fair_stars, seq);
    set_stars(store, true, account, stars > fair_stars ? stars : 0, seq);
}

/* Whether the run was on that board. */
static bool take_off(struct store *store, const char *code, const struct run *run, int64_t seq)
{
    const int64_t board = board_find(store, code, run->assisted || run->robot).id;
    return sql_do(store, "DELETE FROM ranks WHERE account = ? AND board = ? AND run = ?",
                  VALUES(INT(run->account), INT(board), INT(seq))) > 0;
}

static void withdraw_best(struct store *store, const struct run *run, int64_t seq)
{
    char code[PUZZLE_CODE_SIZE];
    struct run next = { 0 };
    if (!take_off(store, sprint_bests_code(run->family, code), run, seq))
        return;
    const int64_t next_seq = history_best_sprint(store, (struct owner){ .account = run->account },
                                                 run->family, run->assisted || run->robot, &next);
    if (next_seq != 0)
        enter(store, code, &next, next_seq);
}

void ranks_withdraw(struct store *store, const struct run *run, int64_t seq)
{
    const bool apart = run->assisted || run->robot;
    if (run->fresh)
        withdraw_best(store, run, seq);
    if (!take_off(store, run->code, run, seq))
        return;
    struct rows rows = sql_query(
        store,
        "SELECT r.seq," RUN_COLUMNS "FROM runs r INDEXED BY runs_by_name"
        " WHERE r.key = ? AND r.code = ? AND r.account = ? AND (r.assisted OR r.robot) = ?"
        " AND" COUNTED "ORDER BY r.moves, r.ms, r.seq LIMIT 1",
        VALUES(TEXT(run->name.key), TEXT(FILED(run->code)), INT(run->account), INT(apart)));
    if (!sql_next(&rows))
        return;
    const int64_t next_seq = row_signed(&rows);
    struct run next = { 0 };
    row_run(&rows, &next);
    sql_end(&rows);
    ranks_enter(store, &next, next_seq);
}

/* The rows that are skipped are never joined. */
#define PAGE_BY(order)                                                                           \
    "SELECT p.score, p.ms," RUN_COLUMNS "FROM (SELECT score, ms, run FROM ranks WHERE board = ?" \
    " ORDER BY " order " LIMIT ? OFFSET ?) p CROSS JOIN runs r ON r.seq = p.run"                 \
    " ORDER BY p.score, p.ms, p.run"

static void load_page(struct store *store, struct top_job *top, struct board board)
{
    const bool campaign = strcmp(top->code, CAMPAIGN_BOARD) == 0;
    const uint64_t before = top->page.skip;
    const uint64_t size =
        board.size - before < top->page.size ? board.size - before : top->page.size;
    const uint64_t after = board.size - before - size;
    /* From whichever end is nearer. */
    struct rows rows = sql_query(
        store,
        before <= after ? PAGE_BY("score, ms, run") : PAGE_BY("score DESC, ms DESC, run DESC"),
        VALUES(INT(board.id), INT(size), INT(before <= after ? before : after)));
    struct standing above = { 0 };
    while (sql_next(&rows)) {
        struct board_row *const row = APPEND(store, top->rows, top->row_count);
        if (row == NULL)
            return;
        const struct standing own = row_standing(&rows);
        row_run(&rows, &row->run);
        row->stars = campaign ? (unsigned)-own.score : 0;
        if (top->row_count == 1)
            row->rank = rank_of(store, board.id, own);
        else
            row->rank = own.score == above.score && own.ms == above.ms ? row[-1].rank
                                                                       : before + top->row_count;
        if (row->run.account == top->account)
            top->rank = row->rank;
        above = own;
    }
}

enum job_status ranks_top(struct store *store, struct job *job)
{
    struct top_job *const top = (struct top_job *)job;
    const struct board board = board_find(store, top->code, top->apart);
    top->count = board.size;
    top->count_apart = board_find(store, top->code, true).size;
    if (top->page.skip < board.size)
        load_page(store, top, board);
    top->page.more = top->page.skip + top->row_count < board.size;
    if (top->rank != 0)
        return JOB_DONE;
    struct rows rows =
        sql_query(store, "SELECT score, ms FROM ranks WHERE account = ? AND board = ?",
                  VALUES(INT(top->account), INT(board.id)));
    if (sql_next(&rows))
        top->rank = rank_of(store, board.id, row_standing(&rows));
    return JOB_DONE;
}

#define DAY_COLUMNS "SELECT moves, ms, id, assisted OR robot, first_attempt AND NOT struck"

static void load_day(struct store *store, const struct days_job *job, struct day_result *day)
{
    const struct values values =
        VALUES(INT(job->owner.account), INT(job->owner.guest), INT(day->day), INT(day->kind),
               TEXT(job->key), TEXT(day->code));
    struct rows rows = sql_query(store,
                                 DAY_COLUMNS " FROM runs WHERE first_attempt AND account = ?1"
                                             " AND guest = ?2 AND day = ?3 AND kind = ?4",
                                 values);
    bool found = sql_next(&rows);
    if (!found) {
        rows = sql_query(store,
                         DAY_COLUMNS " FROM runs r INDEXED BY runs_by_name WHERE key = ?5"
                                     " AND code = ?6 AND account = ?1 AND guest = ?2 AND" COUNTED
                                     "ORDER BY moves, ms LIMIT 1",
                         values);
        found = sql_next(&rows);
    }
    struct standing standing = { 0 };
    if (found) {
        standing = row_standing(&rows);
        day->moves = (uint64_t)llabs(standing.score);
        day->ms = (uint64_t)standing.ms;
        day->run = row_number(&rows);
        day->apart = row_flag(&rows);
        day->first_attempt = row_flag(&rows);
        sql_end(&rows);
    }
    const struct board board = board_find(store, day->code, day->first_attempt && day->apart);
    day->count = board.size;
    if (day->first_attempt && job->with_ranks)
        day->rank = rank_of(store, board.id, standing);
}

enum job_status ranks_days(struct store *store, struct job *job)
{
    struct days_job *const days = (struct days_job *)job;
    for (size_t i = 0; i < days->day_count; i++)
        load_day(store, days, &days->days[i]);
    days->streak = history_streak(store, days->owner, days->today);
    return JOB_DONE;
}
