#include "tests/unit/engine/support.h"

#include <stdarg.h>
#include <stdio.h>

const struct search_table *table_for(const struct search_key *key)
{
    static struct search_key last_key;
    static struct search_table *last;
    if (last == NULL || !search_key_equal(key, &last_key)) {
        search_free(last);
        last = search_build(key);
        last_key = *key;
    }
    REQUIRE(last != NULL, "no memory for a table");
    return last;
}

struct puzzle from_recipe(const struct recipe *recipe)
{
    struct search_key key;
    struct puzzle puzzle;
    struct problem why;
    struct recipe whole = *recipe;
    const struct search_table *table = NULL;
    do
        table = search_needed(&whole, &key) ? table_for(&key) : NULL;
    while (search_redraw(&whole, table));
    REQUIRE(puzzle_make(&whole, table, &puzzle, &why), "%s", why.phrase);
    return puzzle;
}

struct puzzle from_code(const char *format, ...)
{
    char code[PUZZLE_CODE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(code, sizeof code, format, arguments);
    va_end(arguments);
    struct recipe recipe;
    struct problem why;
    REQUIRE(code_parse(code, TODAY, &recipe, &why), "%s: %s", code, why.phrase);
    return from_recipe(&recipe);
}

struct position from_text(const struct shape *shape, const char *text)
{
    struct position position;
    REQUIRE(position_from_text(shape, text, &position), "%s is no position", text);
    return position;
}

struct puzzle between(struct shape shape, struct position start, struct position goal)
{
    const struct recipe recipe = {
        .shape = shape, .origin = ORIGIN_POSITION, .start = start, .goal = goal
    };
    struct puzzle puzzle;
    REQUIRE(puzzle_make(&recipe, NULL, &puzzle, NULL), "two positions make no puzzle");
    return puzzle;
}

struct shape shape_of(unsigned pegs, unsigned size)
{
    return (struct shape){ .family = pegs == 2 ? FAMILY_RINGS : FAMILY_HANOI,
                           .size = (uint8_t)size,
                           .pegs = (uint8_t)pegs };
}

bool position_advance(const struct shape *shape, struct position *position)
{
    for (size_t piece = 0; piece < shape->size; piece++) {
        if (++position->at[piece] < shape->pegs)
            return true;
        position->at[piece] = 0;
    }
    return false;
}

unsigned draw(unsigned bound)
{
    static uint64_t state = 1883;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)(state >> 33) % bound;
}

struct position draw_position(const struct shape *shape)
{
    struct position position = { { 0 } };
    for (size_t piece = 0; piece < shape->size; piece++)
        position.at[piece] = (uint8_t)draw(shape->pegs);
    return position;
}
