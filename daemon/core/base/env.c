#include "daemon/core/base/env.h"

#include "daemon/core/base/state.h"
#include "daemon/core/records/job.h"

enum { JOB_BYTES_SHARE = 32 * MEGABYTE, ALL_JOB_BYTES = 512 * MEGABYTE };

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

static bool has_space_for(const struct holder *holder, const struct job *job)
{
    /* A full share of the writer's queue is two commits, which others have to wait for. */
    static const uint32_t shares[QUEUE_COUNT] = { [QUEUE_WRITE] = 1024,
                                                  [QUEUE_READ] = 1024,
                                                  [QUEUE_HASH] = 128,
                                                  [QUEUE_SEARCH] = 256,
                                                  [QUEUE_QUICK] = 256 };
    const struct ledger *const ledger = &holder->core->ledger;
    return holder == &ledger->server ||
           (ledger->total[HELD_JOB_BYTES] < ALL_JOB_BYTES &&
            ledger_allows(holder, HELD_JOB_BYTES, job->bytes, JOB_BYTES_SHARE) &&
            ledger_allows(holder, HELD_JOBS + job_queue(job), 1, shares[job_queue(job)]));
}

bool env_offer(struct holder *holder, struct job *job)
{
    const struct core *const core = holder->core;
    const enum job_queue queue = job_queue(job);
    job->holder = holder;
    job->line = &holder->lines[queue];
    if (core->stopping || !has_space_for(holder, job) ||
        !core->outside.submit(core->outside.context, job))
        return false;
    ledger_charge(holder, HELD_JOBS + queue, 1);
    ledger_charge(holder, HELD_JOB_BYTES, job->bytes);
    return true;
}

bool env_submit(struct holder *holder, struct job *job)
{
    if (job != NULL && env_offer(holder, job))
        return true;
    job_free(job);
    return false;
}

void env_take_back(const struct job *job)
{
    ledger_release(job->holder, HELD_JOBS + job_queue(job), 1);
    ledger_release(job->holder, HELD_JOB_BYTES, job->bytes);
}

int64_t env_wall_seconds(const struct core *core)
{
    return core->wall_ms / SECOND_MS;
}
