/* What must hold for every family and daily in the tables, whichever they are. */
#include "protocol/engine/families.h"
#include "tests/unit/engine/support.h"

#include <stdio.h>
#include <stdlib.h>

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

TEST(no_level_needs_a_search_table)
{
    for (enum family family = 0; family < FAMILY_COUNT; family++) {
        for (unsigned level = 1; level <= family_levels(family); level++) {
            const struct recipe recipe = recipe_level(family, (uint8_t)level);
            ck_assert(!families[family]->space->needs_table(&recipe.shape));
        }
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

TEST(every_row_has_all_that_is_required)
{
    for (enum family family = 0; family < FAMILY_COUNT; family++) {
        const struct rules *const rules = families[family];
        ck_assert(rules->name && rules->usual.family == family && rules->notation && rules->space);
        ck_assert(rules->allows && rules->hop && rules->apply && rules->choices && rules->hop_move);
        ck_assert(rules->distance && rules->next && rules->classic && rules->draw);
        ck_assert(rules->level || rules->levels == 0);

        const struct notation *const notation = rules->notation;
        ck_assert(notation->words && !notation->variant == !notation->read_variant);
        ck_assert(notation->resize && notation->count_pieces);
        ck_assert(notation->read_position && notation->write_position);
        ck_assert(notation->read_move && notation->write_move);

        const struct space *const space = rules->space;
        ck_assert(space->needs_table && space->count && space->index && space->position);
        ck_assert(!space->prepare == !space->neighbours);
        ck_assert(space->needs_table(&rules->usual) || (rules->farthest && rules->within));
    }
}

static void check_neighbours(const struct shape *shape, const struct position *position,
                             const void *guide)
{
    const struct space *const space = families[shape->family]->space;
    struct move moves[PUZZLE_MAX_CHOICES];
    uint32_t listed[PUZZLE_MAX_CHOICES];
    const size_t count = puzzle_choices(shape, position, moves);
    REQUIRE(space->neighbours(guide, space->index(shape, position), listed) == count,
            "too many or too few neighbours");
    for (size_t i = 0; i < count; i++) {
        struct position after = *position;
        puzzle_apply(shape, &after, moves[i]);
        size_t at = 0;
        while (at < count && listed[at] != space->index(shape, &after))
            at++;
        REQUIRE(at < count, "a neighbour is missing");
    }
}

static void check_position(const struct shape *shape, const struct position *position)
{
    char text[POSITION_TEXT_SIZE];
    struct shape read;
    REQUIRE(shape_from_text(shape_text(shape, text), &read) &&
                shape_fit_to_text(&read, position_text(shape, position, text)) &&
                shape_equal(&read, shape),
            "%s: another shape", text);
    const struct position reread = from_text(shape, text);
    REQUIRE(position_equal(&reread, position), "%s reads back otherwise", text);

    const struct space *const space = families[shape->family]->space;
    const uint32_t index = space->index(shape, position);
    const struct position indexed = space->position(shape, index);
    REQUIRE(index < space->count(shape) && position_equal(&indexed, position), "%s: a bad index",
            text);
}

static void check_random_walk(const struct shape *shape)
{
    const struct space *const space = families[shape->family]->space;
    void *const guide = space->prepare != NULL ? space->prepare(shape) : NULL;
    struct position position = family_classic(shape).start;
    for (unsigned step = 0; step < 500; step++) {
        check_position(shape, &position);
        if (guide != NULL)
            check_neighbours(shape, &position, guide);
        struct move moves[PUZZLE_MAX_CHOICES];
        const struct move move = moves[draw((unsigned)puzzle_choices(shape, &position, moves))];
        const struct hop hop = puzzle_hop(shape, &position, move);
        const struct move named = puzzle_hop_move(shape, hop);
        REQUIRE(named.from == move.from && named.to == move.to, "a hop names another move");
        REQUIRE(position.at[hop.piece] == hop.from, "a hop starts elsewhere");
        puzzle_apply(shape, &position, move);
        REQUIRE(position.at[hop.piece] == hop.to, "a hop ends elsewhere");
    }
    free(guide);
}

TEST(texts_indexes_and_hops_agree_with_the_moves)
{
    for (enum family family = 0; family < FAMILY_COUNT; family++) {
        for (uint8_t size = 1; size <= 5; size++) {
            struct shape shape = family_shape(family, size);
            do
                check_random_walk(&shape);
            while (family_pegs_vary(family) && ++shape.pegs <= PUZZLE_MAX_PEGS);
        }
    }
}

TEST(positions_can_differ_in_the_order_on_a_peg_alone)
{
    enum { LAST = POSITION_MAX_ORDERED - 1 };
    struct position one = { { 0 } };
    struct position other = { { 0 } };
    position_put(&one, 0, 2, 0);
    position_put(&one, LAST, 2, 1);
    position_put(&other, 0, 2, 1);
    position_put(&other, LAST, 2, 0);
    ck_assert(!position_equal(&one, &other));
    ck_assert(one.at[0] == 2 && one.at[LAST] == 2 && other.at[0] == 2 && other.at[LAST] == 2);
    ck_assert(position_height(&one, LAST) == 1 && position_height(&other, LAST) == 0);
}

TEST(boards_can_differ_in_the_height_of_a_peg_alone)
{
    const struct shape one = { .size = 3, .pegs = 3, .heights = { 3, 2, 1 } };
    struct shape other = one;
    ck_assert(shape_equal(&one, &other));
    other.heights[2] = 2;
    ck_assert(!shape_equal(&one, &other));
}
