#include "protocol/engine/hanoi.h"
#include "protocol/engine/route.h"
#include "protocol/engine/search_table.h"
#include "tests/unit/engine/support.h"

#include <string.h>

/* Makes the solver's move, which must be legal, and returns the distance after it. */
static uint64_t step(const struct puzzle *puzzle, struct position *position)
{
    struct move move;
    REQUIRE(puzzle_next(puzzle, position, &move), "%s: no next move", puzzle->code);
    REQUIRE(puzzle_allows(&puzzle->shape, position, move, NULL), "%s: illegal", puzzle->code);
    puzzle_apply(&puzzle->shape, position, move);
    return puzzle_distance(puzzle, position);
}

/* Follows the route for so many moves at most; each must bring the goal exactly one nearer. */
static void follow(const struct puzzle *puzzle, uint64_t most)
{
    struct position position = puzzle->start;
    uint64_t left = puzzle->minimum;
    for (; left > 0 && most > 0; left--, most--)
        REQUIRE(step(puzzle, &position) == left - 1, "%s: a move was worth other than one",
                puzzle->code);
    struct move move;
    REQUIRE(left > 0 || (position_equal(&position, &puzzle->goal) &&
                         !puzzle_next(puzzle, &position, &move)),
            "%s: the route does not end at the goal", puzzle->code);
}

static const struct {
    const char *code;
    uint64_t minimum;
    const char *kind;
} vectors[] = {
#define MINIMUM(code, minimum, kind) { code, UINT64_C(minimum), kind },
#include "tests/unit/engine/minimums.def"
};

TEST(minimums_match_the_vectors)
{
    for (size_t i = 0; i < COUNT(vectors); i++) {
        const struct puzzle puzzle = from_code("%s", vectors[i].code);
        ck_assert_str_eq(puzzle.code, vectors[i].code);
        ck_assert_msg(puzzle.minimum == vectors[i].minimum, "%s", puzzle.code);
        uint64_t formula = 0;
        const bool has_formula = strstr(vectors[i].kind, "by search") == NULL;
        ck_assert(puzzle_formula(&puzzle, &formula) == has_formula);
        ck_assert(!has_formula || formula == puzzle.minimum);
        follow(&puzzle, 700);
    }
}

/* Every start against the search. Without a table, many pegs may only err on the long side. */
static void check_every_start(struct shape shape, struct position goal)
{
    const struct puzzle puzzle = between(shape, goal, goal);
    struct search_key key;
    REQUIRE(search_possible(&puzzle, &key), "too large to search");
    const struct search_table *const table = table_for(&key);
    struct position position = { { 0 } };
    do {
        const uint64_t left = puzzle_distance(&puzzle, &position);
        const uint64_t least = search_distance(table, &position, &goal);
        REQUIRE(puzzle.exact ? left == least : left >= least, "%s: wrong distance", puzzle.code);
        REQUIRE((left == 0) == position_equal(&position, &goal), "%s: false goal", puzzle.code);
        struct position after = position;
        REQUIRE(left == 0 || step(&puzzle, &after) == left - 1, "%s: bad move", puzzle.code);
    } while (position_advance(&shape, &position));
}

TEST(every_pair_of_small_positions_agrees_with_the_search)
{
    static const unsigned sizes[][2] = {
        { 2, 1 }, { 2, 7 }, { 3, 1 }, { 3, 5 }, { 4, 4 }, { 5, 3 }
    };
    for (size_t i = 0; i < COUNT(sizes); i++) {
        const struct shape shape = shape_of(sizes[i][0], sizes[i][1]);
        struct position goal = { { 0 } };
        do
            check_every_start(shape, goal);
        while (position_advance(&shape, &goal));
    }
}

TEST(every_start_of_larger_sizes_agrees_with_the_search)
{
    static const unsigned sizes[][2] = { { 2, 13 }, { 3, 8 }, { 4, 7 }, { 6, 5 }, { 8, 4 } };
    for (size_t i = 0; i < COUNT(sizes); i++) {
        const struct shape shape = shape_of(sizes[i][0], sizes[i][1]);
        check_every_start(shape, position_tower(&shape, 0));
        check_every_start(shape, draw_position(&shape));
    }
}

