/* Chinese Nine Rings, with any number of rings. Their positions form one corridor, and each, read
 * as a Gray code, gives its rank there. */
#include "protocol/engine/rings.h"
#include "protocol/engine/families.h"
#include "protocol/engine/places.h"
#include "protocol/engine/route.h"

#include <stdio.h>

enum { LEVELS = 64, FULL_SWORD_LEVEL = 52 };

/* Moves from the empty sword. */
static uint64_t rings_rank(const struct shape *shape, const struct position *position)
{
    uint64_t rank = 0;
    for (size_t ring = shape->size; ring-- > 0;)
        rank = rank << 1 | ((rank & 1) ^ position->at[ring]);
    return rank;
}

static struct position rings_at_rank(uint64_t rank)
{
    const uint64_t gray = rank ^ rank >> 1;
    struct position position;
    for (size_t ring = 0; ring < PUZZLE_MAX_SIZE; ring++)
        position.at[ring] = gray >> ring & 1;
    return position;
}

/* The ring, from 0, that moves between `rank` and the rank below it. */
static uint8_t rings_below(uint64_t rank)
{
    return (uint8_t)__builtin_ctzll(rank);
}

/* The size if the sword is empty. */
static uint8_t lowest_on(const struct shape *shape, const struct position *position)
{
    uint8_t ring = 0;
    while (ring < shape->size && !position->at[ring])
        ring++;
    return ring;
}

static bool allows(const struct shape *shape, const struct position *position, struct move move,
                   struct problem *why)
{
    const unsigned ring = move.from;
    if (ring >= shape->size || move.to != ring)
        return refuse(why, (struct problem){
                               .reason = "no_such_ring",
                               .n = ring + 1,
                               .m = shape->size,
                               .phrase = N_("There is no ring {n}. The rings go from 1 to {m}.") });
    const unsigned lowest = lowest_on(shape, position);
    if (ring == 0 || ring == lowest + 1)
        return true;
    if (!position->at[ring - 1])
        return refuse(
            why, (struct problem){
                     .reason = "neighbour_off",
                     .n = ring + 1,
                     .m = ring,
                     .phrase = N_(
                         "Ring {n} moves only when ring {m} is the lowest-numbered on the sword. "
                         "Ring {m} is off: put it on first.") });
    struct problem held = {
        .reason = "lower_ring_on",
        .n = ring + 1,
        .m = ring,
        .phrase = N_("Ring {n} moves only when ring {m} is the lowest-numbered on the sword. "
                     "Ring {word} is still on: take off every ring before {m}."),
    };
    (void)snprintf(held.word, sizeof held.word, "%u", lowest + 1);
    return refuse(why, held);
}

static struct hop hop(const struct shape *shape, const struct position *position, struct move move)
{
    (void)shape;
    return (struct hop){ move.from, position->at[move.from], !position->at[move.from] };
}

static void apply(const struct shape *shape, struct position *position, struct move move)
{
    (void)shape;
    position->at[move.from] ^= 1;
}

static size_t choices(const struct shape *shape, const struct position *position, struct move *out)
{
    const uint8_t other = (uint8_t)(lowest_on(shape, position) + 1);
    out[0] = (struct move){ 0, 0 };
    out[1] = (struct move){ other, other };
    return other < shape->size ? 2 : 1;
}

static struct move hop_move(struct hop made)
{
    return (struct move){ made.piece, made.piece };
}

static uint64_t distance(const struct puzzle *puzzle, const struct position *position)
{
    const uint64_t here = rings_rank(&puzzle->shape, position);
    const uint64_t there = rings_rank(&puzzle->shape, &puzzle->goal);
    return here > there ? here - there : there - here;
}

static bool next(const struct puzzle *puzzle, const struct position *position, struct move *move)
{
    const uint64_t here = rings_rank(&puzzle->shape, position);
    const uint64_t there = rings_rank(&puzzle->shape, &puzzle->goal);
    if (here == there)
        return false;
    const uint8_t ring = rings_below(here > there ? here : here + 1);
    *move = (struct move){ ring, ring };
    return true;
}

static bool formula(const struct puzzle *puzzle, uint64_t *minimum)
{
    *minimum = distance(puzzle, &puzzle->start);
    return true;
}

static size_t stride(struct route *route, struct hop *hops, size_t most)
{
    const struct puzzle *const puzzle = route->puzzle;
    const uint64_t goal = rings_rank(&puzzle->shape, &puzzle->goal);
    uint64_t rank = rings_rank(&puzzle->shape, &route->position);
    size_t count = 0;
    while (count < most && rank != goal) {
        const uint8_t ring = rings_below(rank > goal ? rank-- : ++rank);
        const uint8_t from = route->position.at[ring];
        route->position.at[ring] = !from;
        hops[count++] = (struct hop){ ring, from, !from };
    }
    return count;
}

static struct setup classic(const struct shape *shape)
{
    return (struct setup){ *shape, position_tower(shape, 1), position_tower(shape, 0), false };
}

static uint64_t farthest(const struct shape *shape)
{
    return UINT64_MAX >> (PUZZLE_MAX_SIZE - shape->size);
}

static struct tally within(uint64_t rank)
{
    return (struct tally){ 0, rank };
}

/* A parabola from one move to the far end of the corridor, bent to take in the full sword. */
static struct setup level(unsigned number)
{
    const uint64_t step = number - 1U;
    const uint64_t last = LEVELS - 1;
    struct setup setup = classic(&rings_rules.usual);
    if (number != FULL_SWORD_LEVEL)
        setup.start =
            rings_at_rank(number + (farthest(&setup.shape) - LEVELS) * step * step / (last * last));
    return setup;
}

static struct setup longest(const struct shape *shape)
{
    struct setup setup = classic(shape);
    setup.start = rings_at_rank(farthest(shape));
    return setup;
}

static bool needs_table(const struct shape *shape)
{
    (void)shape;
    return false;
}

/* As places_index(), but a shift is quicker than a product. */
static uint32_t index_of(const struct shape *shape, const struct position *position)
{
    uint32_t index = 0;
    for (size_t ring = shape->size; ring-- > 0;)
        index = 2 * index + position->at[ring];
    return index;
}

static const struct space space = {
    .needs_table = needs_table,
    .count = places_count,
    .index = index_of,
    .position = places_position,
};

const struct rules rings_rules = {
    .name = N_("rings"),
    .usual = { .family = FAMILY_RINGS, .size = 9, .pegs = 2 },
    .notation = &rings_notation,
    .space = &space,

    .allows = allows,
    .hop = hop,
    .apply = apply,
    .choices = choices,
    .hop_move = hop_move,

    .distance = distance,
    .next = next,
    .formula = formula,
    .stride = stride,

    .classic = classic,
    .longest = longest,
    .draw = places_draw,
    .levels = LEVELS,
    .level = level,
    .levels_have_bands = true,
    .farthest = farthest,
    .within = within,
};
