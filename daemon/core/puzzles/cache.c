#include "daemon/core/puzzles/cache.h"

#include "daemon/core/base/state.h"

#include <stdlib.h>

enum { SMALL_BYTES = 32 * 1024, SMALL_TABLES_KEPT = 128 };

bool cache_start(struct core *core)
{
    core->cache = calloc(1, sizeof *core->cache);
    if (core->cache != NULL)
        TAILQ_INIT(&core->cache->entries);
    return core->cache != NULL;
}

size_t cache_charge(const struct search_key *key)
{
    const size_t bytes = search_bytes(&key->shape);
    return bytes > SMALL_BYTES ? bytes : 0;
}

static void entry_free(struct cache *cache, struct cached *entry)
{
    TAILQ_REMOVE(&cache->entries, entry, link);
    cache->large_bytes -= cache_charge(&entry->key);
    cache->small_count -= cache_charge(&entry->key) == 0;
    search_free(entry->table);
    free(entry);
}

/* Keeps the most recently used of the tables that nobody holds, as far as these bounds allow. */
static void trim(struct cache *cache, size_t large_bytes, size_t small_count)
{
    struct cached *next = NULL;
    for (struct cached *entry = TAILQ_LAST(&cache->entries, cached_list); entry != NULL;
         entry = next) {
        next = TAILQ_PREV(entry, cached_list, link);
        if (entry->holds == 0 && (cache_charge(&entry->key) > 0 ? cache->large_bytes > large_bytes
                                                                : cache->small_count > small_count))
            entry_free(cache, entry);
    }
}

/* Leaves a table that is still held, so that a forgotten release shows up as a leak. */
void cache_free(struct core *core)
{
    if (core->cache != NULL)
        trim(core->cache, 0, 0);
    free(core->cache);
}

struct cached *cache_find(struct core *core, const struct search_key *key)
{
    struct cached *entry = NULL;
    TAILQ_FOREACH(entry, &core->cache->entries, link) {
        if (search_key_equal(&entry->key, key)) {
            TAILQ_REMOVE(&core->cache->entries, entry, link);
            TAILQ_INSERT_HEAD(&core->cache->entries, entry, link);
            break;
        }
    }
    return entry;
}

struct cached *cache_entry_of(const struct core *core, const struct search_table *table)
{
    struct cached *entry = TAILQ_FIRST(&core->cache->entries);
    while (entry->table != table)
        entry = TAILQ_NEXT(entry, link);
    return entry;
}

static size_t most_bytes(const struct core *core)
{
    return (size_t)core->settings->limits_search_megabytes * MEGABYTE;
}

struct cached *cache_add(struct core *core, const struct search_key *key)
{
    struct cache *const cache = core->cache;
    struct cached *const entry = calloc(1, sizeof *entry);
    if (entry == NULL)
        return NULL;
    entry->key = *key;
    cache->large_bytes += cache_charge(key);
    cache->small_count += cache_charge(key) == 0;
    trim(cache, most_bytes(core), SMALL_TABLES_KEPT);
    TAILQ_INSERT_HEAD(&cache->entries, entry, link);
    return entry;
}

struct holder *cache_obstacle(struct holder *holder, const struct search_key *key)
{
    const struct core *const core = holder->core;
    const size_t charge = cache_charge(key);
    if (charge == 0)
        return NULL;
    if (!ledger_allows(holder, HELD_TABLE_BYTES, charge, most_bytes(core) / 2))
        return holder;
    if (core->ledger.total[HELD_TABLE_BYTES] + charge <= most_bytes(core))
        return NULL;
    struct holder *largest = holder;
    uint64_t most = holder->held[HELD_TABLE_BYTES] + charge;
    const struct cached *entry = NULL;
    TAILQ_FOREACH(entry, &core->cache->entries, link) {
        if (entry->holds > 0 && entry->holder->held[HELD_TABLE_BYTES] > most) {
            largest = entry->holder;
            most = largest->held[HELD_TABLE_BYTES];
        }
    }
    return largest;
}

void cache_hold(struct cached *entry, struct holder *holder)
{
    if (entry->holds++ > 0)
        return;
    entry->holder = cache_charge(&entry->key) > 0 ? holder : &holder->core->ledger.server;
    ledger_charge(entry->holder, HELD_TABLE_BYTES, cache_charge(&entry->key));
}

void cache_release(struct cached *entry)
{
    if (--entry->holds > 0)
        return;
    ledger_release(entry->holder, HELD_TABLE_BYTES, cache_charge(&entry->key));
    if (entry->table == NULL)
        entry_free(entry->holder->core->cache, entry);
}
