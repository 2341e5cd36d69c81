#include "daemon/core/play/attempts.h"

#include "daemon/core/base/env.h"
#include "daemon/core/player/request.h"
#include "daemon/core/records/game_jobs.h"

#include <stdlib.h>

enum { RETRY_MS = 2000 };

struct mark {
    uint64_t account;
    int32_t day;
    uint32_t kind;
};

struct owed_mark {
    struct index_entry entry;
    struct mark mark;
};

static struct index_entry *find_owed(const struct core *core, struct mark mark)
{
    return index_find(&core->owed_marks, &mark, sizeof mark);
}

static void drop_owed(struct index_entry *entry, void *owed_marks)
{
    index_remove(owed_marks, entry);
    free(CONTAINER_OF(entry, struct owed_mark, entry));
}

static void on_retry(struct timer *timer)
{
    attempts_retry(CONTAINER_OF(timer, struct core, marks_retry));
}

static void owe(struct core *core, struct mark mark)
{
    if (timer_due(&core->marks_retry) == NEVER)
        timer_set(&core->timers, &core->marks_retry, core->now + RETRY_MS, on_retry);
    if (find_owed(core, mark) != NULL)
        return;
    struct owed_mark *const owed = malloc(sizeof *owed);
    if (owed == NULL) {
        env_log(core, LEVEL_ERROR, "mark_lost", FIELDS(NUM("account", mark.account)));
        return;
    }
    owed->mark = mark;
    index_add(&core->owed_marks, &owed->entry, &owed->mark, sizeof mark);
} /* NOLINT(clang-analyzer-unix.Malloc): the index holds it by its entry. */

/* The profile's attempt, now assisted; NULL if that one is over. */
static struct attempt *apply(struct profile *profile, struct mark mark)
{
    struct attempt *const attempt = profile_attempt(profile, mark.day, mark.kind);
    if (attempt->day < mark.day) {
        trail_free(&attempt->trail);
        *attempt = (struct attempt){ .day = mark.day, .kind = (uint8_t)mark.kind };
    }
    if (attempt->day != mark.day || attempt->state == ATTEMPT_DONE)
        return NULL;
    attempt->assisted = true;
    return attempt;
}

static struct mark mark_of(const struct save_attempt_job *save)
{
    return (struct mark){ save->account, save->attempt.day, save->attempt.kind };
}

static void note_if_marked(struct core *core, struct job *job, struct player *asker)
{
    (void)asker;
    const struct save_attempt_job *const save = (struct save_attempt_job *)job;
    if (!save->attempt.assisted || job->status == JOB_FAILED)
        return;
    struct index_entry *const owed = find_owed(core, mark_of(save));
    const struct player *const player = player_by_account(core, save->account);
    struct attempt *const attempt =
        player != NULL && player->profile != NULL ? apply(player->profile, mark_of(save)) : NULL;
    if (owed != NULL)
        drop_owed(owed, &core->owed_marks);
    if (attempt != NULL)
        attempt->mark_stored = true;
}

static void saved(struct core *core, struct job *job, struct player *asker)
{
    const struct save_attempt_job *const save = (struct save_attempt_job *)job;
    if (save->attempt.assisted && job->status == JOB_FAILED)
        owe(core, mark_of(save));
    note_if_marked(core, job, asker);
}

static void release(struct job *job)
{
    trail_free(&((struct save_attempt_job *)job)->attempt.trail);
}

static const struct job_type saving = { .queue = QUEUE_WRITE,
                                        .query = QUERY_SAVE_ATTEMPT,
                                        .done = saved,
                                        .release = release,
                                        .fetched = true };
static const struct job_type marking = { .queue = QUEUE_WRITE,
                                         .query = QUERY_SAVE_ATTEMPT,
                                         .done = note_if_marked,
                                         .release = release,
                                         .fetched = true };

static struct job *save_job(const struct job_type *type, uint64_t account,
                            const struct attempt *attempt)
{
    struct save_attempt_job *const job = job_new(type, sizeof *job);
    if (job == NULL)
        return NULL;
    job->account = account;
    job->attempt = *attempt;
    job->attempt.trail = (struct trail){ 0 };
    job->job.bytes += trail_bytes(&attempt->trail);
    if (trail_copy(&job->attempt.trail, &attempt->trail))
        return &job->job;
    job_free(&job->job);
    return NULL;
}

void attempts_save(struct holder *holder, uint64_t account, const struct attempt *attempt)
{
    if (!env_submit(holder, save_job(&saving, account, attempt)) && attempt->assisted)
        owe(holder->core, (struct mark){ account, attempt->day, attempt->kind });
}

void attempts_await(struct request *request, const struct attempt *attempt)
{
    request_fetch(request, save_job(&saving, request->player->who.account, attempt));
}

bool attempts_request_mark(struct request *request, const struct attempt *attempt)
{
    const struct job *const job = request_fetched(request, &marking);
    if (attempt->mark_stored)
        return true;
    if (job != NULL && job->status == JOB_FAILED)
        reply_words(
            request->player, ERR_STORE_FAILED,
            N_("The server cannot note just now that you have seen this daily's moves, so it "
               "does not show them. Try again later."),
            NO_FIELDS);
    else
        request_fetch(request,
                      save_job(&marking, request->player->who.account,
                               &(struct attempt){
                                   .day = attempt->day, .kind = attempt->kind, .assisted = true }));
    return false;
}

void attempts_add_owed(const struct core *core, uint64_t account, struct profile *profile)
{
    for (int32_t day = core->today - OPEN_DAYS + 1; day <= core->today; day++) {
        for (uint32_t kind = 0; kind < DAILY_KINDS; kind++) {
            const struct mark mark = { account, day, kind };
            if (find_owed(core, mark) != NULL)
                apply(profile, mark);
        }
    }
}

static void offer(struct index_entry *entry, void *server)
{
    const struct mark *const mark = &CONTAINER_OF(entry, struct owed_mark, entry)->mark;
    attempts_save(
        server, mark->account,
        &(struct attempt){ .day = mark->day, .kind = (uint8_t)mark->kind, .assisted = true });
}

void attempts_retry(struct core *core)
{
    index_each(&core->owed_marks, offer, &core->ledger.server);
}

void attempts_free(struct core *core)
{
    index_each(&core->owed_marks, drop_owed, &core->owed_marks);
    index_free(&core->owed_marks);
}
