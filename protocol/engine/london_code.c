/* How a Tower of London is written: london321 has pegs of those heights, and a position lists each
 * peg's balls from the bottom up, as in 12-3-0. */
#include "protocol/engine/london.h"
#include "protocol/engine/pegs.h"
#include "protocol/engine/search.h"
#include "protocol/engine/stacks.h"

#include <string.h>

static const char ball_names[] = "123456789";

static uint32_t variant(const struct shape *shape)
{
    uint32_t heights = 0;
    for (size_t peg = 0; peg < shape->pegs; peg++)
        heights = heights * 10 + shape->heights[peg];
    return heights;
}

/* With more balls than this the tallest peg can never be emptied, and its lowest ball is stuck. */
static uint8_t most_movable(const struct shape *shape)
{
    uint8_t room = 0;
    uint8_t tallest = 0;
    for (size_t peg = 0; peg < shape->pegs; peg++) {
        room += shape->heights[peg];
        tallest = shape->heights[peg] > tallest ? shape->heights[peg] : tallest;
    }
    return room - tallest;
}

static uint8_t most_searchable(const struct shape *shape)
{
    struct shape larger = *shape;
    larger.size = 1;
    while (larger.size <= most_movable(shape) &&
           london_space.count(&larger) <= SEARCH_MAX_POSITIONS)
        larger.size++;
    return larger.size - 1;
}

bool london_read_variant(uint32_t heights, struct shape *shape, struct problem *why)
{
    struct shape read = { .family = FAMILY_LONDON };
    for (; heights % 10 != 0 && read.pegs < PUZZLE_MAX_PEGS; heights /= 10) {
        memmove(read.heights + 1, read.heights, read.pegs++);
        read.heights[0] = (uint8_t)(heights % 10);
    }
    if (heights != 0 || read.pegs < PUZZLE_MIN_PEGS)
        return refuse(why, (struct problem){
                               .reason = "bad_pegs",
                               .n = PUZZLE_MIN_PEGS,
                               .m = PUZZLE_MAX_PEGS,
                               .phrase = N_("Give each of {n} to {m} pegs a height from 1 to 9, as "
                                            "in london321. For four balls, type london-4.") });
    read.size = most_movable(&read);
    *shape = read;
    return true;
}

bool london_resize(struct shape *shape, size_t balls, struct problem *why)
{
    struct problem problem = { .reason = "bad_size", .n = most_searchable(shape) };
    if (balls >= 1 && balls <= problem.n) {
        shape->size = (uint8_t)balls;
        return true;
    }
    if (balls == 0) {
        problem.phrase = N_("That board has no balls. Give it from 1 to {n}.");
    } else if (problem.n == most_movable(shape)) {
        problem.reason = "too_many_balls";
        problem.phrase =
            N_("Too many balls: with more than {n} on these pegs, some goals cannot be "
               "reached. Use fewer balls, or add room to the shorter pegs.");
    } else {
        problem.reason = "too_large";
        problem.m = SEARCH_MAX_POSITIONS;
        problem.phrase = N_("That board is too large to search: the limit is {m:big} positions. On "
                            "these pegs, keep the balls to {n} or fewer.");
    }
    return refuse(why, problem);
}

size_t london_count_balls(const char *text)
{
    size_t balls = 0;
    for (; *text != '\0'; text++)
        balls += strchr(ball_names, *text) != NULL;
    return balls;
}

/* How many pegs the text lists; 0 unless each is a 0 or a run of balls, with dashes between. */
static size_t count_pegs(const char *text)
{
    for (size_t pegs = 1;; pegs++, text++) {
        const size_t length = *text == '0' ? 1 : strspn(text, ball_names);
        text += length;
        if (length == 0 || *text != '-')
            return length > 0 && *text == '\0' ? pegs : 0;
    }
}

/* Whether the text has the form of a position, with the board's pegs and as many balls. */
static bool check_form(const struct shape *shape, const char *text, struct problem *why)
{
    const size_t pegs = count_pegs(text);
    struct problem problem = { .reason = "bad_position" };
    if (pegs == 0) {
        problem.phrase = N_("Write each peg's balls from the bottom up, with dashes between the "
                            "pegs and 0 for an empty one, as in 12-3-0.");
    } else if (pegs != shape->pegs) {
        problem.n = shape->pegs;
        problem.m = pegs;
        problem.phrase = N_("This board has {n:pegs}, but that position lists {m}. Write 0 for an "
                            "empty peg, or give each peg a height, as in london2222.");
    } else if (london_count_balls(text) != shape->size) {
        problem.n = shape->size;
        problem.m = london_count_balls(text);
        problem.phrase = N_("The start and the goal need the same balls, but one has {n} and the "
                            "other {m}. Name each ball once in both.");
    } else {
        return true;
    }
    return refuse(why, problem);
}

bool london_read_position(const struct shape *shape, const char *text, struct position *position,
                          struct problem *why)
{
    if (!check_form(shape, text, why))
        return false;
    struct stacks stacks = { 0 };
    unsigned seen = 0;
    for (uint8_t peg = 0; *text != '\0'; text++) {
        if (*text == '-')
            peg++;
        if (*text == '-' || *text == '0')
            continue;
        const uint8_t ball = (uint8_t)(*text - '1');
        struct problem problem = { .n = ball + 1U, .m = shape->size };
        if (ball >= shape->size) {
            problem.reason = "no_such_ball";
            problem.phrase = N_("There is no ball {n}. The balls are 1 to {m}.");
        } else if (seen >> ball & 1) {
            problem.reason = "ball_twice";
            problem.phrase = N_("Ball {n} is there twice. Name each ball from 1 to {m} once.");
        } else if (stacks.on[peg].count == shape->heights[peg]) {
            problem.reason = "overfull";
            problem.n = shape->heights[peg];
            problem.other[0] = peg_letter(peg);
            problem.phrase =
                N_("Peg {other} is overfull: it holds only {n}. Put the other balls on "
                   "another peg.");
        }
        if (problem.reason != NULL)
            return refuse(why, problem);
        seen |= 1U << ball;
        stack_push(&stacks.on[peg], ball);
    }
    *position = stacks_position(shape, &stacks);
    return true;
}

static void write_position(const struct shape *shape, const struct position *position, char *out)
{
    const struct stacks stacks = stacks_of(shape, position);
    for (size_t peg = 0; peg < shape->pegs; peg++) {
        const struct stack *const stack = &stacks.on[peg];
        if (stack->count == 0)
            *out++ = '0';
        for (size_t height = 0; height < stack->count; height++)
            *out++ = ball_names[stack->pieces[height]];
        *out++ = peg + 1 < shape->pegs ? '-' : '\0';
    }
}

const struct notation london_notation = {
    .words = (const char *const[]){ "tower of london", "london", "лондон", NULL },
    .variant = variant,
    .read_variant = london_read_variant,
    .bare_variant =
        N_("london{n} is only a board: its pegs have those heights. For a puzzle on it, "
           "type london{n}/easy."),
    .resize = london_resize,
    .count_pieces = london_count_balls,
    .read_position = london_read_position,
    .write_position = write_position,
    .no_goal = N_("Give the goal after the start, as in london:12-3-0:3-2-1."),
    .read_move = pegs_read_move,
    .write_move = pegs_write_move,
};
