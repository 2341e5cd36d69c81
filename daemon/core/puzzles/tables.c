#include "daemon/core/puzzles/tables.h"

#include "daemon/core/base/env.h"
#include "daemon/core/player/pending.h"
#include "daemon/core/player/request.h"
#include "daemon/core/puzzles/dailies.h"
#include "protocol/engine/search.h"

#include <stdlib.h>

/* Tiny tables are charged this much, which keeps the list short enough to walk. */
enum { LEAST_CHARGE = 64 * 1024, MEGABYTE = 1024 * 1024 };

struct entry {
    TAILQ_ENTRY(entry) link;
    struct search_key key;
    struct search_table *table; /* NULL while it is being built */
    size_t charge;
    size_t holds;
    uint64_t *waiting; /* players' ids */
    size_t waiting_count;
};

struct tables {
    TAILQ_HEAD(, entry) entries; /* least recently used first */
    size_t charge;
    size_t building;
};

struct search_job {
    struct job job;
    struct search_key key;
    struct search_table *table;
};

bool tables_start(struct core *core)
{
    core->tables = calloc(1, sizeof *core->tables);
    if (core->tables != NULL)
        TAILQ_INIT(&core->tables->entries);
    return core->tables != NULL;
}

static void entry_free(struct tables *tables, struct entry *entry)
{
    TAILQ_REMOVE(&tables->entries, entry, link);
    tables->charge -= entry->charge;
    search_free(entry->table);
    free(entry->waiting);
    free(entry);
}

static void evict_down_to(struct tables *tables, size_t charge)
{
    struct entry *next = NULL;
    for (struct entry *entry = TAILQ_FIRST(&tables->entries);
         entry != NULL && tables->charge > charge; entry = next) {
        next = TAILQ_NEXT(entry, link);
        if (entry->table != NULL && entry->holds == 0)
            entry_free(tables, entry);
    }
}

/* Leaves a table that is still held, so that a forgotten release shows up as a leak. */
void tables_free(struct core *core)
{
    if (core->tables != NULL)
        evict_down_to(core->tables, 0);
    free(core->tables);
}

static struct entry *entry_find(struct tables *tables, const struct search_key *key)
{
    struct entry *entry = NULL;
    TAILQ_FOREACH(entry, &tables->entries, link) {
        if (search_key_equal(&entry->key, key)) {
            TAILQ_REMOVE(&tables->entries, entry, link);
            TAILQ_INSERT_TAIL(&tables->entries, entry, link);
            break;
        }
    }
    return entry;
}

static size_t charge_for(const struct search_key *key)
{
    const size_t bytes = search_bytes(&key->shape);
    return bytes > LEAST_CHARGE ? bytes : LEAST_CHARGE;
}

static struct entry *entry_new(struct tables *tables, const struct search_key *key)
{
    struct entry *const entry = calloc(1, sizeof *entry);
    if (entry == NULL)
        return NULL;
    entry->key = *key;
    entry->charge = charge_for(key);
    tables->charge += entry->charge;
    TAILQ_INSERT_TAIL(&tables->entries, entry, link);
    return entry;
}

static const struct search_table *table_at_hand(struct core *core, const struct search_key *key,
                                                bool build)
{
    struct entry *entry = entry_find(core->tables, key);
    if (entry == NULL && build) {
        struct search_table *const table = search_build(key);
        entry = table != NULL ? entry_new(core->tables, key) : NULL;
        if (entry == NULL)
            search_free(table);
        else
            entry->table = table;
    }
    return entry != NULL ? entry->table : NULL;
}

static struct entry *entry_of(const struct core *core, const struct search_table *table)
{
    struct entry *entry = TAILQ_FIRST(&core->tables->entries);
    while (entry->table != table)
        entry = TAILQ_NEXT(entry, link);
    return entry;
}

void tables_hold(struct core *core, const struct search_table *table)
{
    if (table != NULL)
        entry_of(core, table)->holds++;
}

void tables_release(struct core *core, const struct search_table *table)
{
    if (table != NULL)
        entry_of(core, table)->holds--;
}

void tables_let_go(struct core *core, struct puzzle *puzzle)
{
    tables_release(core, puzzle->table);
    puzzle->table = NULL;
}

static void search_work(struct job *job)
{
    struct search_job *const search = (struct search_job *)job;
    search->table = search_build(&search->key);
}

static void search_done(struct core *core, struct job *job, struct player *nobody)
{
    (void)nobody;
    struct search_job *const search = (struct search_job *)job;
    struct entry *const entry = entry_find(core->tables, &search->key);
    core->tables->building--;
    entry->table = search->table;
    /* Held, so that the first command to run again cannot evict it from under the rest. */
    entry->holds++;
    for (size_t i = 0; i < entry->waiting_count; i++) {
        struct player *const player = player_by_id(core, entry->waiting[i]);
        if (player != NULL && entry->table != NULL)
            pending_resume(player, NULL);
        else if (player != NULL)
            reply(player, ERR_BUSY, NO_FIELDS);
    }
    entry->holds--;
    entry->waiting_count = 0;
    if (entry->table == NULL)
        entry_free(core->tables, entry);
}

