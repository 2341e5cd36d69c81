#include "daemon/core/puzzles/tables.h"

#include "daemon/core/base/env.h"
#include "daemon/core/player/pending.h"
#include "daemon/core/player/request.h"
#include "daemon/core/puzzles/cache.h"
#include "daemon/core/puzzles/dailies.h"
#include "daemon/core/puzzles/searches.h"

static const struct search_table *table_at_hand(struct core *core, const struct search_key *key,
                                                bool build)
{
    struct cached *entry = cache_find(core, key);
    if (build && (entry == NULL || entry->table == NULL)) {
        struct search_table *const table = search_build(key);
        if (entry == NULL && table != NULL)
            entry = cache_add(core, key);
        if (entry == NULL)
            search_free(table);
        else
            entry->table = table;
    }
    return entry != NULL ? entry->table : NULL;
}

void tables_hold(struct core *core, const struct search_table *table)
{
    if (table != NULL)
        cache_hold(cache_entry_of(core, table), &core->ledger.server);
}

void tables_release(struct core *core, const struct search_table *table)
{
    if (table != NULL)
        cache_release(cache_entry_of(core, table));
}

const struct holder *tables_holder(const struct core *core, const struct search_table *table)
{
    const struct cached *const entry = table != NULL ? cache_entry_of(core, table) : NULL;
    return entry != NULL && cache_charge(&entry->key) > 0 ? entry->holder : NULL;
}

void tables_let_go(struct core *core, struct puzzle *puzzle)
{
    tables_release(core, puzzle->table);
    puzzle->table = NULL;
}

static bool make_with(struct holder *holder, const struct recipe *recipe,
                      const struct search_table *table, struct puzzle *puzzle, struct problem *why)
{
    const struct core *const core = holder->core;
    struct recipe whole = *recipe;
    const bool draws = recipe_lacks_seed(&whole);
    /* Chance must not hand somebody an open daily, and so begin their ranked attempt. */
    do {
        if (draws)
            recipe_draw_seed(&whole, env_draw(core, UINT64_MAX));
        if (!puzzle_make(&whole, table, puzzle, why))
            return false;
    } while (draws && dailies_find(core, puzzle) != NULL);
    if (puzzle->table != NULL)
        cache_hold(cache_entry_of(core, puzzle->table), holder);
    return true;
}

/* A scrambled recipe's table depends on its seed, so that is drawn first. */
static bool needs_seed_first(const struct recipe *recipe)
{
    struct search_key key;
    return recipe->origin == ORIGIN_SCRAMBLED && recipe_lacks_seed(recipe) &&
           search_needed(recipe, &key);
}

bool tables_make(struct core *core, const struct recipe *recipe, bool build, struct puzzle *puzzle)
{
    struct recipe whole = *recipe;
    struct search_key key;
    struct problem why;
    if (needs_seed_first(&whole))
        recipe_draw_seed(&whole, env_draw(core, UINT64_MAX));
    const bool needed = search_needed(&whole, &key);
    const struct search_table *table = needed ? table_at_hand(core, &key, build) : NULL;
    while (search_redraw(&whole, table)) {
        search_needed(&whole, &key);
        table = table_at_hand(core, &key, build);
    }
    return (!needed || table != NULL) &&
           make_with(&core->ledger.server, &whole, table, puzzle, &why);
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

/* Whether the command's table is there, and the player may put it in play. False once refused, or
 * to run again. */
static bool request_table(struct request *request, const struct search_key *key)
{
    struct player *const player = request->player;
    const struct cached *const entry = cache_find(request->core, key);
    if (entry == NULL || entry->holds == 0)
        request->obstacle = cache_obstacle(player->holder, key);
    if (request->obstacle != NULL)
        return false;
    if (entry != NULL && entry->table != NULL)
        return true;
    if (entry != NULL || searches_allow(player->holder, key))
        searches_await(request, key);
    else
        refuse_limit(player, "limits.queued_searches",
                     request->core->settings->limits_queued_searches);
    return false;
}

bool tables_prepare(struct request *request, struct recipe *recipe)
{
    struct parked *const *const parked = &request->player->pending.parked;
    struct search_key key;
    if (needs_seed_first(recipe)) {
        recipe->secret = true;
        if (*parked != NULL && (*parked)->seed[0] != '\0')
            COPY_TEXT(recipe->seed, (*parked)->seed);
        else
            recipe_draw_seed(recipe, env_draw(request->core, UINT64_MAX));
    }
    if (*parked != NULL && (*parked)->redraws > recipe->redraws)
        recipe->redraws = (*parked)->redraws;
    while (search_needed(recipe, &key)) {
        if (!request_table(request, &key)) {
            if (*parked != NULL) {
                (*parked)->redraws = recipe->redraws;
                COPY_TEXT((*parked)->seed, recipe->seed);
            }
            return false;
        }
        if (!search_redraw(recipe, table_at_hand(request->core, &key, false)))
            break;
    }
    return true;
}

bool tables_request(struct request *request, const struct recipe *recipe, struct puzzle *puzzle)
{
    struct recipe whole = *recipe;
    struct search_key key;
    struct problem why = { 0 };
    if (!tables_prepare(request, &whole))
        return false;
    const bool needed = search_needed(&whole, &key);
    if (make_with(request->player->holder, &whole,
                  needed ? table_at_hand(request->core, &key, false) : NULL, puzzle, &why))
        return true;
    refuse(request->player, ERR_BAD_PUZZLE, &why);
    return false;
}

bool tables_request_search(struct request *request, const struct puzzle *puzzle)
{
    struct holder *const holder = request->player->holder;
    struct search_key key;
    if (tables_minimum(request->core, puzzle, false) > 0 || !search_possible(puzzle, &key))
        return true;
    /* The search only confirms a minimum that is known, so it is not worth a refusal. */
    if (cache_find(request->core, &key) == NULL &&
        (cache_obstacle(holder, &key) != NULL || !searches_allow(holder, &key)))
        return true;
    searches_await(request, &key);
    return false;
}
