/* The threads behind the core's job queues. Call everything here from the loop thread. */
#ifndef RR_WORK_H
#define RR_WORK_H
#include "daemon/core/base/outside.h"
#include "daemon/store/store.h"

struct work;

/* Both are called on the loop thread, from work_deliver() and work_drain(). */
struct work_host {
    void *context;
    /* Takes a finished job: pass it to core_job_done(). May submit more. */
    void (*done)(void *context, struct job *job);
    /* Says when the database begins to fail, and when it recovers. */
    void (*log)(void *context, enum log_level level, const char *event, struct fields fields);
};

/* Opens the database at `path` and starts the threads, which take no signals. Call it after
 * dropping privileges. NULL, with a sentence in `cause`, on failure. Copies `host`. */
struct work *work_start(const char *path, const struct work_host *host,
                        char cause[STORE_CAUSE_SIZE]);
/* Drain first. Ends the threads and closes the database. Accepts NULL. */
void work_stop(struct work *work);

/* Takes the job; false, leaving it to the caller, if its queue is full. */
bool work_submit(struct work *work, struct job *job);
/* Readable while finished jobs wait: watch it, set the core's time, and call work_deliver(). */
int work_descriptor(const struct work *work);
/* Hands a loop turn's share of the finished jobs to the host. Never blocks. */
void work_deliver(struct work *work);
/* Blocks until every job is handed back, those submitted meanwhile too. For start and stop. */
void work_drain(struct work *work);

/* Jobs submitted and not yet handed back. */
size_t work_depth(const struct work *work, enum job_queue queue);
/* False from a failed commit until the next good one. */
bool work_store_healthy(const struct work *work);
/* As store_bytes(). */
uint64_t work_database_bytes(const struct work *work);
#endif
