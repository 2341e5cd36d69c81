#include "daemon/core/records/job.h"

#include <sched.h>
#include <stdlib.h>
#include <time.h>

enum { STRETCH_US = 500 };

void *job_new(const struct job_type *type, size_t size)
{
    struct job *const job = calloc(1, size);
    if (job != NULL) {
        job->type = type;
        job->bytes = size;
    }
    return job;
}

void job_free(struct job *job)
{
    if (job != NULL && job->type->release != NULL)
        job->type->release(job);
    free(job);
}

enum job_queue job_queue(const struct job *job)
{
    return job->quick ? QUEUE_QUICK : job->type->queue;
}

void job_abandon(struct job *job)
{
    if (job != NULL && job->type->queue != QUEUE_WRITE)
        job->abandoned = true;
}

static uint64_t microseconds(void)
{
    struct timespec now;
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000 + (uint64_t)now.tv_nsec / 1000;
}

/* Giving way at every call would starve the worker on a busy machine. */
void job_give_way(void)
{
    static _Thread_local uint64_t due;
    if (microseconds() < due)
        return;
    (void)sched_yield();
    due = microseconds() + STRETCH_US;
}
