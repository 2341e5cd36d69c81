#include "daemon/present/screen/looks.h"

static const struct family_look *const families[] = {
    [FAMILY_RINGS] = &rings_look,
    [FAMILY_HANOI] = &hanoi_look,
    [FAMILY_LONDON] = &london_look,
};
_Static_assert(COUNT(families) == FAMILY_COUNT, "each family needs its look");

/* In the order of their kinds. */
static const struct daily_look dailies[] = {
    { N_("Today's rings"), N_("rings") },
    { N_("Today's Hanoi"), N_("towers") },
    { N_("Today's four pegs"), N_("four pegs") },
    { N_("Today's sprint"), N_("sprint") },
};
_Static_assert(COUNT(dailies) == DAILY_KINDS, "each daily needs its names");

const struct family_look *looks_of(enum family family)
{
    return families[family];
}

const struct daily_look *looks_of_daily(unsigned kind)
{
    return &dailies[kind];
}

enum family looks_next(enum family family)
{
    return (enum family)((family + 1) % FAMILY_COUNT);
}
