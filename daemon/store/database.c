#include "daemon/store/database.h"

#include "daemon/store/row.h"
#include "daemon/store/wal.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { APPLICATION_ID = 0x52524345 /* "RRCE" */, OPEN_WAIT_MS = 3000, PROGRESS_STEPS = 500 };

/* Temporary data stays in memory, so that savepoints are cheap and no other folder is needed. */
static const char writer_pragmas[] =
    "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY;"
    "PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 16777216";
static const char reader_pragmas[] = "PRAGMA temp_store = MEMORY";

static void execute(struct store *store, const char *sql)
{
    if (store->error != SQLITE_OK)
        return;
    const int result = sqlite3_exec(store->db, sql, NULL, NULL, NULL);
    if (result != SQLITE_OK)
        sql_fail(store, result, NULL);
}

static int on_progress(void *context)
{
    (void)context;
    job_give_way();
    return 0;
}

static void open_connection(struct store *store, int flags)
{
    const int result = sqlite3_open_v2(store->path, &store->db, flags | SQLITE_OPEN_NOMUTEX, NULL);
    if (result != SQLITE_OK) {
        sql_fail(store, result, NULL);
        return;
    }
    sqlite3_busy_timeout(store->db, OPEN_WAIT_MS);
    sqlite3_progress_handler(store->db, PROGRESS_STEPS, on_progress, NULL);
}

uint64_t database_measure(struct store *store)
{
    const int64_t pages = sql_number(store, "PRAGMA page_count", NO_VALUES) -
                          sql_number(store, "PRAGMA freelist_count", NO_VALUES);
    return (uint64_t)(pages * store->page_bytes);
}

static void set_up_writer(struct store *store)
{
    execute(store, writer_pragmas);
    if (store->error == SQLITE_OK)
        wal_watch(store);
}

void database_spare(struct store *store, bool spare)
{
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, (int)spare, (int *)NULL);
}

static struct store *allocate(const char *path, char cause[STORE_CAUSE_SIZE])
{
    struct store *store = sodium_init() >= 0 ? calloc(1, sizeof *store) : NULL;
    if (store != NULL && (store->path = strdup(path)) != NULL)
        return store;
    free(store);
    copy_text(cause, STORE_CAUSE_SIZE, "There is not enough memory to open the database.");
    return NULL;
}

void database_close(struct store *store)
{
    if (store == NULL)
        return;
    sql_forget(store);
    sqlite3_close(store->db);
    free(store->path);
    free(store);
}

/* The store if all went well; else closes it and words the failure. */
static struct store *opened(struct store *store, char cause[STORE_CAUSE_SIZE])
{
    const int error = sql_settle(store);
    if (error == SQLITE_OK)
        return store;
    if (error == SQLITE_CORRUPT || error == SQLITE_NOTADB)
        snprintf(cause, STORE_CAUSE_SIZE,
                 "The database %.200s is corrupt (%.150s) and was left untouched. Restore a "
                 "backup, or move it away to start afresh.",
                 store->path, store->cause);
    else
        snprintf(cause, STORE_CAUSE_SIZE, "Cannot open the database %.200s: %.250s.", store->path,
                 store->cause);
    database_close(store);
    return NULL;
}

static bool stat_beside(const char *path, const char *suffix, char name[PATH_MAX],
                        struct stat *status)
{
    return snprintf(name, PATH_MAX, "%s%s", path, suffix) < PATH_MAX && stat(name, status) == 0;
}

/* SQLite gives the log and its index the mode of the database, which is therefore made here. */
static void create_file(struct store *store)
{
    const int file = open(store->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file >= 0)
        close(file);
    else if (errno != EEXIST)
        sql_fail(store, SQLITE_CANTOPEN, strerror(errno));
}

/* A restored copy may have come with a wider mode. */
static void make_private(const char *path)
{
    struct stat status;
    if (stat(path, &status) == 0 && (status.st_mode & (S_IRWXG | S_IRWXO)))
        chmod(path, status.st_mode & S_IRWXU);
}

/* The log and its index took the database's mode when they were made. If that was too open it must
 * not stay, and if it was read-only the database would stay so after its own mode is put right. */
static void reset_log_modes(const char *path)
{
    static const char *const suffixes[] = { "-wal", "-shm" };
    for (size_t i = 0; i < COUNT(suffixes); i++) {
        char name[PATH_MAX];
        struct stat status;
        if (stat_beside(path, suffixes[i], name, &status))
            chmod(name, S_IRUSR | S_IWUSR);
    }
}

