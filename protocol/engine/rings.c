/* Chinese Nine Rings, with any number of rings. */
#include "protocol/engine/rings.h"
#include "protocol/engine/families.h"

#include <stdio.h>

uint64_t rings_rank(const struct shape *shape, const struct position *position)
{
    uint64_t rank = 0;
    for (size_t ring = shape->size; ring-- > 0;)
        rank = rank << 1 | ((rank & 1) ^ position->at[ring]);
    return rank;
}

struct position rings_at_rank(uint64_t rank)
{
    const uint64_t gray = rank ^ rank >> 1;
    struct position position;
    for (size_t ring = 0; ring < PUZZLE_MAX_SIZE; ring++)
        position.at[ring] = gray >> ring & 1;
    return position;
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
            why,
            (struct problem){
                .reason = "neighbour_off",
                .n = ring + 1,
                .m = ring,
                .phrase = N_("Ring {n} moves only when ring {m} is the first ring on the sword. "
                             "Ring {m} is off: put it on first.") });
    struct problem held = {
        .reason = "lower_ring_on",
        .n = ring + 1,
        .m = ring,
        .phrase = N_("Ring {n} moves only when ring {m} is the first ring on the sword. "
                     "Ring {word} is still on: take off every ring before {m}."),
    };
    (void)snprintf(held.word, sizeof held.word, "%u", lowest + 1);
    return refuse(why, held);
}

static uint8_t piece(const struct shape *shape, const struct position *position, struct move move)
{
    (void)shape;
    (void)position;
    return move.from;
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

static void write_move(struct move move, char *out)
{
    const unsigned number = move.from + 1U;
    if (number >= 10)
        *out++ = (char)('0' + number / 10 % 10);
    *out++ = (char)('0' + number % 10);
    *out = '\0';
}

static bool read_move(const struct shape *shape, const char *text, struct move *move)
{
    uint64_t number;
    if (text[0] == '0' || !parse_number(text, &number) || number > shape->size)
        return false;
    const uint8_t ring = (uint8_t)(number - 1);
    *move = (struct move){ ring, ring };
    return true;
}

static struct setup classic(const struct shape *shape)
{
    return (struct setup){ *shape, position_tower(shape, 1), position_tower(shape, 0), false };
}

const struct rules rings_rules = {
    .name = N_("rings"),
    .usual = { .family = FAMILY_RINGS, .size = 9, .pegs = 2 },
    .levels = 64,
    .classic = classic,
    .first_place = '0',
    .allows = allows,
    .piece = piece,
    .apply = apply,
    .choices = choices,
    .distance = distance,
    .next = next,
    .formula = formula,
    .write_move = write_move,
    .read_move = read_move,
};
