/* The Tower of London's rule. No formula is known for its distances, so each comes from a table. */
#include "protocol/engine/london.h"
#include "protocol/engine/families.h"
#include "protocol/engine/pegs.h"
#include "protocol/engine/search_table.h"

static uint8_t balls_on(const struct shape *shape, const struct position *position, uint8_t peg)
{
    uint8_t count = 0;
    for (uint8_t ball = 0; ball < shape->size; ball++)
        if (position->at[ball] == peg)
            count++;
    return count;
}

/* The peg must not be empty. */
static uint8_t top_ball(const struct shape *shape, const struct position *position, uint8_t peg)
{
    const uint8_t top = balls_on(shape, position, peg) - 1;
    uint8_t ball = 0;
    while (position->at[ball] != peg || position_height(position, ball) != top)
        ball++;
    return ball;
}

static bool allows(const struct shape *shape, const struct position *position, struct move move,
                   struct problem *why)
{
    if (!pegs_named(shape, move, why))
        return false;
    if (balls_on(shape, position, move.from) == 0)
        return pegs_refuse_empty(move.from, why);
    if (balls_on(shape, position, move.to) == shape->heights[move.to])
        return refuse(why, (struct problem){
                               .reason = "full_peg",
                               .n = shape->heights[move.to],
                               .word = { peg_letter(move.to) },
                               .phrase = N_("Peg {word} is full: it holds only {n}. Take a ball "
                                            "off it first, or choose another peg.") });
    return true;
}

static struct hop hop(const struct shape *shape, const struct position *position, struct move move)
{
    return (struct hop){ top_ball(shape, position, move.from), move.from, move.to };
}

static void apply(const struct shape *shape, struct position *position, struct move move)
{
    position_put(position, top_ball(shape, position, move.from), move.to,
                 balls_on(shape, position, move.to));
}

static size_t choices(const struct shape *shape, const struct position *position, struct move *out)
{
    uint8_t balls[PUZZLE_MAX_PEGS];
    for (uint8_t peg = 0; peg < shape->pegs; peg++)
        balls[peg] = balls_on(shape, position, peg);
    size_t count = 0;
    for (uint8_t from = 0; from < shape->pegs; from++)
        for (uint8_t to = 0; to < shape->pegs; to++)
            if (from != to && balls[from] > 0 && balls[to] < shape->heights[to])
                out[count++] = (struct move){ from, to };
    return count;
}

static uint64_t distance(const struct puzzle *puzzle, const struct position *position)
{
    return search_distance(puzzle->table, position, &puzzle->goal);
}

static bool next(const struct puzzle *puzzle, const struct position *position, struct move *move)
{
    return search_next(puzzle->table, position, &puzzle->goal, move);
}

/* The balls in order, filling one peg after another from either end of the board. */
static struct position packed(const struct shape *shape, bool from_last)
{
    struct position position = { { 0 } };
    uint8_t ball = 0;
    for (uint8_t nth = 0; nth < shape->pegs; nth++) {
        const uint8_t peg = from_last ? (uint8_t)(shape->pegs - 1 - nth) : nth;
        for (uint8_t height = 0; height < shape->heights[peg] && ball < shape->size; height++)
            position_put(&position, ball++, peg, height);
    }
    return position;
}

static struct setup classic(const struct shape *shape)
{
    return (struct setup){ *shape, packed(shape, true), packed(shape, false), false };
}

const struct rules london_rules = {
    .name = N_("london"),
    .usual = { .family = FAMILY_LONDON, .size = 6, .pegs = 3, .heights = { 3, 3, 3 } },
    .notation = &london_notation,
    .space = &london_space,

    .allows = allows,
    .hop = hop,
    .apply = apply,
    .choices = choices,
    .hop_move = pegs_hop_move,

    .distance = distance,
    .next = next,

    .classic = classic,
    .draw = london_draw,
};
