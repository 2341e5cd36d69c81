/* The traits of the Tower of Hanoi. */
#include "daemon/core/puzzles/arrange.h"
#include "daemon/core/puzzles/traits.h"

#include <strings.h>

static const char *warmup(const struct shape *shape)
{
    return shape->pegs == PUZZLE_MIN_PEGS ? "hanoi-3" : "hanoi4-3";
}

static bool arrange(const struct shape *shape, const char *words, struct position *position,
                    struct problem *why)
{
    if (arrange_pieces(shape, words, arrange_read_peg, position))
        return true;
    *why =
        (struct problem){ .reason = "bad_place",
                          .n = shape->size,
                          .word = { (char)('A' + shape->pegs - 1) },
                          .phrase = N_("Name discs from 1 to {n}, then a peg from A to {word}: \"1 "
                                       "B\", \"1-{n} C\". Or give a letter for every disc.") };
    return false;
}

static bool edit_pegs(struct setup *design, const char *words, struct problem *why)
{
    uint64_t pegs;
    if (!parse_number(words, &pegs) || pegs < PUZZLE_MIN_PEGS || pegs > PUZZLE_MAX_PEGS) {
        *why = (struct problem){ .reason = "bad_pegs",
                                 .n = PUZZLE_MIN_PEGS,
                                 .m = PUZZLE_MAX_PEGS,
                                 .phrase = N_("There can be {n} to {m} pegs, as in: pegs 4") };
        return false;
    }
    /* Discs on a peg that is removed move to the last peg that is left. */
    const uint8_t last = (uint8_t)(pegs - 1);
    for (size_t disc = 0; disc < design->shape.size; disc++) {
        if (design->start.at[disc] > last)
            design->start.at[disc] = last;
        if (design->goal.at[disc] > last || design->any_goal)
            design->goal.at[disc] = last;
    }
    design->shape.pegs = (uint8_t)pegs;
    return true;
}

/* Only a whole tower on A may end on any peg. */
static bool starts_as_tower(const struct setup *design)
{
    const struct setup tower = family_classic(&design->shape);
    return position_equal(&design->start, &tower.start);
}

static bool edit_place(struct setup *design, const char *words, struct problem *why)
{
    if (!arrange(&design->shape, words, &design->start, why))
        return false;
    design->any_goal = design->any_goal && starts_as_tower(design);
    return true;
}

static bool edit_goal(struct setup *design, const char *words, struct problem *why)
{
    if (strcasecmp(words, "any") != 0) {
        if (!arrange(&design->shape, words, &design->goal, why))
            return false;
        design->any_goal = false;
        return true;
    }
    if (!starts_as_tower(design)) {
        *why = (struct problem){
            .reason = "no_tower",
            .phrase = N_("Only a whole tower on A may end on any peg. First type: place all A")
        };
        return false;
    }
    *design = family_classic(&design->shape);
    return true;
}

const struct traits hanoi_traits = {
    .boards = { { .family = FAMILY_HANOI, .size = PUZZLE_MAX_SIZE, .pegs = 4 } },
    .keys = 2,
    .pace_percent = 150, /* a move is two keys, and a choice of pegs */
    .known_to_programs = true,
    .warmup = warmup,
    .solved = N_("I solved a ringrace Hanoi puzzle in {moves:moves} and {seconds:span}."),
    .stars_key = "hanoi_stars",
    .of_key = "hanoi_of",
    .sandbox_help = N_("Change the design with: size 6, pegs 4, place 1-2 B, goal all B. For the "
                       "rings: sandbox rings"),
    .size = arrange_size,
    .pegs = edit_pegs,
    .place = edit_place,
    .goal = edit_goal,
};
