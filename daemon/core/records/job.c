#include "daemon/core/records/job.h"

#include <stdlib.h>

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
