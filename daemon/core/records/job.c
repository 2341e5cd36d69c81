#include "daemon/core/records/job.h"

#include <stdlib.h>

void *job_new(const struct job_type *type, size_t size)
{
    struct job *const job = calloc(1, size);
    if (job != NULL)
        job->type = type;
    return job;
}

void job_free(struct job *job)
{
    if (job != NULL && job->type->release != NULL)
        job->type->release(job);
    free(job);
}
