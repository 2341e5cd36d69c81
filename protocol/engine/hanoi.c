/* The Tower of Hanoi: its rule, and which solver answers for which board. */
#include "protocol/engine/hanoi.h"
#include "protocol/engine/families.h"
#include "protocol/engine/search.h"

/* The size if the peg is empty, which then takes any disc. */
static uint8_t top_disc(const struct shape *shape, const struct position *position, uint8_t peg)
{
    uint8_t disc = 0;
    while (disc < shape->size && position->at[disc] != peg)
        disc++;
    return disc;
}

static char peg_letter(unsigned peg)
{
    return (char)('A' + peg);
}

static bool allows(const struct shape *shape, const struct position *position, struct move move,
                   struct problem *why)
{
    if (move.from >= shape->pegs || move.to >= shape->pegs)
        return refuse(why,
                      (struct problem){
                          .reason = "no_such_peg",
                          .word = { peg_letter(shape->pegs - 1U) },
                          .phrase = N_("There is no such peg. The pegs go from A to {word}.") });
    if (move.from == move.to)
        return refuse(
            why, (struct problem){
                     .reason = "same_peg",
                     .word = { peg_letter(move.from) },
                     .phrase =
                         N_("That move starts and ends on peg {word}. Name two different pegs.") });
    const uint8_t disc = top_disc(shape, position, move.from);
    if (disc == shape->size)
        return refuse(
            why, (struct problem){
                     .reason = "empty_peg",
                     .word = { peg_letter(move.from) },
                     .phrase =
                         N_("Peg {word} is empty. Name the peg to take from first, then the peg to "
                            "put on.") });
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

static uint8_t piece(const struct shape *shape, const struct position *position, struct move move)
{
    return top_disc(shape, position, move.from);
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

static bool next_by_table(const struct puzzle *puzzle, const struct position *position,
                          struct move *move)
{
    struct position goal;
    const uint32_t left = nearest_goal(puzzle, position, &goal);
    struct move moves[PUZZLE_MAX_CHOICES];
    const size_t count = choices(&puzzle->shape, position, moves);
    for (size_t i = 0; i < count; i++) {
        struct position after = *position;
        apply(&puzzle->shape, &after, moves[i]);
        if (search_distance(puzzle->table, &after, &goal) < left) {
            *move = moves[i];
            return true;
        }
    }
    return false;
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
    if (puzzle->table != NULL)
        return next_by_table(puzzle, position, move);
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

static void write_move(struct move move, char *out)
{
    out[0] = peg_letter(move.from);
    out[1] = peg_letter(move.to);
    out[2] = '\0';
}

static bool read_move(const struct shape *shape, const char *text, struct move *move)
{
    for (size_t i = 0; i < 2; i++)
        if (text[i] < 'A' || text[i] >= peg_letter(shape->pegs))
            return false;
    if (text[2] != '\0')
        return false;
    *move = (struct move){ (uint8_t)(text[0] - 'A'), (uint8_t)(text[1] - 'A') };
    return true;
}

static struct setup classic(const struct shape *shape)
{
    return (struct setup){ *shape, position_tower(shape, 0), position_tower(shape, shape->pegs - 1),
                           true };
}

const struct rules hanoi_rules = {
    .name = N_("hanoi"),
    .usual = { .family = FAMILY_HANOI, .size = 7, .pegs = 3 },
    .pegs_vary = true,
    .levels = 10,
    .classic = classic,
    .first_place = 'A',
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
