/* Writing puzzle codes. */
#include "protocol/engine/code_text.h"
#include "protocol/engine/families.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* The same board at the size that a code need not name. */
static struct shape at_usual_size(const struct shape *shape)
{
    const struct notation *const notation = families[shape->family]->notation;
    struct shape usual = families[shape->family]->usual;
    if (notation->variant != NULL)
        notation->read_variant(notation->variant(shape), &usual, NULL);
    return usual;
}

bool code_is_usual_board(const struct shape *shape)
{
    const struct shape usual = family_shape(shape->family, shape->size);
    return shape_equal(shape, &usual);
}

const char *code_board_name(const struct shape *shape, char out[SHAPE_TEXT_SIZE])
{
    if (!code_is_usual_board(shape))
        return shape_text(shape, out);
    copy_text(out, SHAPE_TEXT_SIZE, family_name(shape->family));
    return out;
}

static bool goal_is_implied(const struct recipe *recipe)
{
    const struct setup classic = family_classic(&recipe->shape);
    return families[recipe->shape.family]->notation->no_goal == NULL &&
           position_equal(&recipe->goal, &classic.goal);
}

/* What follows the name. */
static void write_tail(const struct recipe *recipe, char *out, size_t size)
{
    const struct shape *const shape = &recipe->shape;
    char text[POSITION_TEXT_SIZE] = "";
    char goal[POSITION_TEXT_SIZE] = "";
    char distance[sizeof "in4294967295"];
    const char *const seed = recipe->secret ? "" : recipe->seed;
    switch (recipe->origin) {
    case ORIGIN_TOWER:
        (void)snprintf(out, size, "-%u", shape->size);
        break;
    case ORIGIN_POSITION:
        if (!goal_is_implied(recipe))
            position_text(shape, &recipe->goal, goal);
        (void)snprintf(out, size, ":%s%s%s", position_text(shape, &recipe->start, text),
                       goal[0] != '\0' ? ":" : "", goal);
        break;
    case ORIGIN_SEEDED:
    case ORIGIN_SCRAMBLED:
        if (recipe->sized || shape->size != at_usual_size(shape).size)
            (void)snprintf(text, sizeof text, "-%u", shape->size);
        (void)snprintf(distance, sizeof distance, "in%" PRIu32, recipe->distance);
        (void)snprintf(out, size, "%s/%s%s%s", text,
                       recipe->origin == ORIGIN_SEEDED ? band_name(recipe->band) : distance,
                       seed[0] != '\0' ? "/" : "", seed);
        break;
    case ORIGIN_DAILY:
        (void)snprintf(out, size, "/daily/%s", day_text(recipe->day, text));
        break;
    case ORIGIN_LEVEL:
        (void)snprintf(out, size, "/level/%u", recipe->level);
        break;
    }
}

static const char *write_sprint(const struct recipe *recipe, char out[PUZZLE_CODE_SIZE])
{
    char day[DAY_TEXT_SIZE];
    const bool daily = recipe->origin == ORIGIN_DAILY;
    const char *const last = daily            ? day_text(recipe->day, day)
                             : recipe->secret ? ""
                                              : recipe->seed;
    (void)snprintf(out, PUZZLE_CODE_SIZE, "sprint/%s%s%s",
                   daily ? "daily" : family_name(recipe->shape.family), last[0] != '\0' ? "/" : "",
                   last);
    return out;
}

const char *code_text(const struct recipe *recipe, char out[PUZZLE_CODE_SIZE])
{
    if (recipe->sprint)
        return write_sprint(recipe, out);
    const size_t length = strlen(code_board_name(&recipe->shape, out));
    write_tail(recipe, out + length, PUZZLE_CODE_SIZE - length);
    return out;
}
