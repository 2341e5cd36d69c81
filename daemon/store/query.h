/* What the files of queries share. Each runs some of the core's jobs, a function to a job; the
 * table in store.c says which. */
#ifndef RR_STORE_QUERY_H
#define RR_STORE_QUERY_H
#include "daemon/core/records/account_jobs.h"
#include "daemon/core/records/board_jobs.h"
#include "daemon/core/records/club_jobs.h"
#include "daemon/store/sql.h"
#include "protocol/engine/code.h"

enum {
    SECONDS_A_DAY = 86400,
    SLICE_ROWS = 100, /* a long task does this many in one job, so that saves need not wait */
};

/* Runs one job inside a transaction. Unless it returns JOB_DONE with no error, all is undone. */
typedef enum job_status query_handler(struct store *store, struct job *job);

/* Runs that count, and those that anyone may see. Both repeat the conditions of partial indexes,
 * which is how SQLite knows to use them. */
#define COUNTED " NOT r.practice AND NOT r.struck "
#define LISTED COUNTED "AND NOT r.unlisted "
/* A puzzle's code as boards and runs are looked up by it. Lasts until the end of the enclosing
 * block. */
#define FILED(code) code_key(code, (char[PUZZLE_CODE_SIZE]){ 0 })
/* What a run is ranked by, lowest first, and what its `moves` column holds. */
#define SCORE_OF(run) INT((run)->seconds > 0 ? -(int64_t)(run)->moves : (int64_t)(run)->moves)
#define DAY_OF(seconds) ((int32_t)((seconds) / SECONDS_A_DAY))
/* In SQL. Day 0 was a Thursday. */
#define MONDAY_OF(day) "(" day " - (" day " + 3) % 7)"
/* A club that was last used before then is forgotten. */
#define LAPSED_BEFORE(now) ((now) - (int64_t)CLUB_DAYS * SECONDS_A_DAY)
#define STYLE_VALUES(style) \
    TEXT(lang_code((style).lang)), INT((style).brief), INT((style).ascii), INT((style).mono)

/* Ends a SELECT's columns with an account and a guest, as they are by now: a guest who has signed
 * in is that account, and a deleted account gives no row. */
#define PRESENT_OWNER(account, guest)                                                       \
    " who, iif(who = 0, " guest ", 0) FROM (SELECT iif(" account ", " account ", coalesce(" \
    "(SELECT account FROM adoptions WHERE guest = " guest "), 0)) AS who)"                  \
    " WHERE who = 0 OR EXISTS (SELECT 1 FROM accounts WHERE id = who)"
#endif
