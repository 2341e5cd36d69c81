#include "protocol/engine/scramble.h"
#include "protocol/engine/code.h"
#include "protocol/engine/families.h"
#include "protocol/engine/search_table.h"

#include <string.h>

/* Drawing until the distance fits makes every such puzzle equally likely. A rare distance would
 * take too long that way, so after this many tries it is looked for. */
enum { TRIES = 256 };

static struct position open_at_goal(struct stream *stream, const struct recipe *recipe)
{
    const struct rules *const rules = families[recipe->shape.family];
    struct recipe plain = *recipe;
    char key[PUZZLE_CODE_SIZE];
    plain.sized = plain.secret = false;
    stream_open(stream, code_text(&plain, key));
    struct position drawn = rules->draw(&recipe->shape, stream);
    for (unsigned i = 0; i < recipe->redraws % SCRAMBLE_CLASSIC_GOAL; i++)
        drawn = rules->draw(&recipe->shape, stream);
    if (recipe->redraws < SCRAMBLE_CLASSIC_GOAL)
        return drawn;
    struct position goal = rules->classic(&recipe->shape).goal;
    if (rules->space->rename != NULL)
        rules->space->rename(&recipe->shape, &goal, &drawn);
    return goal;
}

struct position scramble_goal(const struct recipe *recipe)
{
    struct stream stream;
    return open_at_goal(&stream, recipe);
}

/* A renaming is a permutation, so repeating it comes round to where it began. */
static struct position undo_renaming(const struct puzzle *puzzle, struct position renamed)
{
    const struct space *const space = families[puzzle->shape.family]->space;
    struct position before = renamed;
    for (struct position next = renamed; space->rename != NULL; before = next) {
        space->rename(&puzzle->shape, &next, &puzzle->goal);
        if (position_equal(&next, &renamed))
            break;
    }
    return before;
}

static void draw_by_table(struct puzzle *puzzle, uint32_t distance, struct stream *stream)
{
    const struct rules *const rules = families[puzzle->shape.family];
    for (unsigned i = 0; i < TRIES; i++) {
        puzzle->start = rules->draw(&puzzle->shape, stream);
        if (puzzle_distance(puzzle, &puzzle->start) == distance)
            return;
    }
    const uint8_t *const cells = puzzle->table->narrow;
    const uint32_t from = rules->space->index(&puzzle->shape, &puzzle->start);
    const uint8_t *cell =
        memchr(cells + from, (int)distance, (size_t)rules->space->count(&puzzle->shape) - from);
    if (cell == NULL)
        cell = memchr(cells, (int)distance, from);
    puzzle->start =
        undo_renaming(puzzle, rules->space->position(&puzzle->shape, (uint32_t)(cell - cells)));
}

static void walk(const struct puzzle *puzzle, struct position *position, uint64_t moves)
{
    for (struct move move; moves > 0 && puzzle_next(puzzle, position, &move); moves--)
        puzzle_apply(&puzzle->shape, position, move);
}

/* Failing a pair that fits, takes a stretch of a longer route. */
static void draw_by_formula(struct puzzle *puzzle, uint32_t distance, struct stream *stream)
{
    const struct rules *const rules = families[puzzle->shape.family];
    struct setup longer =
        (rules->longest != NULL ? rules->longest : rules->classic)(&puzzle->shape);
    for (unsigned i = 0; i < TRIES; i++) {
        puzzle->start = rules->draw(&puzzle->shape, stream);
        const uint64_t drawn = puzzle_distance(puzzle, &puzzle->start);
        if (drawn == distance)
            return;
        if (drawn > distance) {
            longer.start = puzzle->start;
            longer.goal = puzzle->goal;
        }
        puzzle->goal = rules->draw(&puzzle->shape, stream);
    }
    puzzle->start = longer.start;
    puzzle->goal = longer.goal;
    const uint64_t spare = puzzle_distance(puzzle, &puzzle->start) - distance;
    walk(puzzle, &puzzle->start, stream_below(stream, UINT8_MAX + 1) % (spare + 1));
    struct position end = puzzle->start;
    walk(puzzle, &end, distance);
    puzzle->goal = end;
}

void scramble_draw(const struct recipe *recipe, struct puzzle *puzzle)
{
    struct stream stream;
    puzzle->goal = open_at_goal(&stream, recipe);
    (puzzle->table != NULL ? draw_by_table : draw_by_formula)(puzzle, recipe->distance, &stream);
}
