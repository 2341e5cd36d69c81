/* The Tower of London: its rule, its codes, its distances and its generator. */
#include "protocol/engine/london.h"
#include "protocol/engine/route.h"
#include "tests/unit/engine/support.h"

#include <stdio.h>
#include <string.h>

TEST(scrambled_goals_have_their_known_minimums_and_routes_that_long)
{
    static const struct {
        const char *code;
        uint64_t minimum;
    } known[] = {
#define MINIMUM(code, minimum) { code, minimum },
#include "tests/unit/engine/london_minimums.def"
#undef MINIMUM
    };
    for (size_t i = 0; i < COUNT(known); i++) {
        const struct puzzle puzzle = from_code("%s", known[i].code);
        struct route route = route_start(&puzzle);
        struct hop hops[32];
        ck_assert_str_eq(puzzle.code, known[i].code);
        ck_assert_uint_eq(puzzle.minimum, known[i].minimum);
        ck_assert_uint_eq(route_read(&route, hops, COUNT(hops)), known[i].minimum);
        ck_assert(puzzle.exact && position_equal(&route.position, &puzzle.goal));
    }
}

/* A second search, which knows a position only as a string with a character for every place on
 * every peg: "12.3....." on three pegs of three. */
enum { MOST_PLACES = 12, MOST_FOUND = 20000, SLOTS = 65521 };

struct survey {
    const char *heights;
    size_t count;
    struct found {
        char places[MOST_PLACES + 1];
        unsigned distance;
    } found[MOST_FOUND];
    const struct found *slots[SLOTS];
};

static void meet(struct survey *survey, struct found position)
{
    size_t slot = 0;
    for (const char *c = position.places; *c != '\0'; c++)
        slot = (slot * 131 + (unsigned char)*c) % SLOTS;
    for (; survey->slots[slot] != NULL; slot = (slot + 1) % SLOTS)
        if (strcmp(survey->slots[slot]->places, position.places) == 0)
            return;
    REQUIRE(survey->count < MOST_FOUND, "too many positions");
    survey->found[survey->count] = position;
    survey->slots[slot] = &survey->found[survey->count++];
}

/* Whether a place is the lowest of its peg. The end of the string counts as one. */
static bool is_foot(const char *heights, size_t place)
{
    size_t foot = 0;
    while (foot < place)
        foot += (size_t)(*heights++ - '0');
    return foot == place;
}

static void explore(struct survey *survey, const struct found *here)
{
    const char *const places = here->places;
    for (size_t from = 0; places[from] != '\0'; from++) {
        if (places[from] == '.' || (!is_foot(survey->heights, from + 1) && places[from + 1] != '.'))
            continue;
        for (size_t to = 0; places[to] != '\0'; to++) {
            struct found there = *here;
            there.places[from] = '.';
            if (places[to] != '.' || (!is_foot(survey->heights, to) && there.places[to - 1] == '.'))
                continue;
            there.places[to] = places[from];
            there.distance++;
            meet(survey, there);
        }
    }
}

static const char *as_code(const char *heights, const char *places, char out[POSITION_TEXT_SIZE])
{
    size_t length = 0;
    for (size_t place = 0; places[place] != '\0'; place++) {
        if (is_foot(heights, place) && place > 0)
            out[length++] = '-';
        if (places[place] != '.')
            out[length++] = places[place];
        else if (is_foot(heights, place))
            out[length++] = '0';
    }
    out[length] = '\0';
    return out;
}

TEST(every_distance_agrees_with_a_search_that_shares_no_code)
{
    static const struct {
        const char *heights, *goal;
        size_t positions;
    } boards[] = {
        { "321", "3..21.", 36 },          { "111", "2.1", 6 },          { "332", "51.3..42", 1080 },
        { "333", "263...451", 7200 },     { "333", "41.62.53.", 7200 }, { "333", "...3..21.", 60 },
        { "432", "4352...1.", 1320 },     { "2222", "6.341.52", 7200 }, { "1213", "4..231.", 264 },
        { "11111111", ".3..1.24", 1680 },
    };
    static struct survey survey;
    for (size_t i = 0; i < COUNT(boards); i++) {
        const char *const heights = boards[i].heights;
        struct found goal = { .distance = 0 };
        COPY_TEXT(goal.places, boards[i].goal);
        memset(&survey, 0, sizeof survey);
        survey.heights = heights;
        meet(&survey, goal);
        for (size_t done = 0; done < survey.count; done++)
            explore(&survey, &survey.found[done]);
        ck_assert_uint_eq(survey.count, boards[i].positions);

        char text[POSITION_TEXT_SIZE];
        char goal_code[POSITION_TEXT_SIZE];
        const struct puzzle puzzle =
            from_code("london%s:%s:%s", heights, as_code(heights, survey.found[1].places, text),
                      as_code(heights, goal.places, goal_code));
        ck_assert_uint_eq(search_bytes(&puzzle.shape), survey.count);
        for (const struct found *each = survey.found; each < survey.found + survey.count; each++) {
            const struct position position =
                from_text(&puzzle.shape, as_code(heights, each->places, text));
            REQUIRE(puzzle_distance(&puzzle, &position) == each->distance, "%s to %s", text,
                    goal_code);
        }
    }
}

static struct search_key key_of(const char *code)
{
    struct recipe recipe;
    struct search_key key;
    REQUIRE(code_parse(code, TODAY, &recipe, NULL) && search_needed(&recipe, &key), "%s", code);
    return key;
}

TEST(goals_with_the_same_stack_sizes_share_a_table)
{
    const struct search_key one = key_of("london:123-456-0:263-1-45");
    const struct search_key renamed = key_of("london:123-456-0:514-6-32");
    const struct search_key other = key_of("london:123-456-0:263-14-5");
    ck_assert(search_key_equal(&one, &renamed) && !search_key_equal(&one, &other));
}

