/* The table of dailies. People share their codes, so a row may never change. */
#include "protocol/engine/daily.h"

#include <strings.h>

/* Monday first. No two overlap, so no daily can be the same as the day before's. */
static const struct distances long_week[] = {
    { 11, 19 }, { 24, 34 }, { 38, 48 }, { 52, 62 }, { 66, 76 }, { 80, 90 }, { 95, 105 },
};
static const struct distances short_week[] = {
    { 10, 12 }, { 13, 15 }, { 16, 18 }, { 19, 21 }, { 22, 24 }, { 25, 27 }, { 28, 33 },
};

static const struct daily {
    const char *name;
    struct shape shape;
    const struct distances *week;
} dailies[] = {
    { "rings", { .family = FAMILY_RINGS, .size = 9, .pegs = 2 }, long_week },
    { "hanoi", { .family = FAMILY_HANOI, .size = 7, .pegs = 3 }, long_week },
    { "hanoi4", { .family = FAMILY_HANOI, .size = 8, .pegs = 4 }, short_week },
    { .name = "sprint" },
};
_Static_assert(COUNT(dailies) == DAILY_KINDS, "each daily has a row");

const char *daily_name(unsigned kind)
{
    return dailies[kind].name;
}

bool daily_by_name(const char *name, unsigned *kind)
{
    for (unsigned each = 0; each < DAILY_KINDS; each++) {
        if (strcasecmp(name, dailies[each].name) == 0) {
            *kind = each;
            return true;
        }
    }
    return false;
}

bool daily_by_board(const struct shape *shape, unsigned *kind)
{
    for (unsigned each = 0; each < DAILY_SET; each++) {
        struct shape board = dailies[each].shape;
        board.size = shape->size;
        if (shape_equal(&board, shape)) {
            *kind = each;
            return true;
        }
    }
    return false;
}

struct shape daily_shape(unsigned kind)
{
    return dailies[kind].shape;
}

struct distances daily_distances(unsigned kind, unsigned weekday)
{
    return dailies[kind].week[weekday];
}

struct problem daily_no_such(void)
{
    return (struct problem){
        .reason = "no_daily",
        .phrase = N_("The dailies are rings/daily, hanoi/daily, hanoi4/daily and sprint/daily."),
    };
}
