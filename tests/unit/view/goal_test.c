/* A goal beside its board, in text and in words. */
#include "protocol/engine/code.h"
#include "protocol/view/board.h"
#include "tests/unit/runner.h"

static struct buffer out;

static void release(void)
{
    buffer_free(&out);
}

static void expect(const char *expected)
{
    ck_assert_str_eq(buffer_string(&out), expected);
    buffer_clear(&out);
}

/* Drawing needs no distances, and so no table. */
static struct puzzle sketch(const char *code)
{
    struct recipe recipe;
    ck_assert_msg(code_parse(code, 0, &recipe, NULL), "%s", code);
    const struct setup setup = recipe_setup(&recipe);
    return (struct puzzle){ .shape = setup.shape, .start = setup.start, .goal = setup.goal };
}

static bool draw(const char *code, size_t width)
{
    const struct puzzle puzzle = sketch(code);
    return board_draw_with_goal(&out, LANG_EN, &puzzle, &puzzle.start, BOARD_SMALL, width);
}

TEST_WITH(NULL, release, a_london_peg_shows_a_stroke_for_each_free_place)
{
    ck_assert(draw("london321:12-3-0:13-0-2", 79));
    expect("  Now (* in place)          Goal\n"
           "     |                   ::    |\n"
           "   ( 2 )    |            ::  ( 3 )    |\n"
           "   (*1*)  ( 3 )    |     ::  (*1*)    |    ( 2 )\n"
           "  -- A ---- B ---- C --  => -- A ---- B ---- C --\n");
    ck_assert(draw("london321:12-3-0:13-0-2", 39));
    expect("  Now (* in place) Goal\n"
           "    |           ::   |\n"
           "   (2)  |       ::  (3)  |\n"
           "   *1* (3)  |   ::  *1*  |  (2)\n"
           "  - A - B - C   => - A - B - C\n");
}

TEST_WITH(NULL, release, seven_discs_on_four_pegs_fit_beside_their_goal)
{
    ck_assert(draw("hanoi4:DCBCBDD:BBAAADD", 79));
    expect("  Now (* in place)                         Goal\n"
           "      |        |        |       [1]     ::   [=3=]      |        |        |\n"
           "      |      [=3=]     [2=]   ***6****  ::   [=4==]    [1]       |     ***6****\n"
           "      |     [==5==]   [=4==] ****7****  ::  [==5==]    [2=]      |    ****7****\n"
           "  --- A ------ B ------ C ------ D ---  => --- A ------ B ------ C ------ D ---\n");
}

TEST_WITH(NULL, release, a_goal_that_is_plain_or_too_wide_gets_no_picture)
{
    ck_assert(!draw("hanoi-3", 79) && !draw("hanoi:ABC:BBB", 79) && !draw("rings:101:011", 79));
    ck_assert(!draw("hanoi4:AAAAAAAA:ABCDABCD", 79) && !draw("hanoi4:DCBCBDD:BBAAADD", 78));
    expect("");
    ck_assert(draw("london11111111-7", 79));
}

TEST_WITH(NULL, release, a_piece_on_a_misplaced_one_is_not_in_place)
{
    const struct puzzle london = sketch("london:12-34-56:32-14-56");
    ck_assert(board_in_place_words(&out, LANG_EN, &london, &london.start));
    expect("In place: 5, 6.");
    const struct puzzle hanoi = sketch("hanoi:AAB:ABA");
    ck_assert(!board_in_place_words(&out, LANG_EN, &hanoi, &hanoi.start));
    expect("");
}

TEST_WITH(NULL, release, london_in_words_gives_the_order_and_the_heights)
{
    const struct puzzle puzzle = sketch("london332:314-0-52:12-34-5");
    board_words(&out, LANG_EN, &puzzle.shape, &puzzle.start);
    expect("A: 4 on 1 on 3. B: empty. C: 2 on 5.");
    board_words(&out, LANG_RU, &puzzle.shape, &puzzle.goal);
    expect("A: 2 на 1. B: 4 на 3. C: 5.");
    board_height_words(&out, LANG_EN, &puzzle.shape);
    expect("A holds 3, B holds 3, C holds 2.");
}
