/* The search asks a family only which moves are legal and how its positions are numbered, so that
 * it is a check on the formulas. */
#include "protocol/engine/search.h"
#include "protocol/engine/families.h"
#include "protocol/engine/scramble.h"
#include "protocol/engine/search_table.h"

#include <stdlib.h>
#include <string.h>

enum { POSITIONS_PER_QUESTION = 1024 };

/* A table in the making. */
struct search {
    struct search_table *table;
    const struct space *space;
    void *guide; /* for the space's neighbours(), if it has that */
    size_t positions;
    uint32_t goal;
    bool (*goes_on)(void *context); /* or NULL */
    void *context;
    bool stopped;
};

static const struct space *space_of(const struct shape *shape)
{
    return families[shape->family]->space;
}

static uint64_t bytes_for(const struct shape *shape)
{
    const struct space *const space = space_of(shape);
    return space->count(shape) * (space->needs_table(shape) ? sizeof(uint8_t) : sizeof(uint32_t));
}

size_t search_bytes(const struct shape *shape)
{
    return (size_t)bytes_for(shape);
}

uint8_t search_most_pieces(const struct shape *board)
{
    const struct notation *const notation = families[board->family]->notation;
    struct shape larger = *board;
    uint8_t most = 0;
    while (notation->resize(&larger, most + 1U, NULL) && bytes_for(&larger) <= SEARCH_MAX_POSITIONS)
        most++;
    return most;
}

static bool key_for(const struct shape *shape, const struct position *goal, struct search_key *key)
{
    if (bytes_for(shape) > SEARCH_MAX_POSITIONS)
        return false;
    *key = (struct search_key){ *shape, *goal };
    if (space_of(shape)->rename != NULL)
        space_of(shape)->rename(shape, &key->goal, goal);
    return true;
}

bool search_needed(const struct recipe *recipe, struct search_key *key)
{
    const struct shape *const shape = &recipe->shape;
    if (recipe->sprint || !space_of(shape)->needs_table(shape))
        return false;
    const struct position goal =
        recipe->origin == ORIGIN_SCRAMBLED ? scramble_goal(recipe) : recipe_setup(recipe).goal;
    return key_for(shape, &goal, key);
}

bool search_redraw(struct recipe *recipe, const struct search_table *table)
{
    /* The classic goal comes at once where it is known to be the most remote, or tables are slow.
     */
    enum { QUICK_BYTES = 32 * 1024 };
    if (recipe->origin != ORIGIN_SCRAMBLED || recipe->redraws == SCRAMBLE_CLASSIC_GOAL ||
        table == NULL || table->farthest >= recipe->distance)
        return false;
    if (table->rules->farthest != NULL || bytes_for(&recipe->shape) > QUICK_BYTES)
        recipe->redraws = SCRAMBLE_CLASSIC_GOAL;
    else
        recipe->redraws++;
    return true;
}

bool search_possible(const struct puzzle *puzzle, struct search_key *key)
{
    return !puzzle->sprint && key_for(&puzzle->shape, &puzzle->goal, key);
}

bool search_key_equal(const struct search_key *a, const struct search_key *b)
{
    return shape_equal(&a->shape, &b->shape) && position_equal(&a->goal, &b->goal);
}

static size_t make_each_move(const struct search *search, uint32_t index, uint32_t *out)
{
    const struct search_table *const table = search->table;
    const struct shape *const shape = &table->shape;
    const struct position here = search->space->position(shape, index);
    struct move moves[PUZZLE_MAX_CHOICES];
    const size_t count = table->rules->choices(shape, &here, moves);
    for (size_t i = 0; i < count; i++) {
        struct position there = here;
        table->rules->apply(shape, &there, moves[i]);
        out[i] = search->space->index(shape, &there);
    }
    return count;
}

static inline size_t neighbours(const struct search *search, uint32_t index,
                                uint32_t out[PUZZLE_MAX_CHOICES])
{
    return search->guide != NULL ? search->space->neighbours(search->guide, index, out)
                                 : make_each_move(search, index, out);
}

