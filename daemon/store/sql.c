#include "daemon/store/sql.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void sql_fail(struct store *store, int error, const char *cause)
{
    if (store->error != SQLITE_OK)
        return;
    store->error = error;
    const int system_error = sqlite3_system_errno(store->db);
    if (cause != NULL)
        COPY_TEXT(store->cause, cause);
    else if ((error == SQLITE_IOERR || error == SQLITE_CANTOPEN) && system_error != 0)
        snprintf(store->cause, sizeof store->cause, "%s (%s)", sqlite3_errmsg(store->db),
                 strerror(system_error));
    else
        COPY_TEXT(store->cause, sqlite3_errmsg(store->db));
}

static sqlite3_stmt *prepare(struct store *store, const char *sql)
{
    size_t slot = (uintptr_t)sql / sizeof(void *) % STATEMENT_SLOTS;
    for (size_t tried = 0; store->prepared[slot].sql != NULL; tried++) {
        if (store->prepared[slot].sql == sql)
            return store->prepared[slot].statement;
        assert(tried < STATEMENT_SLOTS);
        slot = (slot + 1) % STATEMENT_SLOTS;
    }
    sqlite3_stmt *statement = NULL;
    const int result =
        sqlite3_prepare_v3(store->db, sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, NULL);
    if (result != SQLITE_OK) {
        sql_fail(store, result, NULL);
        return NULL;
    }
    store->prepared[slot] = (struct prepared){ sql, statement };
    return statement;
}

static int bind_value(sqlite3_stmt *statement, int index, const struct value *value)
{
    if (value->type == SQLITE_INTEGER)
        return sqlite3_bind_int64(statement, index, value->number);
    if (value->type == SQLITE_TEXT)
        return sqlite3_bind_text(statement, index, value->bytes, -1, SQLITE_STATIC);
    return sqlite3_bind_blob64(statement, index, value->number > 0 ? value->bytes : "",
                               (sqlite3_uint64)value->number, SQLITE_STATIC);
}

struct rows sql_query(struct store *store, const char *sql, struct values values)
{
    struct rows rows = { .store = store };
    if (store->error != SQLITE_OK || (rows.statement = prepare(store, sql)) == NULL)
        return rows;
    assert(store->open_count < OPEN_STATEMENTS && !sqlite3_stmt_busy(rows.statement));
    store->open[store->open_count++] = rows.statement;
    /* Statements that are alternatives share one list of values, and each takes what it needs. */
    const int needed = sqlite3_bind_parameter_count(rows.statement);
    assert(needed <= values.count);
    for (int i = 0; i < needed; i++) {
        const int result = bind_value(rows.statement, i + 1, &values.items[i]);
        if (result != SQLITE_OK)
            sql_fail(store, result, NULL);
    }
    return rows;
}

void sql_end(struct rows *rows)
{
    struct store *const store = rows->store;
    for (size_t i = 0; i < store->open_count; i++) {
        if (store->open[i] == rows->statement) {
            sqlite3_reset(rows->statement);
            store->open[i] = store->open[--store->open_count];
            break;
        }
    }
    rows->statement = NULL;
}

bool sql_next(struct rows *rows)
{
    if (rows->statement != NULL && rows->store->error == SQLITE_OK) {
        const int result = sqlite3_step(rows->statement);
        rows->column = 0;
        if (result == SQLITE_ROW)
            return true;
        if (result != SQLITE_DONE)
            sql_fail(rows->store, result, NULL);
    }
    sql_end(rows);
    return false;
}

int sql_do(struct store *store, const char *sql, struct values values)
{
    struct rows rows = sql_query(store, sql, values);
    while (sql_next(&rows))
        continue;
    return store->error == SQLITE_OK ? sqlite3_changes(store->db) : 0;
}

int64_t sql_number(struct store *store, const char *sql, struct values values)
{
    struct rows rows = sql_query(store, sql, values);
    const int64_t number = sql_next(&rows) ? sqlite3_column_int64(rows.statement, 0) : 0;
    sql_end(&rows);
    return number;
}

void *sql_append(struct store *store, void *array, size_t *count, size_t size)
{
    char *items;
    memcpy(&items, array, sizeof items);
    /* The capacity is the next power of two, so it need not be kept. */
    if ((*count & (*count - 1)) == 0) {
        items = realloc(items, (*count == 0 ? 1 : 2 * *count) * size);
        if (items == NULL) {
            sql_fail(store, SQLITE_NOMEM, "out of memory");
            return NULL;
        }
        memcpy(array, &items, sizeof items);
    }
    return memset(items + (*count)++ * size, 0, size);
}

int sql_settle(struct store *store)
{
    while (store->open_count > 0)
        sqlite3_reset(store->open[--store->open_count]);
    const int error = store->error;
    store->error = SQLITE_OK;
    return error;
}

void sql_forget(struct store *store)
{
    for (size_t i = 0; i < STATEMENT_SLOTS; i++)
        sqlite3_finalize(store->prepared[i].statement);
    memset(store->prepared, 0, sizeof store->prepared);
    store->open_count = 0;
}