/* Only the true distance is 0 at the goals and one more than its nearest neighbour elsewhere. */
static void check_is_the_distance(const struct puzzle *puzzle)
{
    const struct shape *const shape = &puzzle->shape;
    struct position position = { { 0 } };
    do {
        struct move moves[PUZZLE_MAX_CHOICES];
        uint64_t nearest = UINT64_MAX;
        for (size_t i = puzzle_choices(shape, &position, moves); i-- > 0;) {
            struct position after = position;
            puzzle_apply(shape, &after, moves[i]);
            const uint64_t left = puzzle_distance(puzzle, &after);
            nearest = left < nearest ? left : nearest;
        }
        const struct position tower = position_tower(shape, position.at[0]);
        const bool solved = puzzle->any_goal ? tower.at[0] != 0 && position_equal(&position, &tower)
                                             : position_equal(&position, &puzzle->goal);
        REQUIRE(puzzle_distance(puzzle, &position) == (solved ? 0 : nearest + 1), "%s: not exact",
                puzzle->code);
        struct position after = position;
        REQUIRE(solved || step(puzzle, &after) == nearest, "%s: bad move", puzzle->code);
    } while (position_advance(shape, &position));
}

TEST(tables_and_towers_give_the_true_distance_everywhere)
{
    static const char *const codes[] = {
        "hanoi-6", "hanoi4-1", "hanoi4-5", "hanoi6-4", "hanoi4:AAAAAA:DBBCAD", "hanoi8:AAAA:GGCH"
    };
    for (size_t i = 0; i < COUNT(codes); i++) {
        const struct puzzle puzzle = from_code("%s", codes[i]);
        ck_assert(puzzle.exact);
        check_is_the_distance(&puzzle);
    }
}

TEST(the_search_confirms_frame_stewart_on_every_tower_that_it_reaches)
{
    for (unsigned pegs = 4; pegs <= PUZZLE_MAX_PEGS; pegs++) {
        const unsigned most = search_max_size((uint8_t)pegs);
        const struct puzzle largest = from_code("hanoi%u-%u", pegs, most);
        ck_assert_uint_le(search_bytes(&largest.shape), SEARCH_MAX_POSITIONS);
        ck_assert_uint_eq(search_minimum(largest.table, &largest), largest.minimum);
        /* With its large discs home already, a smaller tower is in the same table. */
        for (unsigned discs = 1; discs <= most; discs++) {
            struct position position = largest.goal;
            memset(position.at, 0, discs);
            ck_assert_uint_eq(puzzle_distance(&largest, &position), frame_stewart(discs, pegs));
        }
        ck_assert(!from_code("hanoi%u-%u", pegs, most + 1).exact);
    }
}

TEST(goals_that_differ_in_peg_names_share_a_table)
{
    static const char *const codes[] = { "hanoi5:AAAA:EBBC", "hanoi5:BBBB:DAAE",
                                         "hanoi5:AAAA:EBCC" };
    struct search_key keys[COUNT(codes)];
    for (size_t i = 0; i < COUNT(codes); i++) {
        const struct puzzle puzzle = from_code("%s", codes[i]);
        ck_assert(search_possible(&puzzle, &keys[i]));
    }
    ck_assert(search_key_equal(&keys[0], &keys[1]));
    ck_assert(!search_key_equal(&keys[0], &keys[2]));
}

TEST(a_tower_too_large_to_search_follows_frame_stewart_to_the_last_peg)
{
    for (unsigned pegs = 4; pegs <= PUZZLE_MAX_PEGS; pegs++) {
        for (unsigned discs = 12; discs <= (pegs == 4 ? 30 : 64); discs += discs < 22 ? 1 : 21) {
            const struct puzzle puzzle = from_code("hanoi%u-%u", pegs, discs);
            ck_assert_uint_eq(puzzle.minimum, frame_stewart(discs, pegs));
            follow(&puzzle, UINT64_MAX);
        }
    }
}

