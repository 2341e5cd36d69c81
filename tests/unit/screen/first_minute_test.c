/* What a newcomer meets on the full screen: the lobby, refusals, hints and verdicts. */
#include "daemon/present/screen/slash.h"
#include "tests/unit/screen/player.h"

static void enter_lobby(void)
{
    begin_race("hanoi-3", 2);
    scene.board.puzzle = NULL;
    scene.self.activity = ACTIVITY_ROOM;
    scene.room = (struct room_view){ .name = "attic",
                                     .puzzle = "hanoi-3",
                                     .family = FAMILY_HANOI,
                                     .players = 2,
                                     .deadline = NEVER };
    scene.lanes[0].state = scene.lanes[1].state = LANE_WAITING;
    hear(OK_RACE, NO_FIELDS);
}

SCREEN_TEST(the_lobby_asks_a_guest_for_a_name_until_one_is_taken)
{
    scene.self.named = false;
    enter_lobby();
    ASSERT_SHOWS("What should the others call you?");
    type("bob\r");
    hear(ERR_NAME_TAKEN, FIELDS(STR("name", "bob")));
    ASSERT_SHOWS("already called bob");
    type("Боб\r\r");
    ck_assert_str_eq(sent(), "name bob;name Боб;ready;");
}

SCREEN_TEST(the_question_of_a_name_is_asked_once_and_swallows_nothing)
{
    scene.self.named = false;
    enter_lobby();
    type("/who\r");
    enter_lobby();
    type("\r");
    click_on("N your name");
    type("an");
    begin_race("hanoi-3", 2);
    type("ac");
    ck_assert_str_eq(sent(), "who;ready;move AC;");
}

SCREEN_TEST(a_small_lobby_shows_the_rule_and_what_is_at_stake)
{
    resize(40, 20);
    enter_lobby();
    ASSERT_SHOWS("smaller disc.");
    ASSERT_SHOWS("Press Enter when you are ready.");
    ASSERT_HIDES("ranked");
    scene.room.at_stake = true;
    hear(EV_ROOM, NO_FIELDS);
    ASSERT_SHOWS("ranked");
}

SCREEN_TEST(a_small_screen_gives_the_goal_of_the_first_race)
{
    resize(40, 20);
    begin_race("hanoi-3", 2);
    ASSERT_SHOWS("Move the whole tower");
}

SCREEN_TEST(a_game_for_one_invites_nobody)
{
    scene.self.solo = true;
    scene.self.named = false;
    enter_lobby();
    ASSERT_HIDES("join attic");
    ASSERT_HIDES("Your name");
}

SCREEN_TEST(a_refusal_in_a_race_says_why_and_counts_the_penalty_down)
{
    begin_race("rings-5", 2);
    scene.self.penalty_until = scene.self.now + 3000;
    type("4");
    ASSERT_SHOWS("lowest-numbered");
    ASSERT_SHOWS("wait 3 seconds");
    pass_time(1000);
    ASSERT_SHOWS("wait 2 seconds");
    pass_time(2000);
    ASSERT_HIDES("Penalty");
    ASSERT_SHOWS("Ring 1 is still on");

    begin_race("hanoi-3", 2);
    type("b");
    ASSERT_SHOWS("Peg B is empty.");
}

SCREEN_TEST(a_late_move_presses_nothing_in_the_lobby)
{
    enter_lobby();
    hear(OK_MOVE, FIELDS(NUM("solved", 1), NUM("place", 1)));
    hear(EV_END, NO_FIELDS);
    type("bc");
    ck_assert_str_eq(sent(), "");
    pass_time(1000);
    type("b");
    ck_assert_str_eq(sent(), "bot;");
}

SCREEN_TEST(enter_goes_on_when_only_bots_are_left_racing)
{
    begin_race("hanoi-3", 2);
    scene.self.activity = ACTIVITY_WATCHING;
    scene.board.playable = false;
    scene.lanes[0].state = LANE_GAVE_UP;
    type("\r");
    ck_assert_str_eq(sent(), "");
    scene.lanes[1].bot = true;
    type("\r");
    ck_assert_str_eq(sent(), "ready;");
}

SCREEN_TEST(the_verdicts_fit_a_small_screen)
{
    resize(40, 20);
    begin_solo("hanoi-1");
    scene.lanes[0] = (struct lane_view){ .name = "ann", .you = true, .minimum = 1, .ms = 1000 };
    scene.lanes[1] =
        (struct lane_view){ .name = "bob", .ghost = true, .minimum = 1, .run_ms = 3000 };
    scene.lane_count = 2;
    type("ac");
    ASSERT_SHOWS("You beat the ghost of bob by 0:02.0!");

    enter_lobby();
    scene.lanes[0].score = 6;
    scene.lanes[1].score = 3;
    scene.lanes[0].state = LANE_FINISHED;
    scene.lanes[0].place = 1;
    hear(EV_END, FIELDS(NUM("set", 1)));
    ASSERT_SHOWS("You win today's set!");
    ASSERT_SHOWS("ann 6, Борис 3.");
    ASSERT_HIDES("1 more");
}

SCREEN_TEST(a_hint_names_a_command_as_it_is_typed_here)
{
    begin_race("rings-5", 2);
    hear(EV_RANKED, FIELDS(NUM("rank", 1), NUM("count", 2)));
    ASSERT_SHOWS("type /top to see it");
    hear(ERR_NO_SHOW, NO_FIELDS);
    ASSERT_SHOWS("Try: /demo hanoi-4, or /replays");
}

TEST(only_what_is_offered_for_typing_gets_a_slash)
{
    static const char *const cases[][2] = {
        { "That one is solved. Type restart to go again, or next.",
          "That one is solved. Type /restart to go again, or /next." },
        { "Try: play daily, race, tv or help join", "Try: /play daily, /race, /tv or /help join" },
        { "Type ready. To race, join the room.", "Type /ready. To race, join the room." },
        { "Try daily, rings-5 or /top.", "Try daily, rings-5 or /top." },
        { "Введите ready или help join.", "Введите /ready или /help join." },
        { "Ведущий: bot-easy. Здесь: end.", "Ведущий: bot-easy. Здесь: end." },
        { "Борис challenges you. Type: accept Борис", "Борис challenges you. Type: /accept Борис" },
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct buffer text = { 0 };
        buffer_text(&text, cases[i][0]);
        ck_assert_str_eq(slash_commands(&text, FIELDS(STR("name", "end"), STR("host", "Борис"))),
                         cases[i][1]);
        buffer_free(&text);
    }
}

SCREEN_TEST(a_countdown_shows_nothing_of_the_last_race)
{
    begin_race("hanoi-3", 2);
    scene.board.puzzle = NULL;
    scene.lanes[1].state = LANE_GAVE_UP;
    scene.self.activity = ACTIVITY_COUNTDOWN;
    scene.room.deadline = scene.self.now + 3000;
    hear(EV_COUNTDOWN, NO_FIELDS);
    ASSERT_SHOWS(scene.lanes[1].name);
    ASSERT_HIDES("gave up");
}
