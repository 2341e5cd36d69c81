/* How the search sees a Tower of Hanoi. */
#include "protocol/engine/hanoi.h"
#include "protocol/engine/places.h"

#include <stdlib.h>

/* Heavier than any disc. */
enum { NO_DISC = SEARCH_MAX_POSITIONS };

/* An index is the sum of each disc's peg times its weight, and a smaller disc weighs less. */
struct tops {
    int32_t weight[PUZZLE_MAX_PEGS]; /* of each peg's top disc */
};

/* Taking millions of indexes apart is slow, so their two halves are looked up instead. */
struct guide {
    uint8_t pegs;
    uint32_t split;     /* how many ways the smaller half of the discs can stand */
    struct tops tops[]; /* for each of those, and then for each way of the larger half */
};

static bool needs_table(const struct shape *shape)
{
    return shape->pegs > 3;
}

/* Renames the pegs in the order that the goal uses them, from its largest disc. */
static void rename_pegs(const struct shape *shape, struct position *position,
                        const struct position *goal)
{
    uint8_t name[PUZZLE_MAX_PEGS] = { 0 }; /* from 1; 0 until given */
    uint8_t names = 0;
    for (size_t disc = shape->size; disc-- > 0;)
        if (name[goal->at[disc]] == 0)
            name[goal->at[disc]] = ++names;
    for (size_t peg = 0; peg < shape->pegs; peg++)
        if (name[peg] == 0)
            name[peg] = ++names;

    for (size_t disc = 0, discs = shape->size; disc < discs; disc++)
        position->at[disc] = (uint8_t)(name[position->at[disc]] - 1);
}

static void list_tops(const struct shape *shape, struct tops *list, uint32_t count, uint32_t discs,
                      uint32_t lightest)
{
    for (uint32_t i = 0; i < count; i++) {
        const struct position position = places_position(shape, i);
        for (size_t peg = 0; peg < PUZZLE_MAX_PEGS; peg++)
            list[i].weight[peg] = NO_DISC;
        for (uint32_t disc = 0, weight = lightest; disc < discs; disc++, weight *= shape->pegs)
            if (list[i].weight[position.at[disc]] == NO_DISC)
                list[i].weight[position.at[disc]] = (int32_t)weight;
    }
}

static void *prepare(const struct shape *shape)
{
    struct shape small = *shape;
    small.size /= 2;
    const uint32_t split = (uint32_t)places_count(&small);
    const uint32_t large = (uint32_t)places_count(shape) / split;
    struct guide *const guide = malloc(sizeof *guide + (split + large) * sizeof *guide->tops);
    if (guide == NULL)
        return NULL;
    *guide = (struct guide){ .pegs = shape->pegs, .split = split };
    list_tops(shape, guide->tops, split, small.size, 1);
    list_tops(shape, guide->tops + split, large, (uint32_t)(shape->size - small.size), split);
    return guide;
}

/* Between two pegs that are not both empty there is one move: that of the lighter top disc. */
static size_t neighbours(const void *prepared, uint32_t index, uint32_t *out)
{
    const struct guide *const guide = prepared;
    const int32_t *const small = guide->tops[index % guide->split].weight;
    const int32_t *const large = guide->tops[guide->split + index / guide->split].weight;
    const int32_t pegs = guide->pegs;
    int32_t top[PUZZLE_MAX_PEGS];
    for (size_t peg = 0; peg < PUZZLE_MAX_PEGS; peg++)
        top[peg] = small[peg] < large[peg] ? small[peg] : large[peg];

    size_t count = 0;
    for (int32_t left = 0; left + 1 < pegs; left++) {
        for (int32_t right = left + 1; right < pegs; right++) {
            const int32_t step = top[left] < top[right] ? top[left] : -top[right];
            out[count] = index + (uint32_t)((right - left) * step);
            count += top[left] != top[right];
        }
    }
    return count;
}

const struct space hanoi_space = {
    .needs_table = needs_table,
    .count = places_count,
    .index = places_index,
    .position = places_position,
    .rename = rename_pegs,
    .prepare = prepare,
    .neighbours = neighbours,
};
