#include "tests/unit/club/friends.h"

#include "daemon/core/operator/keeping.h"
#include "daemon/store/sql.h"

void friends_start(void)
{
    harness_start();
    world->settings.limits_idle_seconds = 0;
}

struct client *person(const char *name)
{
    struct client *const client = world_connect(world);
    ASK(client, text_of("name %s", name), "ok name");
    return client;
}

const char *race_alone(struct client *client, uint64_t pace_ms)
{
    ASK(client, "start", "ok start");
    return SOLVE(client, pace_ms, "ok move solved=1");
}

struct client *member(const char *name, const char *room, char key[LINE_SIZE])
{
    struct client *const client = account(name, key);
    ASK(client, text_of("join %s hanoi-1", room), "ok join");
    race_alone(client, SECOND);
    ASK(client, "leave", "ok leave");
    skip_lines(client);
    return client;
}

struct client *come_back(struct client *client, const char *name, const char *key)
{
    client_drop(client);
    return returning(name, key);
}

const char *table(struct client *client, const char *command, const char *key)
{
    struct buffer rows = { 0 };
    skip_lines(client);
    ASK(client, command, "ok");
    for (const char *row; (row = next_line(client, "row")) != NULL;)
        buffer_printf(&rows, "%s%s:%s:%s", rows.length > 0 ? " " : "", value_of(row, "rank"),
                      value_of(row, "name"), value_of(row, key));
    const char *const text = text_of("%s", buffer_string(&rows));
    buffer_free(&rows);
    return text;
}

static void note_outcome(void *done, bool ok, const char *text)
{
    ck_assert_msg(ok, "%s", text);
    *(bool *)done = true;
}

void strike(const char *line_with_run)
{
    bool done = false;
    keeping_strike(world->core, number_of(line_with_run, "run"),
                   (struct answer){ note_outcome, &done, NULL });
    world_settle(world);
    ck_assert(done);
}

void go_to(unsigned day, unsigned hour)
{
    const int64_t then = WORLD_START_MS + (int64_t)day * DAY + ((int64_t)hour - 12) * HOUR;
    ck_assert_int_ge(then, world->wall_ms);
    world_advance(world, (uint64_t)(then - world->wall_ms));
}

int64_t in_database(const char *sql)
{
    sqlite3_stmt *statement = NULL;
    ck_assert_int_eq(sqlite3_prepare_v2(world->store->db, sql, -1, &statement, NULL), SQLITE_OK);
    const int64_t number =
        sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_int64(statement, 0) : 0;
    ck_assert_int_eq(sqlite3_finalize(statement), SQLITE_OK);
    return number;
}
