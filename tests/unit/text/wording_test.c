#include <string.h>

#include "tests/unit/text/scene.h"

static bool holds(const char *text, const char *part)
{
    return strstr(text, part) != NULL;
}

SCENE_TEST(the_rule_comes_with_the_first_board_of_each_family_only)
{
    scene_play("rings-3", ACTIVITY_SOLO);
    ck_assert(holds(scene_tell(OK_PLAY, NO_FIELDS), "The rule: ring 1"));
    ck_assert(!holds(scene_tell(OK_PLAY, NO_FIELDS), "The rule"));
    scene_play("hanoi-3", ACTIVITY_SOLO);
    ck_assert(holds(scene_tell(OK_PLAY, NO_FIELDS), "The rule: a move"));
}

SCENE_TEST(the_example_of_several_moves_is_legal_on_that_board)
{
    static const char *const codes[] = { "rings-1", "rings-9",       "rings:0010",
                                         "hanoi-1", "hanoi:CCA:AAC", "hanoi8-3" };
    for (size_t i = 0; i < COUNT(codes); i++) {
        scene.view.told = 0;
        scene_play(codes[i], ACTIVITY_RACING);
        char example[32];
        const char *const found = strstr(scene_tell(OK_PLAY, NO_FIELDS), "this:");
        ck_assert_ptr_nonnull(found);
        COPY_TEXT(example, found + strlen("this:"));
        char *rest = NULL;
        for (unsigned made = 0; made < 3; made++) {
            struct move move;
            const char *const text = strtok_r(made == 0 ? example : NULL, " \r\n", &rest);
            ck_assert(move_from_text(&scene.puzzle.shape, text, &move));
            ck_assert(puzzle_allows(&scene.puzzle.shape, &scene.position, move, NULL));
            puzzle_apply(&scene.puzzle.shape, &scene.position, move);
        }
    }
}

SCENE_TEST(the_panel_gives_each_minimum_as_it_was_found)
{
    scene_play("rings-9", ACTIVITY_SOLO);
    scene.board.by_search = 340;
    ck_assert(holds(scene_tell(OK_BOARD, NO_FIELDS), "Minimum 340 by search, 341 by formula."));
    scene_play("hanoi5-30", ACTIVITY_SOLO);
    ck_assert(holds(scene_tell(OK_BOARD, NO_FIELDS), "left at most"));
}

SCENE_TEST(minimums_that_agree_are_given_once_alone_and_then_on_request)
{
    scene_play("rings-9", ACTIVITY_RACING);
    scene.board.by_search = 341;
    ck_assert(holds(scene_tell(EV_GO, FIELDS(NUM("racing", 1))), "Minimum 341."));
    scene.self.activity = ACTIVITY_SOLO;
    ck_assert(holds(scene_tell(OK_PLAY, NO_FIELDS), "341 by search, 341 by formula"));
    ck_assert(holds(scene_tell(OK_PLAY, NO_FIELDS), "Minimum 341."));
    ck_assert(holds(scene_tell(OK_BOARD, NO_FIELDS), "341 by search, 341 by formula"));
}

static const char *solve_against(uint64_t own_ms, uint64_t bob_ms, uint64_t cat_ms)
{
    scene_play("rings-3", ACTIVITY_SOLO);
    scene.board.left = 0;
    scene.lanes[0] = (struct lane_view){ .name = "ann", .you = true, .ms = own_ms };
    scene.lanes[1] = (struct lane_view){ .name = "bob", .ghost = true, .run_ms = bob_ms };
    scene.lanes[2] = (struct lane_view){ .name = "cat", .ghost = true, .run_ms = cat_ms };
    scene.lane_count = cat_ms > 0 ? 3 : 2;
    return scene_tell(OK_MOVE, FIELDS(NUM("solved", 1), NUM("moves", 5), NUM("ms", own_ms)));
}

SCENE_TEST(a_race_against_ghosts_ends_with_a_verdict)
{
    ck_assert(holds(solve_against(4000, 5500, 0), "You beat the ghost of bob by 0:01.5!"));
    ck_assert(holds(solve_against(4000, 4099, 0), "A dead heat with the ghost of bob."));
    ck_assert(holds(solve_against(4000, 9000, 1000),
                    "The ghost of cat wins by 0:03.0. You are 2nd of 3."));
    ck_assert_str_eq(scene_tell(EV_GHOST, FIELDS(STR("name", "bob"), NUM("solved", 1))), "");
}

static const char *end_set(unsigned own, unsigned bobs)
{
    scene.self.activity = ACTIVITY_ROOM;
    scene.room = (struct room_view){ .name = "attic" };
    scene.lanes[0] = (struct lane_view){ .name = "ann", .you = true, .score = own };
    scene.lanes[1] = (struct lane_view){ .name = "bob", .score = bobs };
    scene.lanes[2] = (struct lane_view){ .name = "cat", .ghost = true };
    scene.lane_count = 3;
    return scene_tell(EV_END, FIELDS(NUM("set", 1), STR("next", "rings/medium")));
}

SCENE_TEST(a_set_ends_with_its_winner_and_the_score)
{
    ck_assert(holds(end_set(4, 5), "bob wins today's set! The score: bob 5, ann 4."));
    ck_assert(holds(end_set(6, 3), "You win today's set! The score: ann 6, bob 3."));
    ck_assert(holds(end_set(4, 4), "Today's set ends in a tie. The score: ann 4, bob 4."));
    ck_assert(holds(end_set(0, 0), "That was the last of today's set."));
}

