/* The write-ahead log: its size, and what is left in it. */
#include "tests/unit/store/fixture.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MEGABYTE = 1024 * 1024 };

static const char *log_path(void)
{
    static char path[PATH_SIZE + sizeof "-wal"];
    (void)snprintf(path, sizeof path, "%s-wal", database);
    return path;
}

static atomic_bool enough;

/* Begins each read before it ends the one before. */
static void *read_without_a_gap(void *readers)
{
    sqlite3 *const *const reader = readers;
    for (unsigned i = 0; !enough; i++) {
        sqlite3_exec(reader[i % 2], "BEGIN; SELECT count(*) FROM runs", NULL, NULL, NULL);
        sqlite3_exec(reader[(i + 1) % 2], "COMMIT", NULL, NULL, NULL);
        sqlite3_sleep(1);
    }
    return NULL;
}

DISK_TEST(the_log_stays_short_beside_reads_without_a_gap)
{
    enum { STEPS = 500000 };
    sqlite3 *readers[] = { meddle("SELECT 1"), meddle("SELECT 1") };
    struct run run = run_of(0, "rings-1", STEPS, 1);
    struct stat status;
    pthread_t thread;
    run.trail = (struct trail){ keep(calloc(STEPS, sizeof(struct step))), STEPS, STEPS };
    ck_assert_int_eq(pthread_create(&thread, NULL, read_without_a_gap, readers), 0);
    for (unsigned megabytes = 0; megabytes < 80; megabytes++) {
        save(run);
        ck_assert_int_eq(stat(log_path(), &status), 0);
        ck_assert_int_lt(status.st_size, 64 * MEGABYTE);
    }
    enough = true;
    pthread_join(thread, NULL);
    sqlite3_close(readers[0]);
    sqlite3_close(readers[1]);
    ck_assert_uint_gt(store_bytes(tested), 64 * MEGABYTE);
}

static bool files_hold(const char *text)
{
    bool found = false;
    for (unsigned i = 0; i < 2; i++) {
        struct buffer file = read_file(i == 0 ? database : log_path());
        found |= memmem(buffer_string(&file), file.length, text, strlen(text)) != NULL;
        buffer_free(&file);
    }
    return found;
}

/* Among enough others that pages have split. */
static void delete_an_account_that_has_played(sqlite3 **reader)
{
    struct account_job job = { .id = make_account("zebedee") };
    for (unsigned i = 0; i < 200; i++) {
        char name[16];
        (void)snprintf(name, sizeof name, "%c%u", 'a' + i % 26, i);
        save(run_of(i % 4 == 0 ? job.id : make_account(name), "hanoi-3", 7, i));
    }
    store_checkpoint(tested);
    ck_assert(files_hold("zebedee"));
    if (reader != NULL)
        *reader = meddle("BEGIN; SELECT count(*) FROM runs");
    ck_assert_int_eq(ask(QUERY_DELETE_ACCOUNT, &job), JOB_DONE);
    ck_assert(!job.more);
}

DISK_TEST(a_deleted_account_is_in_no_file_when_its_job_returns)
{
    delete_an_account_that_has_played(NULL);
    ck_assert(!files_hold("zebedee"));
}

DISK_TEST(or_as_soon_as_a_long_read_allows)
{
    sqlite3 *reader = NULL;
    delete_an_account_that_has_played(&reader);
    store_checkpoint(tested);
    ck_assert(files_hold("zebedee") && store_wants_checkpoint(tested));
    sqlite3_close(reader);
    store_checkpoint(tested);
    ck_assert(!files_hold("zebedee") && !store_wants_checkpoint(tested));
}