static const struct job_type search_type = { .queue = QUEUE_SEARCH,
                                             .work = search_work,
                                             .done = search_done };

/* Evicts tables to fit one more. Returns NULL, or the name of the setting that forbids it. */
static const char *make_space(struct core *core, const struct search_key *key, uint32_t *limit)
{
    struct tables *const tables = core->tables;
    *limit = core->settings->limits_queued_searches;
    if (tables->building >= *limit)
        return "limits.queued_searches";
    *limit = core->settings->limits_search_megabytes;
    const size_t most = (size_t)*limit * MEGABYTE;
    if (charge_for(key) <= most)
        evict_down_to(tables, most - charge_for(key));
    return tables->charge + charge_for(key) > most ? "limits.search_megabytes" : NULL;
}

static struct entry *begin_search(struct core *core, const struct search_key *key)
{
    struct entry *const entry = entry_new(core->tables, key);
    struct search_job *const job = entry != NULL ? job_new(&search_type, sizeof *job) : NULL;
    if (job != NULL)
        job->key = *key;
    if (env_submit(core, (struct job *)job)) {
        core->tables->building++;
        return entry;
    }
    if (entry != NULL)
        entry_free(core->tables, entry);
    return NULL;
}

static void wait_for_table(struct request *request, const struct search_key *key)
{
    struct entry *entry = entry_find(request->core->tables, key);
    if (entry == NULL)
        entry = begin_search(request->core, key);
    uint64_t *const waiting =
        entry != NULL ? realloc(entry->waiting, (entry->waiting_count + 1) * sizeof *waiting)
                      : NULL;
    if (waiting == NULL) {
        reply(request->player, ERR_BUSY, NO_FIELDS);
        return;
    }
    entry->waiting = waiting;
    if (request_park(request))
        waiting[entry->waiting_count++] = request->player->id;
}

static bool make_with(struct core *core, const struct recipe *recipe,
                      const struct search_table *table, struct puzzle *puzzle, struct problem *why)
{
    struct recipe whole = *recipe;
    const bool draws = whole.origin == ORIGIN_SEEDED && whole.seed[0] == '\0';
    /* Chance must not hand somebody an open daily, and so begin their ranked attempt. */
    do {
        if (draws)
            recipe_draw_seed(&whole, env_draw(core, UINT64_MAX));
        if (!puzzle_make(&whole, table, puzzle, why))
            return false;
    } while (draws && dailies_find(core, puzzle) != NULL);
    tables_hold(core, puzzle->table);
    return true;
}

bool tables_make(struct core *core, const struct recipe *recipe, bool build, struct puzzle *puzzle)
{
    struct search_key key;
    struct problem why;
    const bool needed = search_needed(recipe, &key);
    const struct search_table *const table = needed ? table_at_hand(core, &key, build) : NULL;
    return (!needed || table != NULL) && make_with(core, recipe, table, puzzle, &why);
}

bool tables_make_code(struct core *core, const char *code, bool build, struct puzzle *puzzle)
{
    struct recipe recipe;
    struct problem why;
    return code_parse(code, core->today, &recipe, &why) &&
           tables_make(core, &recipe, build, puzzle);
}

uint64_t tables_minimum(struct core *core, const struct puzzle *puzzle, bool build)
{
    struct search_key key;
    const struct search_table *const table =
        search_possible(puzzle, &key) ? table_at_hand(core, &key, build) : NULL;
    return table != NULL ? search_minimum(table, puzzle) : 0;
}

bool tables_request(struct request *request, const struct recipe *recipe, struct puzzle *puzzle)
{
    struct core *const core = request->core;
    struct search_key key;
    const bool needed = search_needed(recipe, &key);
    const struct search_table *const table = needed ? table_at_hand(core, &key, false) : NULL;
    if (needed && table == NULL) {
        uint32_t limit = 0;
        const char *const full =
            entry_find(core->tables, &key) == NULL ? make_space(core, &key, &limit) : NULL;
        if (full != NULL)
            refuse_limit(request->player, full, limit);
        else
            wait_for_table(request, &key);
        return false;
    }
    struct problem why = { 0 };
    if (make_with(core, recipe, table, puzzle, &why))
        return true;
    refuse(request->player, ERR_BAD_PUZZLE, &why);
    return false;
}

bool tables_request_search(struct request *request, const struct puzzle *puzzle)
{
    struct core *const core = request->core;
    struct search_key key;
    uint32_t limit = 0;
    if (tables_minimum(core, puzzle, false) > 0 || !search_possible(puzzle, &key))
        return true;
    /* The search only confirms a minimum that is known, so it is not worth a refusal. */
    if (entry_find(core->tables, &key) == NULL && make_space(core, &key, &limit) != NULL)
        return true;
    wait_for_table(request, &key);
    return false;
}