TEST(a_slip_raises_a_towers_bound_by_one_at_most)
{
    for (unsigned pegs = 4; pegs <= PUZZLE_MAX_PEGS; pegs++) {
        const struct puzzle puzzle = from_code("hanoi%u-16", pegs);
        struct position position = puzzle.start;
        for (uint64_t left = puzzle.minimum; left > 0; left = step(&puzzle, &position)) {
            struct move moves[PUZZLE_MAX_CHOICES];
            for (size_t i = puzzle_choices(&puzzle.shape, &position, moves); i-- > 0;) {
                struct position slipped = position;
                puzzle_apply(&puzzle.shape, &slipped, moves[i]);
                REQUIRE(puzzle_distance(&puzzle, &slipped) <= left + 1, "%s: a leap", puzzle.code);
            }
        }
    }
}

TEST(any_position_of_any_size_leads_to_any_goal)
{
    for (unsigned round = 0; round < 350; round++) {
        const struct shape shape = shape_of(2 + round % 7, 1 + draw(round % 5 == 0 ? 64 : 24));
        const struct puzzle puzzle = between(shape, draw_position(&shape), draw_position(&shape));
        follow(&puzzle, 150);
    }
}

TEST(a_towers_bound_falls_from_wherever_the_player_has_strayed)
{
    for (unsigned round = 0; round < 100; round++) {
        const struct puzzle puzzle = from_code("hanoi%u-%u", 4 + round % 5, 12 + draw(6));
        struct position position = draw_position(&puzzle.shape);
        for (uint64_t left = puzzle_distance(&puzzle, &position), was = UINT64_MAX; left > 0;
             was = left, left = step(&puzzle, &position))
            REQUIRE(left < was, "%s: the bound did not fall", puzzle.code);
        const struct position tower = position_tower(&puzzle.shape, position.at[0]);
        ck_assert(tower.at[0] != 0 && position_equal(&position, &tower));
    }
}

static void check_route(const struct puzzle *puzzle)
{
    enum { READS = 30, MOST = 40 };
    const struct shape *const shape = &puzzle->shape;
    struct route route = route_start(puzzle);
    struct position position = puzzle->start;
    for (unsigned read = 0; read < READS; read++) {
        struct hop hops[MOST];
        const size_t wanted = 1 + draw(MOST);
        const size_t count = route_read(&route, hops, wanted);
        for (size_t i = 0; i < count; i++) {
            REQUIRE(position.at[hops[i].piece] == hops[i].from, "%s: wrong source", puzzle->code);
            struct position hopped = position;
            hopped.at[hops[i].piece] = hops[i].to;
            step(puzzle, &position);
            REQUIRE(position_equal(&position, &hopped), "%s: another move", puzzle->code);
        }
        REQUIRE(position_equal(&route.position, &position), "%s: adrift", puzzle->code);
        REQUIRE(count == wanted || puzzle_distance(puzzle, &position) == 0, "%s: %u pegs cut short",
                puzzle->code, shape->pegs);
    }
}

TEST(a_route_is_the_moves_of_the_solver_however_it_is_read)
{
    static const char *const codes[] = { "hanoi-1", "hanoi-8",  "hanoi-9",  "hanoi-64",
                                         "rings-9", "rings-64", "hanoi4-6", "hanoi:CCCCA:AAAAC" };
    for (size_t i = 0; i < COUNT(codes); i++) {
        const struct puzzle puzzle = from_code("%s", codes[i]);
        check_route(&puzzle);
    }
    for (unsigned round = 0; round < 400; round++) {
        const struct shape shape = shape_of(2 + round % 2, 1 + draw(round % 9 == 0 ? 64 : 9));
        const struct puzzle puzzle = between(shape, draw_position(&shape), draw_position(&shape));
        check_route(&puzzle);
    }
}

static bool count_down(void *context)
{
    int *const answers_left = context;
    return --*answers_left > 0;
}

TEST(a_search_asks_often_whether_to_go_on_and_stops_at_the_first_no)
{
    static const char *const codes[] = { "hanoi4-8", "rings-16" }; /* 65,536 positions each */
    for (size_t i = 0; i < COUNT(codes); i++) {
        const struct puzzle puzzle = from_code("%s", codes[i]);
        struct search_key key;
        ck_assert(search_possible(&puzzle, &key));
        int answers_left = 64;
        ck_assert_ptr_null(search_build_while(&key, count_down, &answers_left));
        ck_assert_int_eq(answers_left, 0);
    }
}
