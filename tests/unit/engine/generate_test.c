#include "protocol/engine/bands.h"
#include "tests/unit/engine/support.h"

#include <string.h>

/* People have shared these codes. If this fails, mend the generator and never the table. */
TEST(codes_keep_their_puzzles)
{
    static const char *const pinned[][2] = {
        { "rings/easy/a", "110001000" },
        { "rings-9/hard/42", "010010011" },
        { "rings/expert/z-_9", "000100101" },
        { "rings-20/medium/42", "11011000100001111110" },
        { "rings-64/expert/x", "1011111011100011100000010001110110111111000000000100010110100101" },
        { "hanoi/easy/x", "CBCCBAC" },
        { "hanoi-7/easy/x", "CBCCBAC" },
        { "hanoi/medium/banana", "BBCCBAB" },
        { "hanoi/expert/banana", "CAACBAA" },
        { "hanoi-3/hard/1", "CBB" },
        { "hanoi-40/hard/1", "CACBAAACACACCBCCCBAAABACBAACACACABACCACA" },
        { "hanoi-64/expert/x", "BCBACBCBAACAABACBCCBBAAACABBCBBABCCBCCAABBCBBBBACCCCCCAABCBCCBBB" },
        { "hanoi4/easy/42", "CDBDBBAD" },
        { "hanoi4/expert/42", "CBABBBBB" },
        { "hanoi4/daily/2000-01-01", "BBBBDBAB" },
        { "hanoi4/daily/2026-03-01", "BBBCCCAC" },
        { "hanoi4/daily/2026-12-25", "ABBCDBBC" },
        { "hanoi5-6/hard/42", "DABEAB" },
        { "hanoi7-4/medium/42", "BECE" },
        { "rings/daily/2000-01-01", "001111100" },
        { "rings/daily/2026-03-01", "101010100" },
        { "rings/daily/2026-12-25", "101001100" },
        { "hanoi/daily/2000-01-01", "BBCBCAB" },
        { "hanoi/daily/2026-03-01", "CCBAACA" },
        { "hanoi/daily/2026-12-25", "BAACBBA" },
    };
    for (size_t i = 0; i < COUNT(pinned); i++) {
        const struct puzzle puzzle = from_code("%s", pinned[i][0]);
        char text[POSITION_TEXT_SIZE];
        ck_assert_str_eq(puzzle.code, pinned[i][0]);
        ck_assert_str_eq(position_text(&puzzle.shape, &puzzle.start, text), pinned[i][1]);
    }
}

TEST(ring_levels_keep_their_minimums_and_the_search_agrees)
{
    static const uint64_t minimums[] = {
        1,   2,   3,   5,   6,   8,   11,  13,  16,  19,  22,  25,  29,  33,  37,  41,
        45,  50,  55,  60,  66,  71,  77,  83,  89,  96,  103, 110, 117, 124, 132, 140,
        148, 156, 165, 173, 182, 192, 201, 211, 221, 231, 241, 252, 263, 274, 285, 296,
        308, 320, 332, 341, 357, 370, 383, 396, 410, 423, 437, 452, 466, 481, 495, 511,
    };
    ck_assert_uint_eq(family_levels(FAMILY_RINGS), COUNT(minimums));
    for (unsigned level = 1; level <= family_levels(FAMILY_RINGS); level++) {
        const struct puzzle puzzle = from_code("rings/level/%u", level);
        struct search_key key;
        ck_assert(search_possible(&puzzle, &key));
        ck_assert_uint_eq(puzzle.minimum, minimums[level - 1]);
        ck_assert_uint_eq(search_minimum(table_for(&key), &puzzle), puzzle.minimum);
        ck_assert_int_eq(puzzle.band, BAND_EASY + (level > 30) + (level > 44) + (level > 55));
    }
}

TEST(hanoi_levels_are_towers)
{
    for (unsigned level = 1; level <= family_levels(FAMILY_HANOI); level++) {
        const struct puzzle puzzle = from_code("hanoi/level/%u", level);
        const struct puzzle tower = from_code("hanoi-%u", level);
        ck_assert(puzzle_same(&puzzle, &tower) && puzzle.level == level);
    }
}

static uint64_t gap(uint64_t a, uint64_t b)
{
    return a > b ? a - b : b - a;
}

