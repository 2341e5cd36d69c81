#include "daemon/core/puzzles/traits.h"

static const struct traits *const families[] = {
    [FAMILY_RINGS] = &rings_traits,
    [FAMILY_HANOI] = &hanoi_traits,
    [FAMILY_LONDON] = &london_traits,
};
_Static_assert(COUNT(families) == FAMILY_COUNT, "each family needs its traits");

/* In the order of their kinds. */
static const struct daily_traits dailies[] = {
    { N_("I solved the ringrace rings daily of {day} in {moves:moves} and {seconds:span}."),
      "rings/easy" },
    { N_("I solved the ringrace Hanoi daily of {day} in {moves:moves} and {seconds:span}."),
      "hanoi/easy" },
    { N_("I solved the ringrace four-peg daily of {day} in {moves:moves} and {seconds:span}."),
      "hanoi4/medium" },
    { N_("I scored {moves} in the ringrace daily sprint of {day}."), NULL },
};
_Static_assert(COUNT(dailies) == DAILY_KINDS, "each daily needs its traits");

const struct traits *traits_of(enum family family)
{
    return families[family];
}

const struct daily_traits *traits_of_daily(unsigned kind)
{
    return &dailies[kind];
}

enum family traits_first_design(void)
{
    return FAMILY_HANOI;
}
