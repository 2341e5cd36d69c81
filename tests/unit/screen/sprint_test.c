#include "tests/unit/screen/player.h"

static void open_puzzle(uint32_t number)
{
    begin_race("hanoi4:AAB:CCD", 2);
    scene.board.counted = false;
    scene.board.ms = 20000;
    scene.board.sprint =
        (struct sprint_view){ .score = { .number = number, .tally = 3, .clears = 1, .ms = 20000 },
                              .opened_ms = 20000,
                              .length_ms = 90000 };
    scene.lanes[0].sprint = scene.board.sprint.score;
    scene.lanes[1].sprint = (struct sprint_score){ .number = 9, .tally = 47 };
    hear(EV_PUZZLE, FIELDS(NUM("number", number)));
}

SCREEN_TEST(a_sprint_shows_the_tally_the_clock_the_goal_and_the_rivals_at_any_size)
{
    static const int sizes[][2] = { { 80, 24 }, { 40, 20 } };
    for (size_t i = 0; i < COUNT(sizes); i++) {
        resize(sizes[i][0], sizes[i][1]);
        open_puzzle(2);
        ASSERT_SHOWS("tally");
        ASSERT_SHOWS("1:10");
        ASSERT_SHOWS("Goal");
        ASSERT_SHOWS("47");
        ASSERT_SHOWS("+3! Now exactly");
        ASSERT_HIDES("left");
        ASSERT_HIDES("undo");
    }
}

SCREEN_TEST(keys_that_run_on_from_the_last_puzzle_pick_nothing)
{
    open_puzzle(2);
    pass_time(200);
    type("b");
    pass_time(299);
    type("d");
    pass_time(300);
    type("ac");
    ck_assert_str_eq(sent(), "move AC;");
}

SCREEN_TEST(the_guard_ends_after_a_second_however_busy_the_keys)
{
    open_puzzle(2);
    for (int i = 0; i < 5; i++) {
        type("b");
        pass_time(200);
    }
    type("ac");
    ck_assert_str_eq(sent(), "move AC;");
}

SCREEN_TEST(a_piece_in_the_air_is_not_carried_into_the_next_puzzle)
{
    open_puzzle(1);
    type("b");
    scene.board.sprint.score.number = 2;
    hear(EV_PUZZLE, FIELDS(NUM("number", 2)));
    pass_time(300);
    type("ac");
    ck_assert_str_eq(sent(), "move AC;");
}

SCREEN_TEST(a_locked_board_shows_the_better_move_and_takes_no_pegs)
{
    open_puzzle(1);
    scene.board.sprint.score.slipped = true;
    scene.board.sprint.slip = (struct step){ .move = { 1, 3 }, .slip = true };
    scene.board.sprint.better = (struct move){ 0, 2 };
    hear(ERR_SLIP, NO_FIELDS);
    type("acdb");
    ASSERT_SHOWS("Slip! BD loses ground. Best was AC.");
    ck_assert_str_eq(sent(), "");
}

SCREEN_TEST(the_rest_of_a_plan_is_dropped_after_an_illegal_move)
{
    open_puzzle(1);
    scene.self.penalty_until = scene.self.now + 1000;
    hear(ERR_ILLEGAL_MOVE, FIELDS(NUM("penalty", 1)));
    pass_time(1000);
    type("bd");
    pass_time(300);
    type("ac");
    ck_assert_str_eq(sent(), "move AC;");
}

SCREEN_TEST(after_the_daily_set_one_key_begins_a_sprint)
{
    begin_race("hanoi-3", 2);
    scene.board.puzzle = NULL;
    scene.self.activity = ACTIVITY_ROOM;
    scene.room.set_over = true;
    scene.room.hosting = false;
    hear(EV_END, FIELDS(NUM("set", 1)));
    ASSERT_SHOWS("Press R for a sprint");
    type("r");
    ck_assert_str_eq(sent(), "sprint;");
}
