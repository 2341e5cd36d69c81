#include "daemon/core/account/expiry.h"

#include "daemon/core/account/account.h"
#include "daemon/core/base/env.h"
#include "daemon/core/player/player.h"
#include "daemon/core/records/account_jobs.h"

enum { FIRST_EXPIRY_MS = 60 * SECOND_MS, EXPIRY_MS = 3600 * SECOND_MS, NEXT_SLICE_MS = 100 };

static void expire_slice(struct timer *timer);

static void slice_expired(struct core *core, struct job *job, struct player *player)
{
    (void)player;
    if (job->status == JOB_DONE && ((struct expire_job *)job)->more)
        timer_set(&core->timers, &core->accounts->expiry, core->now + NEXT_SLICE_MS, expire_slice);
}

static void expire_slice(struct timer *timer)
{
    static const struct job_type type = { .queue = QUEUE_WRITE,
                                          .query = QUERY_EXPIRE,
                                          .done = slice_expired };
    struct core *const core = CONTAINER_OF(timer, struct accounts, expiry)->core;
    /* On the hour, so that a week has its champions as soon as its last daily closes. */
    timer_set(&core->timers, timer, core->now + EXPIRY_MS - (uint64_t)core->wall_ms % EXPIRY_MS,
              expire_slice);
    struct expire_job *const job = job_new(&type, sizeof *job);
    if (job == NULL)
        return;
    job->now = env_wall_seconds(core);
    job->guest_days = core->settings->accounts_guest_run_days;
    env_submit(&core->ledger.server, &job->job);
}

void expiry_start(struct core *core)
{
    timer_set(&core->timers, &core->accounts->expiry, core->now + FIRST_EXPIRY_MS, expire_slice);
}

void expiry_adopted(struct core *core, struct job *job, struct player *player)
{
    (void)player;
    if (job->status == JOB_DONE && ((struct account_job *)job)->more)
        expiry_hurry(core);
}

void expiry_hurry(struct core *core)
{
    timer_set(&core->timers, &core->accounts->expiry, core->now, expire_slice);
}
