#include "daemon/core/job.h"

#include "daemon/core/room.h"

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

bool job_submit(struct core *core, struct job *job)
{
    if (job != NULL && !core->stopping && core->host.submit(core->host.context, job))
        return true;
    job_free(job);
    return false;
}

bool job_await(struct player *player, struct job *job)
{
    if (job != NULL)
        job->player = player->id;
    if (job_submit(player->core, job))
        return true;
    reply(player, ERR_BUSY, NO_FIELDS);
    return false;
}

void core_job_done(struct core *core, struct job *job)
{
    struct player *const player = job->player != 0 ? player_by_id(core, job->player) : NULL;
    if (job->type->done != NULL)
        job->type->done(core, job, player);
    if (job->type->fetched && player != NULL)
        pending_resume(player, job);
    else
        job_free(job);
    rooms_settle(core);
}