TEST(a_ball_goes_on_any_other_but_not_on_a_full_peg)
{
    const struct puzzle puzzle = from_code("london321:0-31-2:123-0-0");
    struct position position = puzzle.start;
    struct problem why;
    char text[POSITION_TEXT_SIZE];
    ck_assert(!puzzle_allows(&puzzle.shape, &position, (struct move){ 2, 1 }, &why));
    ck_assert_str_eq(why.reason, "full_peg");
    ck_assert(why.n == 2 && why.word[0] == 'B');
    ck_assert(!puzzle_allows(&puzzle.shape, &position, (struct move){ 0, 1 }, &why));
    ck_assert_str_eq(why.reason, "empty_peg");
    for (size_t i = 0; i < 3; i++) {
        const struct move move = { i == 1 ? 2 : 1, 0 };
        ck_assert(puzzle_allows(&puzzle.shape, &position, move, NULL));
        puzzle_apply(&puzzle.shape, &position, move);
    }
    ck_assert_str_eq(position_text(&puzzle.shape, &position, text), "123-0-0");
}

TEST(a_bad_london_code_is_refused_with_its_cause)
{
    static const struct {
        const char *code, *reason;
        uint64_t n;
    } refused[] = {
        { "london432:1234-56-0:1243-56-0", "too_many_balls", 5 },
        { "london-7", "too_many_balls", 6 },
        { "london321:0-0-123:1-2-3", "overfull", 1 },
        { "london321:1-2-3:0-123-0", "overfull", 2 },
        { "london:11-2-0:1-2-3", "ball_twice", 1 },
        { "london:14-2-0:1-2-3", "no_such_ball", 4 },
        { "london:1-2-3:1-2-0", "bad_position", 3 },
        { "london:1-2-3-4:4-3-2-1", "bad_position", 3 },
        { "london:12-3:3-21", "bad_position", 3 },
        { "london:12--3:3-2-1", "bad_position", 0 },
        { "london:10-2-3:3-2-1", "bad_position", 0 },
        { "london:1-2-3-:3-2-1", "bad_position", 0 },
        { "london:1-2-3:ABC", "bad_position", 0 },
        { "london:0-0-0:0-0-0", "bad_size", 6 },
        { "london:1-2-3", "no_goal", 0 },
        { "london:1-2-3:1-2-3", "solved", 0 },
        { "london555-9", "too_large", 8 },
        { "london99999999-7", "too_large", 6 },
        { "london555/easy/x", "no_bands", 3 },
        { "london111/easy/x", "no_bands", 3 },
        { "london", "no_size", 0 },
        { "london321", "ambiguous", 321 },
        { "london4", "bad_pegs", 3 },
        { "london303-2", "bad_pegs", 3 },
        { "london330-2", "bad_pegs", 3 },
        { "london111111111-2", "bad_pegs", 3 },
    };
    for (size_t i = 0; i < COUNT(refused); i++) {
        struct recipe recipe;
        struct problem why;
        ck_assert_msg(!code_parse(refused[i].code, TODAY, &recipe, &why), "%s", refused[i].code);
        ck_assert_msg(strcmp(why.reason, refused[i].reason) == 0 && why.n == refused[i].n,
                      "%s: %s, %u", refused[i].code, why.reason, (unsigned)why.n);
    }
}

TEST(london_codes_keep_their_puzzles)
{
    static const struct {
        const char *typed, *made;
    } pinned[] = {
        { "london/easy/x", "london/easy/x 163-425-0 123-456-0 7" },
        { "london333-6/easy/x", "london-6/easy/x 163-425-0 123-456-0 7" },
        { "london/medium/42", "london/medium/42 32-465-1 123-456-0 12" },
        { "London hard banana", "london/hard/banana 243-61-5 123-456-0 14" },
        { "london/expert/42", "london/expert/42 6-124-53 123-456-0 15" },
        { "london321/hard/42", "london321/hard/42 213-0-0 123-0-0 6" },
        { "london332/medium/42", "london332/medium/42 152-3-4 123-45-0 8" },
        { "london2222/hard/42", "london2222/hard/42 52-64-31-0 12-34-56-0 10" },
        { "london-4/hard/42", "london-4/hard/42 0-124-3 123-4-0 6" },
        { "london33333333-4/hard/42",
          "london33333333-4/hard/42 34-0-0-0-21-0-0-0 123-4-0-0-0-0-0-0 5" },
        { "Tower of London 4", "london-4 0-4-123 123-4-0 5" },
        { "london-6", "london-6 0-456-123 123-456-0 12" },
        { "london321-3", "london321-3 0-23-1 123-0-0 4" },
    };
    for (size_t i = 0; i < COUNT(pinned); i++) {
        const struct puzzle puzzle = from_code("%s", pinned[i].typed);
        char start[POSITION_TEXT_SIZE];
        char goal[POSITION_TEXT_SIZE];
        char made[2 * PUZZLE_CODE_SIZE];
        (void)snprintf(made, sizeof made, "%s %s %s %u", puzzle.code,
                       position_text(&puzzle.shape, &puzzle.start, start), goal_text(&puzzle, goal),
                       (unsigned)puzzle.minimum);
        ck_assert_str_eq(made, pinned[i].made);
    }
}

TEST(an_overfull_peg_is_named)
{
    struct recipe recipe;
    struct problem why;
    ck_assert(!code_parse("london321:1-2-3:0-123-0", TODAY, &recipe, &why));
    ck_assert_ptr_nonnull(strstr(why.phrase, "Peg {other} "));
    ck_assert_str_eq(why.other, "B");
}
