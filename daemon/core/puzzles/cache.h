/* The search tables that are in memory or being built. Large ones share limits.search_megabytes,
 * and each is charged to whoever put it in play. Small ones always fit: each in play has a game or
 * a room that is limited itself, and few others are kept. */
#ifndef RR_CACHE_H
#define RR_CACHE_H
#include "protocol/engine/search.h"

#include <sys/queue.h>

struct core;
struct holder;

struct cached {
    TAILQ_ENTRY(cached) link;
    struct search_key key;
    struct search_table *table; /* NULL while it is being built */
    size_t holds;              /* it stays while there are any; the search that builds it has one */
    struct holder *holder;     /* who is charged while it is held */
    struct search_job *search; /* searches.c's, while it is being built */
};

struct cache {
    TAILQ_HEAD(cached_list, cached) entries; /* the most recently used first */
    size_t large_bytes;
    size_t small_count;
};

/* False when memory runs out. */
bool cache_start(struct core *core);
void cache_free(struct core *core);

/* What the table counts toward limits.search_megabytes: 0 if it is small. */
size_t cache_charge(const struct search_key *key);
/* Counts as a use. NULL if it is not there. */
struct cached *cache_find(struct core *core, const struct search_key *key);
/* The table must be in the cache. */
struct cached *cache_entry_of(const struct core *core, const struct search_table *table);
/* An entry with no table yet, in the place of unused ones. NULL when memory runs out. */
struct cached *cache_add(struct core *core, const struct search_key *key);

/* NULL if the holder may put this table in play. Else whose tables are in the way: the holder's
 * own, or those of an address that has more. */
struct holder *cache_obstacle(struct holder *holder, const struct search_key *key);
/* The first hold charges the holder. */
void cache_hold(struct cached *entry, struct holder *holder);
/* The last release ends that charge, and frees an entry that has no table. */
void cache_release(struct cached *entry);
#endif
