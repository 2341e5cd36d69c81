#include "daemon/core/puzzles/design.h"
#include "protocol/engine/code.h"
#include "tests/unit/runner.h"

#include <string.h>

static struct setup design;

static const char *code_now(void)
{
    static char code[PUZZLE_CODE_SIZE];
    struct recipe recipe;
    struct problem why;
    return design_recipe(&design, &recipe, &why) ? code_text(&recipe, code) : why.reason;
}

/* The design's code after the edit. */
static const char *after(design_edit *edit, const char *words)
{
    struct problem why;
    ck_assert_msg(edit(&design, words, &why), "%s", words);
    return code_now();
}

/* Why the edit was refused, which must have changed nothing. */
static const char *refused(design_edit *edit, const char *words)
{
    char before[PUZZLE_CODE_SIZE];
    struct problem why;
    COPY_TEXT(before, code_now());
    ck_assert_msg(!edit(&design, words, &why), "%s", words);
    ck_assert_str_eq(code_now(), before);
    return why.reason;
}

TEST(a_tower_stays_a_tower_through_new_sizes_and_pegs)
{
    design = design_new(FAMILY_HANOI);
    ck_assert_str_eq(after(design_size, "64"), "hanoi-64");
    ck_assert_str_eq(after(design_pegs, "8"), "hanoi8-64");
    ck_assert_str_eq(after(design_place, "all a"), "hanoi8-64");
    ck_assert_str_eq(after(design_size, "1"), "hanoi8-1");
    ck_assert_str_eq(after(design_pegs, "3"), "hanoi-1");
}

TEST(discs_are_placed_by_number_by_range_or_all_at_once)
{
    design = design_new(FAMILY_HANOI);
    ck_assert_str_eq(after(design_place, "1-2 b 4 C"), "hanoi:BBAC:CCCC");
    ck_assert_str_eq(after(design_place, "discs 1, 3 on peg С"), "hanoi:CBCC:CCCC");
    ck_assert_str_eq(after(design_goal, "abca"), "hanoi:CBCC:ABCA");
    ck_assert_str_eq(after(design_goal, "B"), "hanoi:CBCC:BBBB");
    ck_assert_str_eq(refused(design_goal, "any"), "no_tower");
    ck_assert_str_eq(after(design_place, "all B"), "solved");
    ck_assert_str_eq(after(design_place, "A"), "hanoi:AAAA:BBBB");
    ck_assert_str_eq(after(design_goal, "Any"), "hanoi-4");
}

TEST(a_smaller_board_keeps_what_it_can)
{
    design = design_new(FAMILY_HANOI);
    after(design_pegs, "5");
    ck_assert_str_eq(after(design_place, "EADB"), "hanoi5:EADB:EEEE");
    ck_assert_str_eq(after(design_pegs, "3"), "hanoi:CACB:CCCC");
    ck_assert_str_eq(after(design_size, "2"), "hanoi:CA:CC");
    ck_assert_str_eq(after(design_size, "4"), "hanoi:CAAA:CCCC");
}

TEST(rings_are_set_on_and_off)
{
    design = design_new(FAMILY_RINGS);
    ck_assert_str_eq(code_now(), "rings-4");
    ck_assert_str_eq(after(design_place, "ring 2 off"), "rings:1011");
    ck_assert_str_eq(after(design_goal, "3-4 on"), "rings:1011:0011");
    ck_assert_str_eq(after(design_place, "0110"), "rings:0110:0011");
    ck_assert_str_eq(refused(design_pegs, "4"), "no_pegs");
    ck_assert_str_eq(refused(design_place, "1 B"), "bad_place");
    ck_assert_str_eq(refused(design_goal, "any"), "bad_place");
}

TEST(a_bad_edit_changes_nothing)
{
    static const char *const places[] = { "1",     "0 B",  "5 B", "3-2 B", "1 D",   "1 B 2",
                                          "1 B C", "1- B", "ABC", "ABCAB", "1 off", "1 B 9 C" };
    design = design_new(FAMILY_HANOI);
    for (size_t i = 0; i < COUNT(places); i++)
        ck_assert_str_eq(refused(design_place, places[i]), "bad_place");
    ck_assert_str_eq(refused(design_size, "0"), "bad_size");
    ck_assert_str_eq(refused(design_size, "65"), "bad_size");
    ck_assert_str_eq(refused(design_pegs, "2"), "bad_pegs");
    ck_assert_str_eq(refused(design_pegs, "9"), "bad_pegs");

    char too_long[200] = "";
    memset(too_long, 'B', sizeof too_long - 1);
    after(design_size, "64");
    ck_assert_str_eq(refused(design_place, too_long), "bad_place");
}

TEST(balls_are_placed_on_top_or_as_a_whole_position)
{
    design = design_new(FAMILY_LONDON);
    ck_assert_str_eq(code_now(), "london-4");
    ck_assert_str_eq(after(design_place, "ball 1 on b"), "london:0-41-23:123-4-0");
    ck_assert_str_eq(after(design_place, "3 A 2 A"), "london:32-41-0:123-4-0");
    ck_assert_str_eq(after(design_goal, "5-4-321"), "london:325-41-0:5-4-321");
    ck_assert_str_eq(refused(design_place, "1 A"), "overfull");
    ck_assert_str_eq(refused(design_place, "6 C"), "bad_place");
    ck_assert_str_eq(refused(design_goal, "any"), "bad_place");
    ck_assert_str_eq(refused(design_goal, "11-2-0"), "ball_twice");
    ck_assert_str_eq(refused(design_goal, "123-456-7"), "too_many_balls");
}

TEST(balls_find_room_when_their_board_changes)
{
    design = design_new(FAMILY_LONDON);
    ck_assert_str_eq(after(design_size, "6"), "london:56-4-123:123-456-0");
    ck_assert_str_eq(after(design_pegs, "2222"), "london2222:56-43-12-0:12-45-36-0");
    ck_assert_str_eq(after(design_pegs, "321"), "london321:2-3-1:12-0-3");
    ck_assert_str_eq(after(design_size, "2"), "london321:2-0-1:12-0-0");
    ck_assert_str_eq(refused(design_size, "4"), "too_many_balls");
    ck_assert_str_eq(refused(design_size, "many"), "bad_size");
    ck_assert_str_eq(refused(design_pegs, "4"), "bad_pegs");
}
