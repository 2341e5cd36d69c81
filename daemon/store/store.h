/* The database: runs the jobs of daemon/core/records/game_jobs.h, synchronously. A store belongs to
 * one thread at a time. */
#ifndef RR_STORE_H
#define RR_STORE_H
#include "daemon/core/records/job.h"

struct store;

#define STORE_FILE "ringrace.db" /* its name in the data directory */
#define STORE_IN_MEMORY ":memory:"
enum { STORE_CAUSE_SIZE = 512 };

/* Opens the database for reading and writing, making it or bringing its schema up to date. NULL,
 * with a sentence in `cause` and the file untouched, if it is damaged, newer or something else. */
struct store *store_open(const char *path, char cause[STORE_CAUSE_SIZE]);
/* A further connection, for QUEUE_READ, to a file that store_open() holds. */
struct store *store_open_reader(const char *path, char cause[STORE_CAUSE_SIZE]);
/* Accepts NULL. Close readers first, so that the writer leaves one whole file. */
void store_close(struct store *store);

/* Runs one job of QUEUE_WRITE or QUEUE_READ and sets its status. Leaves job->next alone. */
void store_run(struct store *store, struct job *job);
/* Runs QUEUE_WRITE jobs, linked by `next`, under one commit. A job that fails by itself leaves the
 * others standing. False if the database failed: then nothing is written, and all that would have
 * written are JOB_FAILED. */
bool store_run_batch(struct store *store, struct job *jobs);
/* Whether the write-ahead log has grown enough to be folded into the database in the next lull.
 * Without one, a commit does it once the log is far longer. */
bool store_wants_checkpoint(const struct store *store);
void store_checkpoint(struct store *store);

/* What the database held at its last commit. Freed pages, which are used again, do not count. */
uint64_t store_bytes(const struct store *store);
/* False for a job that only reads, whatever its queue. */
bool store_writes(const struct job *job);
/* Whether this connection has met corruption. From then on it writes nothing, not even on closing.
 */
bool store_damaged(const struct store *store);
/* Tells it of corruption that another connection has met. */
void store_mark_damaged(struct store *store);
/* Why the last JOB_FAILED failed. Borrowed until the next call. */
const char *store_cause(const struct store *store);
#endif
