#include "tests/unit/store/fixture.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct store *tested;
char folder[PATH_SIZE];
char database[PATH_SIZE];

static void *kept[256];
static size_t kept_count;

void open_in_memory(void)
{
    char cause[STORE_CAUSE_SIZE];
    tested = store_open(STORE_IN_MEMORY, cause);
    ck_assert_msg(tested != NULL, "%s", cause);
}

void make_folder(void)
{
    const char *const parent = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/rr-store-XXXXXX", parent != NULL ? parent : "/tmp");
    ck_assert_ptr_nonnull(mkdtemp(folder));
    snprintf(database, sizeof database, "%.400s/" STORE_FILE, folder);
}

void reopen(void)
{
    char cause[STORE_CAUSE_SIZE];
    store_close(tested);
    tested = store_open(database, cause);
    ck_assert_msg(tested != NULL, "%s", cause);
}

void open_on_disk(void)
{
    make_folder();
    reopen();
}

void clean_up(void)
{
    store_close(tested);
    tested = NULL;
    while (kept_count > 0)
        free(kept[--kept_count]);
    DIR *const entries = folder[0] != '\0' ? opendir(folder) : NULL;
    if (entries == NULL)
        return;
    for (const struct dirent *entry; (entry = readdir(entries)) != NULL;)
        unlinkat(dirfd(entries), entry->d_name, 0);
    closedir(entries);
    rmdir(folder);
    folder[0] = '\0';
}

const struct job_type *type_of(enum query query)
{
    static struct job_type types[QUERY_COUNT];
    if (types[query].query != query)
        types[query].query = query;
    return &types[query];
}

enum job_status ask(enum query query, void *job)
{
    struct job *const head = job;
    head->type = type_of(query);
    store_run(tested, head);
    return head->status;
}

void *keep(void *block)
{
    ck_assert_uint_lt(kept_count, COUNT(kept));
    return kept[kept_count++] = block;
}

struct name name_of(const char *text)
{
    struct name name = { 0 };
    COPY_TEXT(name.shown, text);
    COPY_TEXT(name.key, text);
    return name;
}

uint64_t make_account(const char *name)
{
    struct account_job job = { .name = name_of(name), .now = NOON };
    ck_assert_int_eq(ask(QUERY_CREATE_ACCOUNT, &job), JOB_DONE);
    return job.id;
}

struct run run_of(uint64_t account, const char *code, uint64_t moves, uint64_t ms)
{
    struct run run = { .account = account,
                       .guest = account == 0 ? 7 : 0,
                       .name = name_of("guest"),
                       .stars = 3,
                       .minimum = 1,
                       .moves = moves,
                       .ms = ms,
                       .finished = NOON };
    COPY_TEXT(run.code, code);
    return run;
}

struct run first_attempt_of(uint64_t account, int32_t day, uint64_t moves)
{
    struct run run = run_of(account, day == TODAY ? "today" : "another day", moves, 9000);
    run.daily = run.first_attempt = true;
    run.day = day;
    return run;
}

uint64_t save(struct run run)
{
    struct save_run_job job = { .run = run };
    ck_assert_msg(ask(QUERY_SAVE_RUN, &job) == JOB_DONE, "%s", store_cause(tested));
    return job.run.id;
}

const char *board_of(const char *code, bool apart)
{
    static char text[1024];
    struct top_job top = { .apart = apart, .page.size = PAGE_MOST };
    COPY_TEXT(top.code, code);
    ck_assert_int_eq(ask(QUERY_TOP, &top), JOB_DONE);
    ck_assert_uint_eq(top.count, top.row_count);
    text[0] = '\0';
    for (size_t i = 0; i < top.row_count; i++) {
        const struct board_row *const row = &top.rows[i];
        const size_t length = strlen(text);
        snprintf(text + length, sizeof text - length, "%s%s:%" PRIu64, i > 0 ? " " : "",
                 row->run.name.shown, row->stars != 0 ? row->stars : row->run.moves);
    }
    free(top.rows);
    return text;
}

int64_t peek(const char *sql)
{
    const int64_t number = sql_number(tested, sql, NO_VALUES);
    ck_assert_msg(sql_settle(tested) == SQLITE_OK, "%s", store_cause(tested));
    return number;
}

sqlite3 *meddle(const char *sql)
{
    sqlite3 *db = NULL;
    ck_assert_int_eq(sqlite3_open(database, &db), SQLITE_OK);
    ck_assert_msg(sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK, "%s", sqlite3_errmsg(db));
    return db;
}

struct buffer read_file(const char *path)
{
    struct buffer bytes = { 0 };
    char block[4096];
    FILE *const file = fopen(path, "rb");
    ck_assert_ptr_nonnull(file);
    for (size_t count; (count = fread(block, 1, sizeof block, file)) > 0;)
        buffer_add(&bytes, block, count);
    fclose(file);
    return bytes;
}