/* Against a histogram made by visiting every position. */
static void check_bands(const struct puzzle *puzzle)
{
    enum { MOST = 1024 };
    uint64_t within[MOST] = { 0 };
    uint64_t farthest = 0;
    struct position position = { { 0 } };
    do {
        const uint64_t distance = puzzle_distance(puzzle, &position);
        within[distance] += distance > 0;
        farthest = distance > farthest ? distance : farthest;
    } while (position_advance(&puzzle->shape, &position));
    for (size_t distance = 1; distance < MOST; distance++)
        within[distance] += within[distance - 1];

    uint64_t last = 0;
    for (enum band band = BAND_EASY; band <= BAND_EXPERT; band++) {
        const struct distances range = band_range(&puzzle->shape, puzzle->table, band);
        const uint64_t wanted = band * within[farthest];
        ck_assert(range.least == last + 1 && range.most >= range.least);
        for (uint64_t cut = range.least; cut <= farthest - (BAND_EXPERT - band); cut++)
            REQUIRE(gap(4 * within[cut], wanted) >= gap(4 * within[range.most], wanted),
                    "%s: a nearer cut", puzzle->code);
        last = range.most;
    }
    ck_assert_uint_eq(last, farthest);
}

TEST(bands_cover_every_distance_and_cut_nearest_the_quartiles)
{
    static const char *const boards[] = {
        "rings-3", "rings-9",  "hanoi-3",  "hanoi-4",  "hanoi-7",
        "hanoi-9", "hanoi4-3", "hanoi4-8", "hanoi8-3", "hanoi8-4"
    };
    for (size_t i = 0; i < COUNT(boards); i++) {
        const struct puzzle puzzle = from_code("%s/easy/x", boards[i]);
        check_bands(&puzzle);
    }
}

TEST(a_seeded_puzzle_of_any_size_lies_in_its_band)
{
    for (unsigned size = BANDS_MIN_SIZE; size <= PUZZLE_MAX_SIZE; size++) {
        for (enum band band = BAND_EASY; band <= BAND_EXPERT; band++) {
            for (unsigned pegs = 2; pegs <= 3; pegs++) {
                const struct recipe recipe = { .shape = shape_of(pegs, size),
                                               .band = band,
                                               .origin = ORIGIN_SEEDED,
                                               .seed = "s" };
                const struct puzzle puzzle = from_recipe(&recipe);
                const struct distances range = band_range(&puzzle.shape, NULL, band);
                REQUIRE(puzzle.minimum >= range.least && puzzle.minimum <= range.most, "%s",
                        puzzle.code);
            }
        }
    }
}

TEST(seeds_reach_every_position_of_a_band_about_equally)
{
    enum { EACH = 200, POSITIONS = 8 }; /* hanoi-3/expert: the eight at distance 7 */
    unsigned counts[27] = { 0 };
    for (unsigned seed = 0; seed < EACH * POSITIONS; seed++) {
        const struct position start = from_code("hanoi-3/expert/%u", seed).start;
        counts[start.at[0] + 3 * start.at[1] + 9 * start.at[2]]++;
    }
    unsigned reached = 0;
    for (size_t i = 0; i < COUNT(counts); i++) {
        reached += counts[i] > 0;
        ck_assert(counts[i] == 0 || gap(counts[i], EACH) < EACH / 4);
    }
    ck_assert_uint_eq(reached, POSITIONS);
}

TEST(dailies_rise_through_the_week_and_never_repeat_the_day_before)
{
    for (unsigned kind = 0; kind < DAILY_SET; kind++) {
        uint64_t before = 0;
        for (int32_t day = TODAY - 3 * 365; day <= TODAY; day++) {
            const struct recipe recipe = recipe_daily(kind, day);
            const uint64_t minimum = from_recipe(&recipe).minimum;
            const unsigned weekday = day_of_week(day);
            REQUIRE(minimum != before && (weekday == 0 || minimum > before), "day %d", day);
            REQUIRE(weekday != 0 || gap(minimum, 15) <= 5, "Monday %d", day);
            REQUIRE(weekday != 6 || gap(minimum, kind < 2 ? 100 : 30) <= 5, "Sunday %d", day);
            before = minimum;
        }
    }
}

TEST(a_drawn_seed_makes_a_code_that_names_the_same_puzzle)
{
    struct recipe recipe;
    char code[PUZZLE_CODE_SIZE];
    ck_assert(code_parse("hanoi4/medium", TODAY, &recipe, NULL));
    ck_assert_str_eq(code_text(&recipe, code), "hanoi4/medium");
    recipe_draw_seed(&recipe, UINT64_MAX);
    ck_assert_uint_eq(strlen(recipe.seed), 6);
    const struct puzzle drawn = from_recipe(&recipe);
    const struct puzzle shared = from_code("%s", drawn.code);
    ck_assert(puzzle_same(&drawn, &shared));

    struct puzzle puzzle;
    struct problem why;
    ck_assert(!puzzle_make(&recipe, NULL, &puzzle, &why));
    ck_assert_str_eq(why.reason, "no_bands");
}
