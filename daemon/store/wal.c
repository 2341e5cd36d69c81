#include "daemon/store/wal.h"

#include "daemon/store/sql.h"

#include <time.h>

enum {
    LONG_PAGES = 1000, /* 4 MB */
    LONGEST_PAGES = 8000,
    READER_WAIT_MS = 1000,
};

/* Folds all of the log into the file, and has the next commit begin it afresh. Reads that follow
 * each other without a gap would never allow that, but they do while the writer stands still: the
 * first of them to find nothing new in the log leaves it alone. SQLite's own waiting does not look
 * again at which reads are in the way, so this does its own. */
static bool restart(struct store *store, unsigned wait_ms)
{
    const int mode = store->wants_scrub ? SQLITE_CHECKPOINT_TRUNCATE : SQLITE_CHECKPOINT_RESTART;
    int result = SQLITE_OK;
    sqlite3_busy_timeout(store->db, 0);
    while ((result = sqlite3_wal_checkpoint_v2(store->db, NULL, mode, NULL, NULL)) == SQLITE_BUSY &&
           wait_ms-- > 0)
        nanosleep(&(struct timespec){ .tv_nsec = 1000000 }, NULL);
    store->wants_scrub &= result != SQLITE_OK;
    return result == SQLITE_OK;
}

/* A checkpoint takes as long as dozens of commits, so it waits for a lull if it can. */
static int on_commit(void *context, sqlite3 *db, const char *name, int pages)
{
    (void)db, (void)name;
    struct store *const store = context;
    if (pages < store->refused_at_pages)
        store->refused_at_pages = 0;
    /* A backup holds the log for as long as it takes, and not every commit should wait for that. */
    const bool rested =
        store->refused_at_pages == 0 || pages >= store->refused_at_pages + LONG_PAGES;
    if ((pages >= LONGEST_PAGES || store->wants_scrub) && rested) {
        store->refused_at_pages = restart(store, READER_WAIT_MS) ? 0 : pages;
        pages = store->refused_at_pages;
    }
    store->wants_checkpoint = pages >= LONG_PAGES || store->wants_scrub;
    return SQLITE_OK;
}

void wal_watch(struct store *store)
{
    sqlite3_wal_hook(store->db, on_commit, store);
}

/* A checkpoint that fails loses nothing, and the next commit asks again. */
void wal_checkpoint(struct store *store)
{
    if (!store->damaged && store->wants_scrub)
        restart(store, 0);
    else if (!store->damaged)
        sqlite3_wal_checkpoint_v2(store->db, NULL, SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
    store->wants_checkpoint = store->wants_scrub && !store->damaged;
}
