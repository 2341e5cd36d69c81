#include <string.h>

#include "protocol/input/unicode.h"
#include "protocol/view/board.h"
#include "protocol/view/drawing.h"
#include "tests/unit/runner.h"

static const struct shape five_rings = { .family = FAMILY_RINGS, .size = 5, .pegs = 2 };
static const struct position some_on = { { 1, 0, 1, 1, 0 } };
static const struct shape three_discs = { .family = FAMILY_HANOI, .size = 3, .pegs = 3 };
static const struct position one_moved = { { 2, 0, 0 } };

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

TEST_WITH(NULL, release, rings_hang_on_the_sword_or_below_it)
{
    board_draw(&out, LANG_EN, &five_rings, &some_on, BOARD_FULL, 80);
    expect("            .-.         .-.   .-.         |\n"
           "  on:   <==( 1 )=======( 3 )=( 4 )========|###O\n"
           "            '-'   .-.   '-'   '-'   .-.   |\n"
           "  off:           ( 2 )             ( 5 )\n"
           "                  '-'               '-'\n");
    board_draw(&out, LANG_EN, &five_rings, &some_on, BOARD_SMALL, 80);
    expect("  on:   <==(1)=====(3)=(4)======|##O\n"
           "  off:         (2)         (5)\n");
}

TEST_WITH(NULL, release, discs_stand_on_labelled_pegs)
{
    board_draw(&out, LANG_EN, &three_discs, &one_moved, BOARD_FULL, 80);
    expect("      |        |        |\n"
           "      |        |        |\n"
           "    [=2=]      |        |\n"
           "   [==3==]     |       [1]\n"
           "  --- A ------ B ------ C ---\n");
    board_draw(&out, LANG_EN, &three_discs, &one_moved, BOARD_SMALL, 80);
    expect("    [=2=]      |        |\n"
           "   [==3==]     |       [1]\n"
           "  --- A ------ B ------ C ---\n");
}

TEST_WITH(NULL, release, a_board_too_wide_to_draw_is_listed)
{
    const struct shape legend = { .family = FAMILY_HANOI, .size = 64, .pegs = 3 };
    board_draw(&out, LANG_EN, &legend, &one_moved, BOARD_FULL, 80);
    expect("  A: 2-64\n  B: empty\n  C: 1\n");
}

static size_t widest_line(const char *text)
{
    size_t widest = 0;
    for (const char *end; (end = strchr(text, '\n')) != NULL; text = end + 1) {
        const size_t width = text_span_width(text, (size_t)(end - text));
        widest = width > widest ? width : widest;
    }
    return widest;
}

TEST_WITH(NULL, release, no_board_is_wider_than_it_was_asked_to_be)
{
    for (unsigned pegs = 2; pegs <= PUZZLE_MAX_PEGS; pegs++) {
        struct shape shape = { .family = pegs == 2 ? FAMILY_RINGS : FAMILY_HANOI,
                               .size = 0,
                               .pegs = (uint8_t)pegs };
        struct position position = { { 0 } };
        while (shape.size < PUZZLE_MAX_SIZE) {
            position.at[shape.size] = (uint8_t)((shape.size * 7U / 3) % pegs);
            shape.size++;
            for (size_t width = 40; width <= 80; width += 20) {
                buffer_clear(&out);
                board_draw(&out, LANG_EN, &shape, &position, BOARD_FULL, width);
                board_draw(&out, LANG_RU, &shape, &position, BOARD_SMALL, width);
                ck_assert_uint_le(widest_line(buffer_string(&out)), width);
            }
        }
    }
}

TEST_WITH(NULL, release, positions_and_moves_can_be_read_aloud)
{
    board_words(&out, LANG_EN, &five_rings, &some_on);
    expect("On the sword: 1, 3, 4. Off: 2, 5.");
    board_words(&out, LANG_RU, &three_discs, &one_moved);
    expect("A: 2, 3. B: пусто. C: 1.");
    board_move_words(&out, LANG_EN, &five_rings, &some_on, (struct move){ 1, 1 });
    expect("Put ring 2 on.");
    board_move_words(&out, LANG_EN, &three_discs, &one_moved, (struct move){ 0, 1 });
    expect("Move disc 2 from A to B.");
}

TEST(every_family_has_a_whole_drawing)
{
    for (enum family family = 0; family < FAMILY_COUNT; family++) {
        const struct drawing *const drawing = drawings[family];
        ck_assert(drawing && drawing->draw && drawing->place_words && drawing->hop_words);
    }
}
