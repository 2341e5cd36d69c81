/* A thin layer over SQLite, for the files of the store only.
 *
 * Failure sticks: after the first error every call does nothing and finds no rows, until the job's
 * runner looks at it and rolls back. So queries read straight through, with no check at each step.
 */
#ifndef RR_SQL_H
#define RR_SQL_H
#include "daemon/store/store.h"

#include <sqlite3.h>

enum { STATEMENT_SLOTS = 512, OPEN_STATEMENTS = 16 };

struct store {
    sqlite3 *db;
    char *path;
    int error; /* the first of this job, or SQLITE_OK */
    char cause[STORE_CAUSE_SIZE];
    int64_t page_bytes;
    uint64_t bytes; /* in use at the last commit */
    bool wants_checkpoint;
    bool wants_scrub;     /* an account is deleted, but the file or the log may still hold it */
    int refused_at_pages; /* the log's length when readers last kept it from restarting; or 0 */
    bool failing;         /* the last batch failed, so the next does not wait long for a lock */
    bool damaged;         /* nothing is written any more */
    struct prepared {
        const char *sql;
        sqlite3_stmt *statement;
    } prepared[STATEMENT_SLOTS];
    sqlite3_stmt *open[OPEN_STATEMENTS]; /* queries that have not reached their end */
    size_t open_count;
};

struct value {
    int type;
    int64_t number; /* or a blob's length */
    const void *bytes;
};

struct values {
    const struct value *items;
    int count;
};

/* Unsigned numbers past 2^63 are stored by their bits, and come back whole. */
#define INT(n) ((struct value){ SQLITE_INTEGER, (int64_t)(n), NULL })
#define TEXT(text) ((struct value){ SQLITE_TEXT, 0, text })
#define BLOB(bytes, length) ((struct value){ SQLITE_BLOB, (int64_t)(length), bytes })
/* For ?1, ?2 and so on. Borrowed until the statement ends. */
#define VALUES(...)                            \
    ((struct values){                          \
        (const struct value[]){ __VA_ARGS__ }, \
        (int)(sizeof((const struct value[]){ __VA_ARGS__ }) / sizeof(struct value)) })
#define NO_VALUES ((struct values){ NULL, 0 })

/* A query's rows, whose columns row.h reads. */
struct rows {
    struct store *store;
    sqlite3_stmt *statement;
    int column;
};

/* `sql` must be a literal: its address is the key under which it stays prepared. */
struct rows sql_query(struct store *store, const char *sql, struct values values);
/* Returns the number of rows changed. */
int sql_do(struct store *store, const char *sql, struct values values);
/* The first column of the first row; 0 if there is none. */
int64_t sql_number(struct store *store, const char *sql, struct values values);

/* Moves to the next row. False, with the query ended, if there is none. */
bool sql_next(struct rows *rows);
/* For a query left before its end. The job's end does it too. */
void sql_end(struct rows *rows);

/* Adds a zeroed item to the malloc'd array that `array` points to, and returns it. NULL, with the
 * job failed, when memory runs out. */
void *sql_append(struct store *store, void *array, size_t *count, size_t size);
#define APPEND(store, array, count) sql_append(store, &(array), &(count), sizeof *(array))

/* With a NULL cause, SQLite's own is taken. */
void sql_fail(struct store *store, int error, const char *cause);
/* Closes what a job left open, and returns and clears its error. */
int sql_settle(struct store *store);
/* Drops the prepared statements, as closing the connection needs. */
void sql_forget(struct store *store);
#endif
