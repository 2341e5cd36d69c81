#include "tests/unit/engine/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A plain search over the rules' moves alone, with no table, index or renaming. */
static unsigned distance_by_flooding(const struct puzzle *puzzle)
{
    enum { MOST = 1100 };
    static struct position seen[MOST];
    size_t count = 1;
    seen[0] = puzzle->start;
    for (size_t first = 0, distance = 0;; distance++) {
        for (const size_t last = count; first < last; first++) {
            struct move moves[PUZZLE_MAX_CHOICES];
            if (position_equal(&seen[first], &puzzle->goal))
                return (unsigned)distance;
            for (size_t i = puzzle_choices(&puzzle->shape, &seen[first], moves); i-- > 0;) {
                size_t known = 0;
                seen[count] = seen[first];
                puzzle_apply(&puzzle->shape, &seen[count], moves[i]);
                while (!position_equal(&seen[known], &seen[count]))
                    known++;
                count += known == count;
                REQUIRE(count < MOST, "%s is too large to flood", puzzle->code);
            }
        }
    }
}

static const char *refusal_of(const char *code, uint64_t *limit)
{
    struct recipe recipe;
    struct puzzle puzzle;
    struct problem why;
    struct search_table *table = NULL;
    const bool made = code_parse(code, TODAY, &recipe, &why) &&
                      search_make_puzzle(&recipe, &table, &puzzle, &why);
    search_free(table);
    *limit = made ? 0 : why.n;
    return made ? "" : why.reason;
}

TEST(every_possible_distance_is_drawn_exactly_and_the_next_is_refused)
{
    static const struct {
        const char *board;
        unsigned farthest;
    } boards[] = {
        { "rings-1", 1 },  { "rings-6", 63 },  { "hanoi-1", 1 },
        { "hanoi-4", 15 }, { "hanoi4-4", 9 },  { "hanoi4-5", 13 },
        { "hanoi5-4", 7 }, { "london321", 8 }, { "london332", 14 },
    };
    for (size_t i = 0; i < COUNT(boards); i++) {
        for (unsigned distance = 1; distance <= boards[i].farthest; distance++) {
            for (unsigned seed = 0; seed < 3; seed++) {
                const struct puzzle puzzle =
                    from_code("%s/in%u/%u", boards[i].board, distance, seed);
                REQUIRE(puzzle.minimum == distance && puzzle.exact && !puzzle.any_goal &&
                            distance_by_flooding(&puzzle) == distance,
                        "%s", puzzle.code);
            }
        }
        char code[PUZZLE_CODE_SIZE];
        uint64_t limit;
        (void)snprintf(code, sizeof code, "%s/in%u/x", boards[i].board, boards[i].farthest + 1);
        ck_assert_str_eq(refusal_of(code, &limit), "bad_distance");
        ck_assert_uint_eq(limit, boards[i].farthest);
    }
}

TEST(large_boards_are_scrambled_at_rare_distances_too)
{
    static const char *const codes[] = { "rings-64/in1",  "rings-64/in4095", "rings-12/in4090",
                                         "hanoi-64/in77", "hanoi-10/in1023", "hanoi4-8/in1",
                                         "hanoi4-8/in33", "hanoi4-7/in24",   "london/in19",
                                         "london-5/in13", "london2222/in15" };
    for (size_t i = 0; i < COUNT(codes); i++) {
        for (unsigned seed = 0; seed < 4; seed++) {
            const struct puzzle puzzle = from_code("%s/%u", codes[i], seed);
            REQUIRE(puzzle.minimum == strtoul(strstr(codes[i], "/in") + 3, NULL, 10), "%s",
                    puzzle.code);
        }
    }
}

TEST(a_scrambled_code_that_cannot_be_says_why)
{
    uint64_t limit;
    ck_assert_str_eq(refusal_of("hanoi/in0/x", &limit), "bad_distance");
    ck_assert_str_eq(refusal_of("hanoi/in/x", &limit), "bad_distance");
    ck_assert_str_eq(refusal_of("rings-64/in4096/x", &limit), "bad_distance");
    ck_assert_uint_eq(limit, 4095);
    ck_assert_str_eq(refusal_of("hanoi4-12/in5/x", &limit), "bad_size");
    ck_assert_uint_eq(limit, 11);
    ck_assert_str_eq(refusal_of("hanoi/in5/a b", &limit), "bad_seed");
}

TEST(spellings_of_a_scrambled_code_name_one_puzzle)
{
    char key[PUZZLE_CODE_SIZE];
    const struct puzzle plain = from_code("hanoi/in9/x");
    const struct puzzle sized = from_code("Hanoi 7 in 9 x");
    ck_assert_str_eq(sized.code, "hanoi-7/in9/x");
    ck_assert_str_eq(code_key(sized.code, key), plain.code);
    ck_assert(puzzle_same(&plain, &sized));
}

TEST(seeds_give_many_goals_and_many_starts)
{
    bool goals[256] = { false };
    bool starts[256] = { false };
    unsigned reached = 0;
    for (unsigned seed = 0; seed < 2000; seed++) {
        const struct puzzle puzzle = from_code("hanoi4-4/in5/%u", seed);
        unsigned goal = 0;
        unsigned start = 0;
        for (size_t disc = 0; disc < 4; disc++) {
            goal = 4 * goal + puzzle.goal.at[disc];
            start = 4 * start + puzzle.start.at[disc];
        }
        reached += (unsigned)!goals[goal] + (unsigned)!starts[start];
        goals[goal] = starts[start] = true;
    }
    ck_assert_uint_ge(reached, 500);
}

/* People share these codes. Each way of drawing is here: by chance, by a table's scan, from the
 * classic goal, along a drawn route and along the longest. */
TEST(scrambled_codes_keep_their_puzzles)
{
    static const char *const pinned[][3] = {
        { "hanoi-4/in6/x", "CBAA", "AABA" },
        { "rings/in12/x", "011100110", "000000100" },
        { "rings/in510/x", "100000001", "000000000" },
        { "hanoi-20/in30/x", "BACBBBBCCCBAAABACAAC", "BBCCCABCCCBAAABACAAC" },
        { "hanoi4-7/in14/x", "CCCCCCB", "BCABCBD" },
        { "hanoi4-7/in16/y", "BCBAACB", "ADAAAAD" },
        { "hanoi4-7/in1/x", "CCBABBC", "CCAABBC" },
        { "hanoi4-7/in25/x", "AAAAAAA", "DDDDDDD" },
    };
    for (size_t i = 0; i < COUNT(pinned); i++) {
        char text[POSITION_TEXT_SIZE];
        const struct puzzle puzzle = from_code("%s", pinned[i][0]);
        ck_assert_str_eq(position_text(&puzzle.shape, &puzzle.start, text), pinned[i][1]);
        ck_assert_str_eq(goal_text(&puzzle, text), pinned[i][2]);
    }
}
