#include "daemon/store/row.h"

#include "daemon/store/packing.h"

#include <stdlib.h>

int64_t row_signed(struct rows *rows)
{
    return sqlite3_column_int64(rows->statement, rows->column++);
}

uint64_t row_number(struct rows *rows)
{
    return (uint64_t)row_signed(rows);
}

unsigned row_unsigned(struct rows *rows)
{
    return (unsigned)row_signed(rows);
}

bool row_flag(struct rows *rows)
{
    return row_signed(rows) != 0;
}

unsigned row_below(struct rows *rows, unsigned count)
{
    const uint64_t number = row_number(rows);
    if (number < count)
        return (unsigned)number;
    sql_fail(rows->store, SQLITE_MISMATCH, "a stored number is out of range");
    return 0;
}

void row_text(struct rows *rows, char *out, size_t size)
{
    const bool is_null = sqlite3_column_type(rows->statement, rows->column) == SQLITE_NULL;
    const unsigned char *const text = sqlite3_column_text(rows->statement, rows->column++);
    if (text == NULL && !is_null)
        sql_fail(rows->store, SQLITE_NOMEM, "out of memory");
    copy_text(out, size, text != NULL ? (const char *)text : "");
}

const void *row_blob(struct rows *rows, size_t *length)
{
    const void *const bytes = sqlite3_column_blob(rows->statement, rows->column);
    *length = bytes != NULL ? (size_t)sqlite3_column_bytes(rows->statement, rows->column) : 0;
    rows->column++;
    return bytes;
}

void row_name(struct rows *rows, struct name *name)
{
    ROW_TEXT(rows, name->key);
    ROW_TEXT(rows, name->shown);
}

void row_style(struct rows *rows, struct style *style)
{
    char code[16];
    ROW_TEXT(rows, code);
    if (!lang_parse(code, &style->lang))
        style->lang = LANG_EN;
    style->brief = row_flag(rows);
    style->ascii = row_flag(rows);
    style->mono = row_flag(rows);
}

void row_run(struct rows *rows, struct run *run)
{
    run->id = row_number(rows);
    run->account = row_number(rows);
    run->guest = row_number(rows);
    row_name(rows, &run->name);
    ROW_TEXT(rows, run->code);
    ROW_TEXT(rows, run->start);
    run->family = (enum family)row_below(rows, FAMILY_COUNT);
    run->level = (uint8_t)row_below(rows, FAMILY_MAX_LEVELS + 1);
    run->stars = (uint8_t)row_unsigned(rows);
    run->minimum = row_number(rows);
    run->moves = (uint64_t)llabs(row_signed(rows));
    run->ms = row_number(rows);
    run->finished = row_signed(rows);
    run->race = row_number(rows);
    run->place = row_unsigned(rows);
    run->racers = row_unsigned(rows);
    run->points = row_unsigned(rows);
    run->daily = row_flag(rows);
    run->first_attempt = row_flag(rows);
    run->day = (int32_t)row_signed(rows);
    run->kind = (uint8_t)row_below(rows, DAILY_KINDS);
    run->assisted = row_flag(rows);
    run->robot = row_flag(rows);
    run->practice = row_flag(rows);
    run->unlisted = row_flag(rows);
    run->seconds = row_unsigned(rows);
    run->fresh = row_flag(rows);
    ROW_TEXT(rows, run->club);
}

bool row_collect_runs(struct rows *rows, size_t most, struct run **runs, size_t *count)
{
    while (sql_next(rows)) {
        if (*count == most) {
            sql_end(rows);
            return true;
        }
        struct run *const run = sql_append(rows->store, runs, count, sizeof *run);
        if (run != NULL)
            row_run(rows, run);
    }
    return false;
}

void row_trail(struct rows *rows, struct trail *trail)
{
    size_t length;
    const uint8_t *const bytes = row_blob(rows, &length);
    if (!packing_read(bytes, length, trail))
        sql_fail(rows->store, SQLITE_MISMATCH, "a stored trail cannot be read");
}
