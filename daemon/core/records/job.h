/* Work that leaves the loop thread. A job owns copies of all it needs and names its player by id,
 * never by pointer, since the player may be gone when it returns. */
#ifndef RR_JOB_H
#define RR_JOB_H
#include "daemon/core/records/query.h"
#include "protocol/base/base.h"

#include <stdatomic.h>

struct core;
struct holder;
struct job;
struct player;

/* The writer takes jobs in order of arrival. The other queues serve the addresses in turn. */
enum job_queue {
    QUEUE_WRITE,
    QUEUE_READ,
    QUEUE_HASH,
    QUEUE_SEARCH,
    QUEUE_QUICK, /* the jobs of QUEUE_SEARCH that are marked `quick` */
    QUEUE_COUNT,
};

enum job_status {
    JOB_DONE, /* on QUEUE_WRITE: committed */
    JOB_NOT_FOUND,
    JOB_CONFLICT,
    JOB_FAILED, /* nothing was written */
};

struct job_type {
    enum job_queue queue;
    enum query query; /* QUEUE_WRITE and QUEUE_READ: what the store is to do */
    /* QUEUE_HASH and QUEUE_SEARCH: runs on a worker and touches only the job. */
    void (*work)(struct job *job);
    /* Runs back on the loop thread; may be NULL. `player` is NULL if nobody waits for the job, or
     * if they have left. Otherwise their command is still open: unless the job is `fetched`, close
     * the command or await another job. */
    void (*done)(struct core *core, struct job *job, struct player *player);
    /* Frees what the job holds, though not the job; may be NULL. */
    void (*release)(struct job *job);
    /* Brings a write that has failed up to date, before it is offered again; may be NULL. */
    void (*renew)(struct core *core, struct job *job);
    bool fetched; /* the waiting command runs again when it is done: see request_fetch() */
};

/* The first member of each job's own struct. */
struct job {
    const struct job_type *type;
    enum job_status status;
    bool quick;            /* it takes milliseconds, and should not wait behind long searches */
    atomic_bool abandoned; /* see job_abandon() */
    uint64_t player;       /* who waits for it, or 0 */
    size_t bytes;          /* the memory that it takes; add what it points to before submitting */
    struct holder *holder; /* who is charged for it while it is out */
    struct holder *keeper; /* and for keeping it, once it has failed: see play/retry.h */
    struct job_line *line; /* the holder's, in its queue; or NULL */
    struct job *next;      /* for whoever queues it */
};

/* One holder's jobs in one queue. Only whoever queues them touches it. */
struct job_line {
    struct job *first;
    struct job *last;
    struct job_line *next;
};

/* `size` zeroed bytes that begin with a job; NULL when memory runs out. */
void *job_new(const struct job_type *type, size_t size);
/* Accepts NULL. */
void job_free(struct job *job);
enum job_queue job_queue(const struct job *job);
/* Nobody wants the answer of a job that is out. Unless it is a write, it may now come back as
 * JOB_FAILED without having run. Accepts NULL. */
void job_abandon(struct job *job);
/* Long work calls this often, from its worker. If the loop shares that core, it then gets it within
 * half a millisecond; whatever their priorities, the kernel would wait for its next tick. */
void job_give_way(void);
#endif
