/* Starting and stopping, the registered names, and the store's upkeep. */
#include "daemon/core/account/roster.h"

#include "daemon/core/account/account.h"
#include "daemon/core/base/env.h"
#include "daemon/core/base/state.h"
#include "daemon/core/records/account_jobs.h"

#include <stdlib.h>
#include <string.h>

enum {
    GUESS_WINDOW_SECONDS = 600,
    HOUR_SECONDS = 3600,
    RELOAD_MS = 5 * SECOND_MS,
    FIRST_EXPIRY_MS = 60 * SECOND_MS,
    EXPIRY_MS = HOUR_SECONDS * SECOND_MS,
    NEXT_SLICE_MS = 100,
};

struct member {
    struct index_entry entry;
    uint64_t account;
    char text[]; /* the key, then the name as shown, each with its NUL */
};

static struct member *member_find(const struct core *core, const char *key)
{
    struct index_entry *const entry = index_find(&core->accounts->names, key, strlen(key));
    return entry != NULL ? CONTAINER_OF(entry, struct member, entry) : NULL;
}

uint64_t roster_find(const struct core *core, const char *key)
{
    const struct member *const member = member_find(core, key);
    return member != NULL ? member->account : 0;
}

const char *roster_shown(const struct core *core, const char *key)
{
    const struct member *const member = member_find(core, key);
    return member != NULL ? member->text + member->entry.length + 1 : NULL;
}

bool account_name_reserved(const struct core *core, const char *key)
{
    return member_find(core, key) != NULL;
}

bool roster_add(struct core *core, uint64_t account, const struct name *name)
{
    const size_t key_size = strlen(name->key) + 1;
    const size_t shown_size = strlen(name->shown) + 1;
    struct member *const member = calloc(1, sizeof *member + key_size + shown_size);
    if (member == NULL)
        return false;
    roster_remove(core, name->key);
    member->account = account;
    memcpy(member->text, name->key, key_size);
    memcpy(member->text + key_size, name->shown, shown_size);
    index_add(&core->accounts->names, &member->entry, member->text, key_size - 1);
    return true; /* NOLINT(clang-analyzer-unix.Malloc): the index holds it by its entry. */
}

static void member_free(struct index_entry *entry, void *names)
{
    index_remove(names, entry);
    free(CONTAINER_OF(entry, struct member, entry));
}

void roster_remove(struct core *core, const char *key)
{
    struct member *const member = member_find(core, key);
    if (member != NULL)
        member_free(&member->entry, &core->accounts->names);
}

/* ---- Loading ---- */

static void load_roster(struct timer *timer);

static void roster_loaded(struct core *core, struct job *job, struct player *player)
{
    (void)player;
    const struct roster_job *const roster = (struct roster_job *)job;
    bool whole = job->status == JOB_DONE;
    for (size_t i = 0; whole && i < roster->name_count; i++)
        whole = roster_add(core, roster->names[i].account, &roster->names[i].name);
    for (size_t i = 0; whole && i < roster->sanction_count; i++)
        whole = sanctions_add(core, &roster->sanctions[i]);
    sanctions_enforce(core);
    if (whole) {
        timer_stop(&core->timers, &core->accounts->loading);
        return;
    }
    env_log(core, LEVEL_ERROR, "accounts_not_loaded", NO_FIELDS);
    timer_set(&core->timers, &core->accounts->loading, core->now + RELOAD_MS, load_roster);
}

static void release_roster(struct job *job)
{
    free(((struct roster_job *)job)->names);
    free(((struct roster_job *)job)->sanctions);
}

static void load_roster(struct timer *timer)
{
    static const struct job_type type = { .queue = QUEUE_READ,
                                          .query = QUERY_LOAD_ROSTER,
                                          .done = roster_loaded,
                                          .release = release_roster };
    struct core *const core = CONTAINER_OF(timer, struct accounts, loading)->core;
    if (!env_submit(core, job_new(&type, sizeof(struct roster_job))))
        timer_set(&core->timers, timer, core->now + RELOAD_MS, load_roster);
}

/* ---- Expiry ---- */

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
    timer_set(&core->timers, timer, core->now + EXPIRY_MS, expire_slice);
    struct expire_job *const job = job_new(&type, sizeof *job);
    if (job == NULL)
        return;
    job->now = env_wall_seconds(core);
    job->guest_days = core->settings->accounts_guest_run_days;
    env_submit(core, &job->job);
}

void roster_adopted(struct core *core, struct job *job, struct player *player)
{
    (void)player;
    if (job->status == JOB_DONE && ((struct account_job *)job)->more)
        timer_set(&core->timers, &core->accounts->expiry, core->now, expire_slice);
}

bool accounts_start(struct core *core)
{
    struct accounts *const accounts = core->accounts = calloc(1, sizeof *accounts);
    if (accounts == NULL)
        return false;
    accounts->core = core;
    if (!env_index_init(core, &accounts->names) ||
        !throttle_init(&accounts->guesses_by_name, core, GUESS_WINDOW_SECONDS) ||
        !throttle_init(&accounts->guesses_by_address, core, GUESS_WINDOW_SECONDS) ||
        !throttle_init(&accounts->registrations, core, HOUR_SECONDS))
        return false;
    load_roster(&accounts->loading);
    timer_set(&core->timers, &accounts->expiry, core->now + FIRST_EXPIRY_MS, expire_slice);
    return true;
}

void accounts_free(struct core *core)
{
    struct accounts *const accounts = core->accounts;
    if (accounts == NULL)
        return;
    timer_stop(&core->timers, &accounts->loading);
    timer_stop(&core->timers, &accounts->expiry);
    timer_stop(&core->timers, &accounts->pardon);
    throttle_free(&accounts->registrations);
    throttle_free(&accounts->guesses_by_address);
    throttle_free(&accounts->guesses_by_name);
    if (accounts->names.count > 0)
        index_each(&accounts->names, member_free, &accounts->names);
    index_free(&accounts->names);
    free(accounts->sanctions);
    free(accounts);
    core->accounts = NULL;
}
