/* Migrations, and the promise that a released database opens for ever. */
#include "daemon/store/database.h"
#include "protocol/engine/daily.h"
#include "protocol/engine/family.h"
#include "tests/unit/store/fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Opens the database with the released migrations and two more. */
static struct store *open_ahead(const char *next, const char *last, char cause[STORE_CAUSE_SIZE])
{
    const size_t released = schema_released.version;
    struct migration *const migrations = keep(calloc(released + 2, sizeof *migrations));
    memcpy(migrations, schema_released.migrations, released * sizeof *migrations);
    migrations[released] = (struct migration){ &next, 1 };
    migrations[released + 1] = (struct migration){ &last, 1 };
    store_close(tested);
    return tested = database_open(database, &(struct schema){ migrations, released + 2 }, cause);
}

DISK_TEST(migrations_run_in_order_once_and_keep_the_data)
{
    char cause[STORE_CAUSE_SIZE];
    save(run_of(make_account("ann"), "hanoi-3", 7, 1));
    for (int opening = 0; opening < 2; opening++)
        ck_assert_ptr_nonnull(
            open_ahead("CREATE TABLE extra (n)", "INSERT INTO extra VALUES (5)", cause));
    ck_assert_int_eq(peek("SELECT sum(n) FROM extra"), 5);
    ck_assert_int_eq(peek("PRAGMA user_version"), (int64_t)schema_released.version + 2);
    ck_assert_str_eq(board_of("hanoi-3", false), "ann:7");
}

DISK_TEST(failed_upgrade_leaves_the_version_before)
{
    char cause[STORE_CAUSE_SIZE];
    save(run_of(0, "hanoi-3", 7, 1));
    ck_assert_ptr_null(open_ahead("DELETE FROM runs", "DELETE FROM nowhere", cause));
    ck_assert_ptr_nonnull(strstr(cause, "nowhere"));
    reopen();
    ck_assert_int_eq(peek("SELECT count(*) FROM runs"), 1);
}

/* version-1.sql is never edited or made again. tests/unit/account plays on it too. */
static void open_version_1(void)
{
    char path[2 * PATH_SIZE];
    const char *const source = getenv("srcdir");
    snprintf(path, sizeof path, "%s/tests/unit/store/version-1.sql", source != NULL ? source : ".");
    make_folder();
    struct buffer dump = read_file(path);
    sqlite3_close(meddle(buffer_string(&dump)));
    buffer_free(&dump);
    reopen();
}

static struct buffer schema_text(void)
{
    struct buffer text = { 0 };
    struct rows rows = sql_query(tested, "SELECT sql FROM sqlite_master ORDER BY name", NO_VALUES);
    while (sql_next(&rows)) {
        char statement[4096];
        ROW_TEXT(&rows, statement);
        buffer_text(&text, statement);
    }
    return text;
}

TEST_WITH(open_version_1, clean_up, version_1_upgrades_to_what_a_new_database_is)
{
    struct buffer upgraded = schema_text();
    store_close(tested);
    open_in_memory();
    struct buffer fresh = schema_text();
    ck_assert_uint_gt(fresh.length, 0);
    ck_assert_msg(strcmp(buffer_string(&upgraded), buffer_string(&fresh)) == 0,
                  "a released migration was edited");
    buffer_free(&upgraded);
    buffer_free(&fresh);
}

TEST(families_and_dailies_keep_the_numbers_that_they_are_stored_by)
{
    ck_assert_str_eq(family_name((enum family)0), "rings");
    ck_assert_str_eq(family_name((enum family)1), "hanoi");
    ck_assert_str_eq(daily_name(0), "rings");
    ck_assert_str_eq(daily_name(1), "hanoi");
    ck_assert_str_eq(daily_name(2), "hanoi4");
    ck_assert_str_eq(daily_name(3), "sprint");
    /* The campaign's stored boards count this family's stars. */
    ck_assert_str_eq(family_name(FAMILY_DEFAULT), "rings");
}
