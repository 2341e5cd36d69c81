/* The Tower of Hanoi: its rule, and which solver answers for which board. */
#include "protocol/engine/hanoi.h"
#include "protocol/engine/families.h"
#include "protocol/engine/pegs.h"
#include "protocol/engine/places.h"
#include "protocol/engine/route.h"
#include "protocol/engine/search_table.h"

/* The size if the peg is empty, which then takes any disc. */
static uint8_t top_disc(const struct shape *shape, const struct position *position, uint8_t peg)
{
    uint8_t disc = 0;
    while (disc < shape->size && position->at[disc] != peg)
        disc++;
    return disc;
}

static bool allows(const struct shape *shape, const struct position *position, struct move move,
                   struct problem *why)
{
    if (!pegs_named(shape, move, why))
        return false;
    const uint8_t disc = top_disc(shape, position, move.from);
    if (disc == shape->size)
        return pegs_refuse_empty(move.from, why);
    const uint8_t below = top_disc(shape, position, move.to);
    if (below < disc)
        return refuse(
            why,
            (struct problem){
                .reason = "larger_disc",
                .n = disc + 1U,
                .m = below + 1U,
                .word = { peg_letter(move.from) },
                .other = { peg_letter(move.to) },
                .phrase = N_("Disc {n} cannot go on the smaller disc {m}. Clear peg {other} of "
                             "smaller discs first, or choose another peg.") });
    return true;
}

static struct hop hop(const struct shape *shape, const struct position *position, struct move move)
{
    return (struct hop){ top_disc(shape, position, move.from), move.from, move.to };
}

static void apply(const struct shape *shape, struct position *position, struct move move)
{
    position->at[top_disc(shape, position, move.from)] = move.to;
}

static size_t choices(const struct shape *shape, const struct position *position, struct move *out)
{
    uint8_t top[PUZZLE_MAX_PEGS];
    for (uint8_t peg = 0; peg < shape->pegs; peg++)
        top[peg] = top_disc(shape, position, peg);
    size_t count = 0;
    for (uint8_t from = 0; from < shape->pegs; from++)
        for (uint8_t to = 0; to < shape->pegs; to++)
            if (top[from] < top[to])
                out[count++] = (struct move){ from, to };
    return count;
}

/* The nearest of the puzzle's goals, by its table. Ties go to the last peg. */
static uint32_t nearest_goal(const struct puzzle *puzzle, const struct position *position,
                             struct position *goal)
{
    *goal = puzzle->goal;
    uint32_t least = search_distance(puzzle->table, position, goal);
    for (uint8_t peg = (uint8_t)(puzzle->shape.pegs - 2); puzzle->any_goal && peg > 0; peg--) {
        const struct position tower = position_tower(&puzzle->shape, peg);
        const uint32_t moves = search_distance(puzzle->table, position, &tower);
        if (moves < least) {
            least = moves;
            *goal = tower;
        }
    }
    return least;
}

static struct plan plan_for(const struct puzzle *puzzle, const struct position *position)
{
    return puzzle->shape.pegs == 3 ? three_pegs_plan(puzzle, position)
                                   : many_pegs_plan(puzzle, position);
}

static uint64_t distance(const struct puzzle *puzzle, const struct position *position)
{
    struct position goal;
    return puzzle->table != NULL ? nearest_goal(puzzle, position, &goal)
                                 : plan_for(puzzle, position).length;
}

static bool next(const struct puzzle *puzzle, const struct position *position, struct move *move)
{
    if (puzzle->table != NULL) {
        struct position goal;
        nearest_goal(puzzle, position, &goal);
        return search_next(puzzle->table, position, &goal, move);
    }
    const struct plan plan = plan_for(puzzle, position);
    if (plan.length > 0)
        *move = plan.first;
    return plan.length > 0;
}

static bool is_tower(const struct shape *shape, const struct position *position)
{
    const struct position tower = position_tower(shape, position->at[0]);
    return position_equal(position, &tower);
}

static bool formula(const struct puzzle *puzzle, uint64_t *minimum)
{
    const struct shape *const shape = &puzzle->shape;
    if (shape->pegs == 3)
        *minimum = three_pegs_plan(puzzle, &puzzle->start).length;
    else if (is_tower(shape, &puzzle->start) && is_tower(shape, &puzzle->goal))
        *minimum = frame_stewart(shape->size, shape->pegs);
    else
        return false;
    return true;
}

static size_t stride(struct route *route, struct hop *hops, size_t most)
{
    return route->puzzle->shape.pegs == 3 ? three_pegs_stride(route, hops, most) : 0;
}

static struct setup classic(const struct shape *shape)
{
    return (struct setup){ *shape, position_tower(shape, 0), position_tower(shape, shape->pegs - 1),
                           true };
}

static struct setup level(unsigned discs)
{
    return classic(&(struct shape){ .family = FAMILY_HANOI, .size = (uint8_t)discs, .pegs = 3 });
}

static uint64_t farthest(const struct shape *shape)
{
    return frame_stewart(shape->size, shape->pegs);
}

const struct rules hanoi_rules = {
    .name = N_("hanoi"),
    .usual = { .family = FAMILY_HANOI, .size = HANOI_USUAL_DISCS, .pegs = 3 },
    .pegs_vary = true,
    .notation = &hanoi_notation,
    .space = &hanoi_space,

    .allows = allows,
    .hop = hop,
    .apply = apply,
    .choices = choices,
    .hop_move = pegs_hop_move,

    .estimates = true,
    .distance = distance,
    .next = next,
    .formula = formula,
    .stride = stride,

    .classic = classic,
    .draw = places_draw,
    .levels = 10,
    .level = level,
    .farthest = farthest,
    .within = three_pegs_within,
};
