/* What must hold for every family and daily in the tables, whichever they are. */
#include "tests/unit/engine/support.h"

#include <stdio.h>

TEST(a_family_is_found_by_its_name_in_any_case)
{
    for (enum family family = 0; family < FAMILY_COUNT; family++) {
        enum family found = FAMILY_COUNT;
        ck_assert(family_by_name(family_name(family), &found) && found == family);
    }
    enum family found = FAMILY_DEFAULT;
    ck_assert(family_by_name("Hanoi", &found) && found == FAMILY_HANOI);
    ck_assert(!family_by_name("hanoi4", &found) && !family_by_name("", &found));
    ck_assert(found == FAMILY_HANOI);
}

TEST(a_code_with_only_a_size_names_the_classic_puzzle)
{
    for (enum family family = 0; family < FAMILY_COUNT; family++) {
        const struct shape shape = family_shape(family, 4);
        const struct setup classic = family_classic(&shape);
        const struct puzzle puzzle = from_code("%s-4", family_name(family));
        ck_assert(shape.family == family && shape_equal(&classic.shape, &puzzle.shape));
        ck_assert(position_equal(&classic.start, &puzzle.start));
        ck_assert(position_equal(&classic.goal, &puzzle.goal));
        ck_assert(classic.any_goal == puzzle.any_goal);
    }
}

TEST(a_campaign_ends_at_its_last_level)
{
    for (enum family family = 0; family < FAMILY_COUNT; family++) {
        const unsigned levels = family_levels(family);
        char code[PUZZLE_CODE_SIZE];
        struct recipe recipe;
        ck_assert_uint_le(levels, FAMILY_MAX_LEVELS);
        ck_assert(levels == 0 ||
                  from_code("%s/level/%u", family_name(family), levels).level == levels);
        (void)snprintf(code, sizeof code, "%s/level/%u", family_name(family), levels + 1);
        ck_assert(!code_parse(code, TODAY, &recipe, NULL));
    }
}

TEST(a_daily_keeps_its_stored_number_from_code_to_puzzle)
{
    static const char *const names[] = { "rings", "hanoi", "hanoi4" };
    for (unsigned kind = 0; kind < COUNT(names); kind++) {
        const struct puzzle puzzle = from_code("%s/daily", names[kind]);
        unsigned by_name = DAILY_KINDS;
        unsigned by_board = DAILY_KINDS;
        ck_assert_uint_eq(puzzle.daily, kind);
        ck_assert_str_eq(daily_name(kind), names[kind]);
        ck_assert(daily_by_name(names[kind], &by_name) && by_name == kind);
        const struct puzzle smaller = from_code("%s-3", names[kind]);
        ck_assert(daily_by_board(&smaller.shape, &by_board) && by_board == kind);
    }
    unsigned kind;
    const struct shape five_pegs = shape_of(5, 8);
    ck_assert(!daily_by_name("hanoi5", &kind) && !daily_by_board(&five_pegs, &kind));
}