static bool must_stop(struct search *search, size_t positions_done)
{
    if (positions_done % POSITIONS_PER_QUESTION != 0 || search->goes_on == NULL)
        return false;
    search->stopped = !search->goes_on(search->context);
    return search->stopped;
}

/* Long corridors and few positions at each distance: a plain queue. */
static bool fill_wide(struct search *search)
{
    uint32_t *const cells = search->table->wide = calloc(search->positions, sizeof *cells);
    uint32_t *const queue = malloc(search->positions * sizeof *queue);
    if (cells == NULL || queue == NULL) {
        free(queue);
        return false;
    }
    queue[0] = search->goal;
    for (size_t head = 0, tail = 1; head < tail && !must_stop(search, head); head++) {
        uint32_t next[PUZZLE_MAX_CHOICES];
        for (size_t i = neighbours(search, queue[head], next); i-- > 0;) {
            if (next[i] != search->goal && cells[next[i]] == 0) {
                cells[next[i]] = cells[queue[head]] + 1;
                queue[tail++] = next[i];
            }
        }
    }
    free(queue);
    return true;
}

/* Marks the unseen neighbours of every position at this distance, and counts those positions. */
static uint32_t sweep(struct search *search, uint8_t distance)
{
    uint8_t *const cells = search->table->narrow;
    const uint8_t *const end = cells + search->positions;
    const uint8_t further = distance + 1;
    uint32_t found = 0;
    for (const uint8_t *cell = cells; (cell = memchr(cell, distance, (size_t)(end - cell))) != NULL;
         cell++, found++) {
        if (must_stop(search, found))
            return 0;
        uint32_t next[PUZZLE_MAX_CHOICES];
        for (size_t i = neighbours(search, (uint32_t)(cell - cells), next); i-- > 0;)
            cells[next[i]] = cells[next[i]] < further ? cells[next[i]] : further;
    }
    return found;
}

/* Millions of positions at a few dozen distances: one sweep per distance needs no queue, and goes
 * through memory in order. */
static bool fill_narrow(struct search *search)
{
    struct search_table *const table = search->table;
    table->narrow = malloc(search->positions);
    if (table->narrow == NULL)
        return false;
    memset(table->narrow, SEARCH_UNSEEN, search->positions);
    table->narrow[search->goal] = 0;
    uint32_t seen = 0;
    for (uint32_t distance = 0; distance < SEARCH_UNSEEN; distance++) {
        const uint32_t found = sweep(search, (uint8_t)distance);
        if (found == 0)
            break;
        seen += found;
        table->farthest = distance;
        table->within[distance] = seen - 1;
    }
    return true;
}

struct search_table *search_build(const struct search_key *key)
{
    return search_build_while(key, NULL, NULL);
}

struct search_table *search_build_while(const struct search_key *key,
                                        bool (*goes_on)(void *context), void *context)
{
    const struct shape *const shape = &key->shape;
    struct search_table *const table = calloc(1, sizeof *table);
    if (table == NULL)
        return NULL;
    table->shape = *shape;
    table->rules = families[shape->family];

    const struct space *const space = space_of(shape);
    struct search search = {
        .table = table,
        .space = space,
        .guide = space->prepare != NULL ? space->prepare(shape) : NULL,
        .positions = (size_t)space->count(shape),
        .goal = space->index(shape, &key->goal),
        .goes_on = goes_on,
        .context = context,
    };
    const bool filled = (search.guide != NULL || space->prepare == NULL) &&
                        (space->needs_table(shape) ? fill_narrow(&search) : fill_wide(&search));
    free(search.guide);
    if (filled && !search.stopped)
        return table;
    search_free(table);
    return NULL;
}

void search_free(struct search_table *table)
{
    if (table == NULL)
        return;
    free(table->narrow);
    free(table->wide);
    free(table);
}

uint64_t search_minimum(const struct search_table *table, const struct puzzle *puzzle)
{
    /* From a tower all other pegs are alike, so `any_goal` changes nothing. */
    return search_distance(table, &puzzle->start, &puzzle->goal);
}
