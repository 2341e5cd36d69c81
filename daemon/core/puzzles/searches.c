#include "daemon/core/puzzles/searches.h"

#include "daemon/core/base/env.h"
#include "daemon/core/player/pending.h"
#include "daemon/core/player/request.h"
#include "daemon/core/puzzles/cache.h"

#include <stdlib.h>

enum { MOST_FORESEEN = 512 };

struct search_job {
    struct job job;
    struct search_key key;
    struct search_table *table;
    /* The rest is the loop thread's. */
    struct cached *entry; /* NULL once cancelled */
    uint64_t *waiting;    /* players' ids */
    size_t waiting_count;
};

bool searches_allow(const struct holder *holder, const struct search_key *key)
{
    const struct core *const core = holder->core;
    const uint64_t queued = core->ledger.total[HELD_SEARCHES];
    return cache_charge(key) == 0 || queued < core->settings->limits_queued_searches ||
           holder->held[HELD_SEARCHES] == 0;
}

static bool still_wanted(void *context)
{
    const struct job *const job = context;
    job_give_way();
    return !job->abandoned;
}

static void build(struct job *job)
{
    struct search_job *const search = (struct search_job *)job;
    search->table = search_build_while(&search->key, still_wanted, job);
}

static void end(struct search_job *search)
{
    ledger_release(search->job.holder, HELD_SEARCHES, !search->job.quick);
    search->entry->search = NULL;
    cache_release(search->entry);
    search->entry = NULL;
}

static void built(struct core *core, struct job *job, struct player *nobody)
{
    (void)nobody;
    struct search_job *const search = (struct search_job *)job;
    struct cached *const entry = search->entry;
    if (entry == NULL)
        return;
    /* A sprint that could not wait may have built it meanwhile. */
    if (entry->table == NULL) {
        entry->table = search->table;
        search->table = NULL;
    }
    /* The search's own hold keeps the first command from evicting the table under the rest. */
    for (size_t i = 0; i < search->waiting_count; i++) {
        struct player *const player = player_by_id(core, search->waiting[i]);
        if (player != NULL)
            player->pending.job = NULL;
        if (player != NULL && entry->table != NULL)
            pending_resume(player, NULL);
        else if (player != NULL)
            reply(player, ERR_BUSY, NO_FIELDS);
    }
    end(search);
}

static void release(struct job *job)
{
    search_free(((struct search_job *)job)->table);
    free(((struct search_job *)job)->waiting);
}

static const struct job_type search_type = {
    .queue = QUEUE_SEARCH, .work = build, .done = built, .release = release
};

/* The search for a table that is not there, begun if need be. NULL if it cannot be. */
static struct search_job *begin(struct holder *holder, const struct search_key *key)
{
    struct cached *entry = cache_find(holder->core, key);
    if (entry != NULL && entry->search != NULL)
        return entry->search;
    if (entry == NULL && (entry = cache_add(holder->core, key)) == NULL)
        return NULL;
    cache_hold(entry, holder);
    const bool large = cache_charge(key) > 0;
    struct search_job *const search = job_new(&search_type, sizeof *search);
    if (search != NULL) {
        search->job.quick = !large;
        search->key = *key;
        search->entry = entry;
    }
    if (!env_submit(holder, (struct job *)search)) {
        cache_release(entry);
        return NULL;
    }
    ledger_charge(holder, HELD_SEARCHES, large);
    return entry->search = search;
}

static void cancel_if_unwanted(struct search_job *search)
{
    /* With its table there, built() is going through the list, or soon will be. */
    if (search->entry->table != NULL)
        return;
    for (size_t i = 0; i < search->waiting_count; i++) {
        if (player_by_id(search->job.holder->core, search->waiting[i]) != NULL)
            return;
    }
    job_abandon(&search->job);
    end(search);
}

void searches_await(struct request *request, const struct search_key *key)
{
    struct player *const player = request->player;
    struct search_job *const search = begin(player->holder, key);
    uint64_t *const waiting =
        search != NULL ? realloc(search->waiting, (search->waiting_count + 1) * sizeof *waiting)
                       : NULL;
    if (waiting == NULL)
        reply(player, ERR_BUSY, NO_FIELDS);
    else
        search->waiting = waiting;
    if (waiting != NULL && request_park(request)) {
        waiting[search->waiting_count++] = player->id;
        player->pending.job = &search->job;
    } else if (search != NULL) {
        cancel_if_unwanted(search);
    }
}

struct cached *searches_foresee(struct core *core, const struct search_key *key)
{
    struct cached *entry = cache_find(core, key);
    if (entry == NULL || entry->table == NULL) {
        if (core->ledger.server.held[HELD_JOBS + QUEUE_QUICK] >= MOST_FORESEEN)
            return NULL;
        const struct search_job *const search = begin(&core->ledger.server, key);
        entry = search != NULL ? search->entry : NULL;
    }
    if (entry != NULL)
        cache_hold(entry, &core->ledger.server);
    return entry;
}

bool searches_leave(const struct player *player)
{
    if (player->pending.job == NULL || player->pending.job->type != &search_type)
        return false;
    cancel_if_unwanted((struct search_job *)player->pending.job);
    return true;
}