SCENE_TEST(a_paste_gets_one_board_at_its_end)
{
    scene_play("rings-3", ACTIVITY_SOLO);
    scene.pasted = true;
    ck_assert_str_eq(scene_tell(OK_MOVE, NO_FIELDS), "");
    ck_assert_str_eq(scene_tell(OK_MOVE, NO_FIELDS), "");
    ck_assert(holds(scene_catch_up(), "<==(1)=(2)=(3)"));
    ck_assert_str_eq(scene_catch_up(), "");
}

SCENE_TEST(a_brief_reader_gets_words_and_no_drawing)
{
    scene_play("hanoi-3", ACTIVITY_SOLO);
    scene.style.brief = true;
    ck_assert_str_eq(scene_tell(OK_MOVE, NO_FIELDS),
                     "A: 1, 2, 3. B: empty. C: empty. Moves 0, left 7.\r\n");
}

SCENE_TEST(a_racer_hears_of_rivals_unasked_only_twice)
{
    scene_play("rings-9", ACTIVITY_RACING);
    scene_tell(EV_GO, FIELDS(NUM("racing", 1)));
    unsigned spoken = 0;
    for (unsigned left = 340; left > 0; left--) {
        spoken += *scene_tell(EV_PROGRESS, FIELDS(STR("name", "bob"), NUM("left", left))) != '\0';
        spoken += *scene_tell(EV_PROGRESS, FIELDS(STR("name", "eve"), NUM("left", left))) != '\0';
    }
    ck_assert_uint_eq(spoken, 2);
}

SCENE_TEST(standings_name_the_leaders_and_the_reader)
{
    scene_play("rings-9", ACTIVITY_RACING);
    for (; scene.lane_count < 9; scene.lane_count++)
        scene.lanes[scene.lane_count] = (struct lane_view){ .name = "x",
                                                            .state = LANE_RACING,
                                                            .left = scene.lane_count,
                                                            .you = scene.lane_count == 6 };
    scene.lanes[0].state = LANE_FINISHED;
    ck_assert(holds(scene_tell(OK_MOVE, NO_FIELDS),
                    "Moves left: x finished, x 1, x 2, x 3, you 6. You are 7th of 9.\r\n"));
}

SCENE_TEST(a_watcher_gets_a_board_by_the_clock_not_by_the_move)
{
    scene_play("rings-9", ACTIVITY_WATCHING);
    scene.board.name = "bob";
    scene.room = (struct room_view){ .name = "attic", .watching = true };
    for (unsigned tenth = 0; tenth < 200; tenth++, scene.self.now += 100) {
        ck_assert_str_eq(scene_tell(EV_MOVE, FIELDS(STR("name", "bob"))), "");
        ck_assert_int_eq(holds(scene_look(), "<=="), tenth % 40 == 0);
    }
}

static const char *send_results(void)
{
    scene_tell(EV_RESULT, FIELDS(STR("name", "九连环"), STR("state", "finished"), NUM("place", 1),
                                 NUM("moves", 21), NUM("ms", 9500)));
    scene_tell(EV_RESULT, FIELDS(STR("name", "ann"), STR("state", "gaveup"), NUM("moves", 3),
                                 NUM("left", 18)));
    return scene_tell(EV_END, NO_FIELDS);
}

SCENE_TEST(results_line_up_and_leave_out_empty_columns)
{
    ck_assert_str_eq(send_results(),
                     "The race is over. Places go by arrival.\r\n\r\n"
                     "  Place  Name    Moves    Time\r\n"
                     "      1  九连环     21  0:09.5\r\n"
                     "         ann         3          gave up, 18 left, you\r\n\r\n");
    ck_assert_ptr_null(scene.view.pending);
}

SCENE_TEST(a_brief_table_names_each_value)
{
    scene.style.brief = true;
    ck_assert(holds(send_results(), "Place 1, Name 九连环, Moves 21, Time 0:09.5\r\n"));
}

SCENE_TEST(a_private_servers_welcome_says_only_how_to_get_in)
{
    scene.self.activity = ACTIVITY_DOOR;
    const char *const text =
        scene_tell(EV_WELCOME, FIELDS(STR("server", "attic"), NUM("online", 57)));
    ck_assert(holds(text, "pass SECRET"));
    ck_assert(!holds(text, "57") && !holds(text, "attic") && !holds(text, "join"));
}

SCENE_TEST(a_crowded_list_keeps_its_run_numbers_whole)
{
    scene_tell(ROW_RUN,
               FIELDS(NUM("run", 729203375912), STR("name", "guest4126"),
                      STR("puzzle", "london:236-0-145:263-0-451"), NUM("moves", 12),
                      NUM("ms", 61000), NUM("age", 24), NUM("bot", 1), NUM("assisted", 1)));
    scene_tell(ROW_RUN, FIELDS(NUM("run", 876972601395), STR("name", "ann"), NUM("tally", 7),
                               STR("puzzle", "sprint/hanoi/y"), NUM("moves", 7)));
    const char *const list = scene_tell(OK_REPLAYS, NO_FIELDS);
    ck_assert_ptr_nonnull(strstr(list, "729203375912"));
    ck_assert_ptr_nonnull(strstr(list, "876972601395"));
}
