/* The traits of the Nine Rings. */
#include "daemon/core/puzzles/arrange.h"
#include "daemon/core/puzzles/traits.h"

#include <string.h>

static const char *warmup(const struct shape *shape)
{
    (void)shape;
    return "rings-3";
}

static bool read_place(const struct shape *shape, const char *word, uint8_t *place)
{
    (void)shape;
    *place = strcmp(word, "ON") == 0;
    return *place || strcmp(word, "OFF") == 0;
}

static bool arrange(const struct shape *shape, const char *words, struct position *position,
                    struct problem *why)
{
    if (arrange_pieces(shape, words, read_place, position))
        return true;
    *why = (struct problem){ .reason = "bad_place",
                             .n = shape->size,
                             /* No phrase uses it, but programs have always been sent it. */
                             .word = "B",

                             .phrase = N_("Name rings from 1 to {n}, then on or off: \"1 off\", "
                                          "\"1-{n} on\". Or give a 1 or a 0 for every ring.") };
    return false;
}

static bool edit_pegs(struct setup *design, const char *words, struct problem *why)
{
    (void)design, (void)words;
    *why = (struct problem){ .reason = "no_pegs",
                             .phrase =
                                 N_("The rings have no pegs. For a tower, type: sandbox hanoi") };
    return false;
}

static bool edit_place(struct setup *design, const char *words, struct problem *why)
{
    return arrange(&design->shape, words, &design->start, why);
}

static bool edit_goal(struct setup *design, const char *words, struct problem *why)
{
    return arrange(&design->shape, words, &design->goal, why);
}

const struct traits rings_traits = {
    /* Digits that run together are several moves on nine rings, and one on more. */
    .boards = { { .family = FAMILY_RINGS, .size = 9, .pegs = 2 },
                { .family = FAMILY_RINGS, .size = PUZZLE_MAX_SIZE, .pegs = 2 } },
    .keys = 1,
    .pace_percent = 100,
    .known_to_programs = true,
    .warmup = warmup,
    .solved = N_("I solved a ringrace rings puzzle in {moves:moves} and {seconds:span}."),
    .stars_key = "stars",
    .of_key = "of",
    .sandbox_help =
        N_("Change the design with: size 6, place 1-2 off, goal 3 on. For a tower: sandbox hanoi"),
    .size = arrange_size,
    .pegs = edit_pegs,
    .place = edit_place,
    .goal = edit_goal,
};
