#include "daemon/core/play/retry.h"

#include "daemon/core/base/env.h"
#include "daemon/core/base/state.h"

#include <stdlib.h>
#include <string.h>

enum { RETRY_MS = 2000 };
enum { UNSAVED_BYTES_SHARE = 16 * MEGABYTE, ALL_UNSAVED_BYTES = 64 * MEGABYTE };

void retry_free_job(struct job *job)
{
    if (job->keeper != NULL)
        ledger_release(job->keeper, HELD_UNSAVED_BYTES, job->bytes);
    job_free(job);
}

void retry_submit(struct holder *holder, struct job *job)
{
    if (env_offer(holder, job))
        return;
    job->status = JOB_FAILED;
    job->type->done(holder->core, job, NULL);
    retry_free_job(job);
}

static void on_retry(struct timer *timer)
{
    retry_now(CONTAINER_OF(timer, struct core, retry));
}

bool retry_keep(struct job *failed, size_t size)
{
    static const struct job_type emptied = { .queue = QUEUE_WRITE };
    struct core *const core = failed->holder->core;
    const bool fits =
        failed->keeper != NULL ||
        (core->ledger.total[HELD_UNSAVED_BYTES] < ALL_UNSAVED_BYTES &&
         ledger_allows(failed->holder, HELD_UNSAVED_BYTES, failed->bytes, UNSAVED_BYTES_SHARE));
    struct job *const kept = fits ? malloc(size) : NULL;
    if (kept == NULL)
        return false;
    memcpy(kept, failed, size);
    kept->next = NULL;
    if (kept->keeper == NULL) {
        kept->keeper = failed->holder;
        ledger_charge(kept->keeper, HELD_UNSAVED_BYTES, kept->bytes);
    }
    failed->type = &emptied;
    failed->keeper = NULL;
    *(core->unsaved != NULL ? &core->last_unsaved->next : &core->unsaved) = kept;
    core->last_unsaved = kept;
    core->counts.unsaved++;
    if (timer_due(&core->retry) == NEVER)
        timer_set(&core->timers, &core->retry, core->now + RETRY_MS, on_retry);
    return true;
}

static struct job *take_all(struct core *core)
{
    struct job *const all = core->unsaved;
    core->unsaved = NULL;
    core->counts.unsaved = 0;
    return all;
}

void retry_now(struct core *core)
{
    for (struct job *job = take_all(core), *next; job != NULL; job = next) {
        next = job->next;
        job->next = NULL;
        if (job->type->renew != NULL)
            job->type->renew(core, job);
        retry_submit(&core->ledger.server, job);
    }
}

void retry_free(struct core *core)
{
    for (struct job *job = take_all(core), *next; job != NULL; job = next) {
        next = job->next;
        retry_free_job(job);
    }
    timer_stop(&core->timers, &core->retry);
}
