/* The picture of a goal beside the board, and the Tower of London's keys. */
#include "tests/unit/screen/player.h"

static const char *const widest[] = { "london:236-0-145:263-0-451", "hanoi4:DCBCBDD:BBAAADD",
                                      "london2222:4-61-2-53:4-63-1-52" };

/* The rows from the picture's title to its pegs' letters. */
static size_t count_in_picture(const char *text)
{
    size_t count = 0;
    for (int row = row_of("┌"); row < row_of("└"); row++)
        for (const char *at = model_row(seated.terminal, row); (at = strstr(at, text)) != NULL;
             at++)
            count++;
    return count;
}

SCREEN_TEST(every_piece_is_on_the_board_and_in_the_goal_even_in_a_full_race_on_a_phone)
{
    for (size_t i = 0; i < 4 * COUNT(widest); i++) {
        const bool phone = i % 2 == 1;
        begin_race(widest[i / 4], i % 4 < 2 ? 2 : ROOM_SEATS);
        resize(phone ? 40 : 80, phone ? 20 : 24);
        ASSERT_SHOWS(" Goal ");
        ck_assert_uint_eq(count_in_picture("│"), 2 * (size_t)(row_of("└") - row_of("┌") - 1));
        for (char piece[] = "1"; piece[0] < '1' + scene.puzzle.shape.size; piece[0]++)
            ck_assert_msg(count_in_picture(piece) == 2, "%s on\n%s", piece,
                          model_text(seated.terminal));
    }
}

SCREEN_TEST(a_piece_has_its_tick_in_both_pictures_until_it_is_lifted)
{
    begin_solo("london321:0-31-2:123-0-0");
    ck_assert_uint_eq(count_in_picture("✓"), 0);
    type("ba");
    pass_time(1000);
    ck_assert_uint_eq(count_in_picture("✓"), 2);
    type("1");
    ck_assert_uint_eq(count_in_picture("✓"), 0);
    press(KEY_ESCAPE);
    begin_solo("hanoi4:DCBCBDD:BBAAADD");
    ck_assert_uint_eq(count_in_picture("✓"), 4);
}

SCREEN_TEST(balls_move_by_mouse_and_the_goal_takes_no_clicks)
{
    begin_solo("london321:0-31-2:123-0-0");
    click_on("Goal");
    click_on("2 B");
    click_on("1 A");
    ck_assert_str_eq(sent(), "move BA;");
}

SCREEN_TEST(a_plain_tower_needs_no_picture_of_its_goal)
{
    begin_solo("hanoi:ABC:CCC");
    ASSERT_HIDES("Goal");
    ASSERT_SHOWS("Stack every disc on peg C.");
}

SCREEN_TEST(pegs_too_tall_to_draw_are_listed_with_their_free_places)
{
    resize(40, 12);
    begin_solo("london931:21-3-0:321-0-0");
    ASSERT_SHOWS("┃ 3 _ _");
    ASSERT_SHOWS("⚑ 3 2 1");
}

SCREEN_TEST(the_plain_forms_mark_what_is_in_place_too)
{
    scene.style.ascii = scene.style.mono = true;
    begin_solo("london321:12-3-0:13-0-2");
    ASSERT_SHOWS("*1*");
    ASSERT_HIDES("*2");
    begin_solo("hanoi4:DCBCBDD:BBAAADD");
    ASSERT_SHOWS("**7**");
    ASSERT_HIDES("*5");
}