static bool has_log(const char *path)
{
    char name[PATH_MAX];
    struct stat status;
    return stat_beside(path, "-wal", name, &status) && status.st_size > 0;
}

static void check_pages(struct store *store)
{
    char verdict[STORE_CAUSE_SIZE] = "ok";
    struct rows rows = sql_query(store, "PRAGMA quick_check(1)", NO_VALUES);
    if (sql_next(&rows))
        ROW_TEXT(&rows, verdict);
    sql_end(&rows);
    const char *const last_line = strrchr(verdict, '\n');
    if (strcmp(verdict, "ok") != 0)
        sql_fail(store, SQLITE_CORRUPT, last_line != NULL ? last_line + 1 : verdict);
}

/* Only reads. Returns the file's version. */
static size_t inspect(struct store *store, const struct schema *schema)
{
    const int64_t version = sql_number(store, "PRAGMA user_version", NO_VALUES);
    const int64_t application = sql_number(store, "PRAGMA application_id", NO_VALUES);
    if (version > (int64_t)schema->version) {
        char cause[STORE_CAUSE_SIZE];
        snprintf(cause, sizeof cause,
                 "its schema, version %lld, is newer than this release's, version %zu. It was left "
                 "untouched: upgrade ringrace, or restore an older backup",
                 (long long)version, schema->version);
        sql_fail(store, SQLITE_ERROR, cause);
    }
    const bool is_empty = sql_number(store, "SELECT count(*) FROM sqlite_master", NO_VALUES) == 0;
    if (version < 0 || (version == 0 ? !is_empty : application != APPLICATION_ID))
        sql_fail(store, SQLITE_ERROR, "it belongs to another program, and was left untouched");
    check_pages(store);
    return (size_t)version;
}

/* All the steps or none: after a failed upgrade the release before still opens the file. */
static void migrate(struct store *store, const struct schema *schema, size_t from)
{
    execute(store, "BEGIN IMMEDIATE");
    for (size_t version = from; version < schema->version; version++) {
        for (size_t i = 0; i < schema->migrations[version].count; i++)
            execute(store, schema->migrations[version].statements[i]);
    }
    char stamp[96];
    snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %zu; COMMIT",
             APPLICATION_ID, schema->version);
    execute(store, stamp);
}

struct store *database_open(const char *path, const struct schema *schema,
                            char cause[STORE_CAUSE_SIZE])
{
    struct store *const store = allocate(path, cause);
    if (store == NULL)
        return NULL;
    const bool on_disk = strcmp(path, STORE_IN_MEMORY) != 0;
    if (on_disk) {
        create_file(store);
        reset_log_modes(path);
    }
    if (store->error == SQLITE_OK)
        open_connection(store, SQLITE_OPEN_READWRITE);
    if (store->error != SQLITE_OK)
        return opened(store, cause);

    database_spare(store, on_disk && has_log(path));
    const size_t version = inspect(store, schema);
    if (store->error != SQLITE_OK)
        return opened(store, cause);
    database_spare(store, false);

    if (on_disk) {
        make_private(path);
        reset_log_modes(path);
    }
    if (sqlite3_db_readonly(store->db, "main") == 0)
        execute(store, "PRAGMA journal_mode = WAL");
    set_up_writer(store);
    if (version < schema->version)
        migrate(store, schema, version);
    store->page_bytes = sql_number(store, "PRAGMA page_size", NO_VALUES);
    store->bytes = database_measure(store);
    return opened(store, cause);
}

struct store *database_open_reader(const char *path, char cause[STORE_CAUSE_SIZE])
{
    struct store *const store = allocate(path, cause);
    if (store == NULL)
        return NULL;
    open_connection(store, SQLITE_OPEN_READONLY);
    execute(store, reader_pragmas);
    /* Opens the log now, while there are descriptors to spare. */
    sql_number(store, "PRAGMA user_version", NO_VALUES);
    return opened(store, cause);
}

void database_regain_writing(struct store *store)
{
    if (sqlite3_db_readonly(store->db, "main") != 1 || access(store->path, W_OK) != 0)
        return;
    sqlite3 *const before = store->db;
    sql_forget(store);
    reset_log_modes(store->path);
    open_connection(store, SQLITE_OPEN_READWRITE);
    execute(store, "PRAGMA journal_mode = WAL");
    set_up_writer(store);
    if (sql_settle(store) == SQLITE_OK) {
        sqlite3_close(before);
        return;
    }
    sqlite3_close(store->db);
    store->db = before;
}
