/* The traits of the Tower of London. */
#include "daemon/core/puzzles/arrange.h"
#include "daemon/core/puzzles/traits.h"
#include "protocol/engine/london.h"
#include "protocol/engine/stacks.h"

#include <string.h>

static const char *warmup(const struct shape *shape)
{
    (void)shape;
    return "london321/easy";
}

/* Carries a position over to another board. Balls that are new, or have lost their place, go on
 * the first peg with room. */
static void refit(struct position *position, const struct shape *from, const struct shape *to)
{
    const struct stacks old = stacks_of(from, position);
    struct stacks stacks = { 0 };
    bool placed[LONDON_MAX_BALLS] = { false };
    for (size_t peg = 0; peg < to->pegs; peg++) {
        for (size_t height = 0; height < old.on[peg].count; height++) {
            const uint8_t ball = old.on[peg].pieces[height];
            placed[ball] = ball < to->size && stacks.on[peg].count < to->heights[peg];
            if (placed[ball])
                stack_push(&stacks.on[peg], ball);
        }
    }
    for (uint8_t ball = 0, peg = 0; ball < to->size; ball++) {
        while (stacks.on[peg].count == to->heights[peg])
            peg++;
        if (!placed[ball])
            stack_push(&stacks.on[peg], ball);
    }
    *position = stacks_position(to, &stacks);
}

static void reshape(struct setup *design, const struct shape *shape)
{
    refit(&design->start, &design->shape, shape);
    refit(&design->goal, &design->shape, shape);
    design->shape = *shape;
}

static bool edit_size(struct setup *design, const char *words, struct problem *why)
{
    struct shape shape = design->shape;
    uint64_t balls;
    if (!parse_number(words, &balls)) {
        *why = (struct problem){ .reason = "bad_size",
                                 .phrase = N_("The size is the number of balls, as in: size 5") };
        return false;
    }
    if (!london_resize(&shape, balls < PUZZLE_MAX_SIZE ? (size_t)balls : PUZZLE_MAX_SIZE, why))
        return false;
    reshape(design, &shape);
    return true;
}

/* Keeps as many of the balls as the new pegs can take. */
static bool edit_pegs(struct setup *design, const char *words, struct problem *why)
{
    struct shape shape;
    uint64_t heights;
    if (!parse_number(words, &heights) || heights > UINT32_MAX ||
        !london_read_variant((uint32_t)heights, &shape, NULL)) {
        *why = (struct problem){
            .reason = "bad_pegs",
            .n = PUZZLE_MIN_PEGS,
            .m = PUZZLE_MAX_PEGS,
            .phrase = N_("Give each of {n} to {m} pegs a height from 1 to 9, as in: pegs 321")
        };
        return false;
    }
    size_t balls = design->shape.size;
    while (!london_resize(&shape, balls, NULL))
        balls--;
    reshape(design, &shape);
    return true;
}

/* The ball is drawn out from wherever it lies. The peg may end up overfull. */
static void put_on_top(const struct shape *shape, struct position *position, uint8_t ball,
                       uint8_t peg)
{
    struct stacks stacks = stacks_of(shape, position);
    struct stack *const from = &stacks.on[position->at[ball]];
    const uint8_t height = position_height(position, ball);
    from->count--;
    memmove(from->pieces + height, from->pieces + height + 1, (size_t)(from->count - height));
    stack_push(&stacks.on[peg], ball);
    *position = stacks_position(shape, &stacks);
}

/* A whole position also sets the number of balls. `end` is the design's start or its goal. */
static bool read_whole(struct setup *design, const char *text, struct position *end,
                       struct problem *why)
{
    struct shape shape = design->shape;
    struct position position;
    if (!london_resize(&shape, london_count_balls(text), why) ||
        !london_read_position(&shape, text, &position, why))
        return false;
    reshape(design, &shape);
    *end = position;
    return true;
}

static bool arrange(struct setup *design, const char *words, struct position *end,
                    struct problem *why)
{
    const struct shape *const shape = &design->shape;
    if (words[strspn(words, "0123456789-")] == '\0')
        return read_whole(design, words, end, why);
    struct position position = *end;
    char text[POSITION_TEXT_SIZE];
    /* Reading it back is what refuses an overfull peg. */
    if (arrange_groups(shape, words, arrange_read_peg, put_on_top, &position))
        return london_read_position(shape, position_text(shape, &position, text), end, why);
    *why = (struct problem){
        .reason = "bad_place",
        .n = shape->size,
        .word = { peg_letter(shape->pegs - 1U) },
        .phrase = N_("Name a ball from 1 to {n}, then a peg from A to {word}: \"1 B\". Or list "
                     "each peg's balls from the bottom up: \"12-3-0\".")
    };
    return false;
}

static bool edit_place(struct setup *design, const char *words, struct problem *why)
{
    return arrange(design, words, &design->start, why);
}

static bool edit_goal(struct setup *design, const char *words, struct problem *why)
{
    return arrange(design, words, &design->goal, why);
}

const struct traits london_traits = {
    /* No boards: its moves read as such on Hanoi's, and each board costs a pass over the line. */
    .keys = 2,
    .pace_percent = 300, /* no rule of thumb gives the next move */
    .warmup = warmup,
    .solved = N_("I solved a ringrace Tower of London puzzle in {moves:moves} and {seconds:span}."),
    .sandbox_help = N_("Change the design with: size 5, pegs 332 (their heights), place 2 B, goal "
                       "12-3-4. For a tower: sandbox hanoi"),
    .size = edit_size,
    .pegs = edit_pegs,
    .place = edit_place,
    .goal = edit_goal,
};
