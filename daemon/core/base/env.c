#include "daemon/core/base/env.h"

#include "daemon/core/base/state.h"
#include "daemon/core/records/job.h"

void env_random(const struct core *core, void *bytes, size_t count)
{
    core->outside.random(core->outside.context, bytes, count);
}

uint64_t env_draw(const struct core *core, uint64_t bound)
{
    /* Draws below this are thrown away, since they would make small results more likely. */
    const uint64_t least = -bound % bound;
    uint64_t bits = 0;
    do
        env_random(core, &bits, sizeof bits);
    while (bits < least);
    return bits % bound;
}

void env_log(const struct core *core, enum log_level level, const char *event, struct fields fields)
{
    core->outside.log(core->outside.context, level, event, fields);
}

bool env_index_init(const struct core *core, struct index *index)
{
    unsigned char secret[INDEX_SECRET_BYTES];
    env_random(core, secret, sizeof secret);
    return index_init(index, secret);
}

bool env_submit(struct core *core, struct job *job)
{
    if (job != NULL && !core->stopping && core->outside.submit(core->outside.context, job))
        return true;
    job_free(job);
    return false;
}

int64_t env_wall_seconds(const struct core *core)
{
    return core->wall_ms / SECOND_MS;
}
