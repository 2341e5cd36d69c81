#include "daemon/core/operator/keeping.h"

#include "daemon/core/account/expiry.h"
#include "daemon/core/base/env.h"
#include "daemon/core/records/account_jobs.h"
#include "daemon/core/season/cup.h"

#include <inttypes.h>
#include <string.h>

/* ---- Striking a run ---- */

struct strike_order {
    struct strike_job strike;
    struct answer answer;
};

static void struck(struct core *core, struct job *job, struct player *player)
{
    (void)player;
    const struct strike_order *const order = (struct strike_order *)job;
    const struct run *const run = &order->strike.run;
    if (job->status == JOB_FAILED) {
        order_answer_store_failed(order->answer);
    } else if (job->status == JOB_NOT_FOUND) {
        order_answer(order->answer, false, "There is no run %" PRIu64 ".", run->id);
    } else if (job->status == JOB_CONFLICT) {
        order_answer(order->answer, false, "Run %" PRIu64 " is struck already.", run->id);
    } else {
        env_log(
            core, LEVEL_INFO, "strike",
            FIELDS(NUM("run", run->id), STR("name", run->name.shown), STR("puzzle", run->code)));
        cup_strike(core, run);
        expiry_hurry(core);
        order_answer(order->answer, true, "Run %" PRIu64 ", by %s on %s, is off the boards.",
                     run->id, run->name.shown, run->code);
    }
}

void keeping_strike(struct core *core, uint64_t run, struct answer answer)
{
    static const struct job_type type = { .queue = QUEUE_WRITE,
                                          .query = QUERY_STRIKE_RUN,
                                          .done = struck };
    struct strike_order *const order = job_new(&type, sizeof *order);
    if (order != NULL) {
        order->answer = answer;
        order->strike.run.id = run;
    }
    order_submit(core, order, answer);
}

/* ---- Backups ---- */

struct backup_order {
    struct backup_job backup;
    struct answer answer;
};

static void backed_up(struct core *core, struct job *job, struct player *player)
{
    (void)player;
    const struct backup_order *const order = (struct backup_order *)job;
    const struct backup_job *const backup = &order->backup;
    if (job->status != JOB_DONE) {
        env_log(core, LEVEL_ERROR, "backup_failed", FIELDS(STR("cause", backup->cause)));
        order_answer(order->answer, false, "Cannot write %s: %s.", backup->path, backup->cause);
        return;
    }
    env_log(core, LEVEL_INFO, "backup", FIELDS(NUM("bytes", backup->bytes)));
    order_answer(order->answer, true, "Wrote %s, %" PRIu64 " bytes.", backup->path, backup->bytes);
}

void keeping_back_up(struct core *core, const char *path, struct answer answer)
{
    static const struct job_type type = { .queue = QUEUE_READ,
                                          .query = QUERY_BACK_UP,
                                          .done = backed_up };
    if (strlen(path) >= BACKUP_PATH_SIZE) {
        order_answer(answer, false, "That path is too long.");
        return;
    }
    struct backup_order *const order = job_new(&type, sizeof *order);
    if (order != NULL) {
        order->answer = answer;
        COPY_TEXT(order->backup.path, path);
    }
    order_submit(core, order, answer);
}
