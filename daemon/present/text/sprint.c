/* The sprint. These words take the place of the other subjects' when a message is about one. */
#include "daemon/present/text/panel.h"
#include "daemon/present/text/table.h"
#include "daemon/present/text/verdict.h"
#include "daemon/present/text/wordings.h"

enum { FOLLOWING_MS = 300, WATCHING_MS = 4000 };

static void say_ranked(struct page *page)
{
    if (page_flag(page, "assisted"))
        page_say(page, N_("You have seen these puzzles before, so the run is listed apart."));
    else if (page_flag(page, "ranked"))
        page_say(page, N_("This first attempt goes on the daily's board."));
}

static void word_alone(struct page *page)
{
    page_lead(page, page_has(page, "name")
                        ? N_("The challenge with {name}: {seconds:span}, from now.")
                        : N_("Playing {puzzle}: {seconds:span}, from now."));
    say_ranked(page);
    panel_room_rule(page);
    if (!view_self(page->player).solo)
        page_say(page, N_("If your line drops, connect again and type: resume {token}"));
}

/* The course's `next` is another thing, and so is one that goes on to a slip. */
static void word_next(struct page *page)
{
    sprint_wordings[page_has(page, "number") ? OK_RETRY : OK_PLAY](page);
}

static void word_go(struct page *page)
{
    page_set_off(page);
    page_lead(page, page_flag(page, "racing") ? NULL : N_("They are off!"));
    if (page_flag(page, "cup"))
        page_say_with(page, N_("Cup, round {round} of {rounds}."),
                      FIELDS(NUM("round", page_number(page, "cup_round")),
                             NUM("rounds", page_number(page, "cup"))));
    page_say(page, N_("This is {puzzle}, for {seconds:span}."));
    say_ranked(page);
    if (page_flag(page, "racing"))
        panel_room_rule(page);
    else if (page_flag(page, "hidden") && !page_flag(page, "rated") &&
             page_activity(page) == ACTIVITY_WATCHING)
        page_say(page, N_("Type follow to see the leader's board."));
}

static void word_puzzle(struct page *page)
{
    page_set_off(page);
    page_lead(page, N_("Puzzle {number}: exactly {minimum:moves}."));
    panel_open(page);
    panel_standings(page);
}

static void word_move(struct page *page)
{
    if (page_flag(page, "cleared"))
        page_lead(page, N_("Cleared! +{moves}"));
    else
        play_wordings[OK_MOVE](page);
}

static void word_slip(struct page *page)
{
    struct board_view board;
    if (!view_board(page->player, &board))
        return;
    if (page_flag(page, "applied") || (page->view->told & TOLD_NO_BOARD) != 0)
        panel_board(page, &board);
    page->view->told &= ~(uint32_t)TOLD_NO_BOARD;
    page_break(page);
    page->led = true;
    verdict_on_slip(page_sentence(page), page->lang, &board);
    if (page_flag(page, "seconds"))
        page_say(page, N_("The next puzzle opens in {seconds:span}."));
}

static void word_resume(struct page *page)
{
    if (!page_flag(page, "racing") && !page_flag(page, "alone")) {
        race_wordings[OK_RESUME](page);
        return;
    }
    page_lead(page, page_flag(page, "alone") ? N_("You are back.") : NULL);
    page_say(page, page_flag(page, "racing")
                       ? N_("The sprint is on, and your tally is {tally}.")
                       : N_("The sprint is over. Type review, or next for another."));
}

/* ---- Others' sprints ---- */

/* A racer sees the tallies with each new board, since news would split a half-typed line. */
static void word_news(struct page *page)
{
    const bool following = (page->view->told & TOLD_TO_FOLLOW) != 0;
    struct board_view board;
    if (page_activity(page) != ACTIVITY_WATCHING && page_activity(page) != ACTIVITY_SHOW)
        return;
    const bool drawn = view_board(page->player, &board) && board.name != NULL;
    if (!drawn || !(following || page_activity(page) == ACTIVITY_SHOW)) {
        page->view->look_every_ms = WATCHING_MS;
    } else if (!page_is(page, "name", board.name) || page->message->id == EV_GHOST) {
        return;
    } else if (page->message->id == EV_OPENED) {
        page->view->look_every_ms = 0;
        word_puzzle(page);
    } else if (page_flag(page, "cleared")) {
        page_lead(page, N_("{name} clears it: tally {tally}."));
    } else if (page_flag(page, "slipped")) {
        verdict_on_slip(page_sentence(page), page->lang, &board);
    } else if (page_activity(page) == ACTIVITY_SHOW) {
        show_wordings[EV_MOVE](page);
    } else {
        page->view->look_every_ms = FOLLOWING_MS;
    }
}

/* ---- The end ---- */

static void word_score(struct page *page)
{
    page->led = true;
    page_set_off(page);
    verdict_on_sprint(page_sentence(page), page->player, page->fields);
    page_say_unsaved(page);
}

static void word_result(struct page *page)
{
    struct room_view room;
    struct lane_view lanes[MAX_LANES];
    if (!view_room(page->player, &room) || !room.alone || view_lanes(page->player, lanes) > 1)
        race_wordings[EV_RESULT](page);
}

static struct sprint_score readers_score(const struct page *page)
{
    struct lane_view lanes[MAX_LANES];
    const size_t count = view_lanes(page->player, lanes);
    for (size_t i = 0; i < count; i++) {
        if (lanes[i].you)
            return lanes[i].sprint;
    }
    return (struct sprint_score){ 0 };
}

static void word_end(struct page *page)
{
    const struct sprint_score own = readers_score(page);
    struct room_view room;
    page->view->told &= ~(uint32_t)TOLD_NO_BOARD;
    if (view_room(page->player, &room) && room.alone) {
        page_gap(page);
        table_print(page);
        page_gap(page);
        if (view_self(page->player).offers > 0)
            page_offer(page, "catchup",
                       N_("race your friends' ghosts on the dailies you have missed"));
        page_offer(page, room.players > 1 ? "ready" : "next", N_("sprint again"));
        if (own.tally > 0) {
            page_offer(page, "ghost me", N_("race your best run on these puzzles"));
            page_offer(page, "share", N_("get a line to send to your friends"));
        }
    } else {
        race_wordings[EV_END](page);
    }
    if (own.slips > 0 && !page_flag(page, "cup"))
        page_offer(page, "review", N_("go through your slips, and try them again"));
}

/* ---- Review ---- */

static void word_slip_row(struct page *page)
{
    struct puzzle puzzle;
    struct position position;
    page->led = true;
    verdict_on_past_slip(page_sentence(page), page->lang, page->fields);
    if (verdict_slip_board(page->fields, &puzzle, &position))
        panel_start_and_goal(page,
                             &(struct board_view){ .puzzle = &puzzle, .position = &position });
}

static void word_review(struct page *page)
{
    page_lead(page, N_("{name} on {puzzle}: tally {tally}. Cleared: {clears}. Slips: {slips}."));
    if (!page_has(page, "first"))
        return;
    page_offer(page, page_is_about_reader(page) ? "retry" : "retry {run}",
               N_("try puzzle {first} again; add a number for another"));
}

static void word_retry(struct page *page)
{
    page_lead(page, N_("Puzzle {number} again, with no clock: exactly {minimum:moves}."));
    if (page_has(page, "slip"))
        page_say(page, N_("Afterwards type next, for puzzle {slip}."));
    panel_open(page);
}

wording *const sprint_wordings[MESSAGE_COUNT] = {
    [OK_PLAY] = word_alone,   [OK_DAILY] = word_alone,     [OK_GHOST] = word_alone,
    [OK_NEXT] = word_next,    [EV_GO] = word_go,           [EV_PUZZLE] = word_puzzle,
    [OK_BOARD] = word_puzzle, [OK_MOVE] = word_move,       [ERR_SLIP] = word_slip,
    [OK_SKIP] = word_slip,    [OK_RESUME] = word_resume,   [EV_RESUMED] = word_resume,
    [EV_OPENED] = word_news,  [EV_MOVE] = word_news,       [EV_TALLY] = word_news,
    [EV_GHOST] = word_news,   [EV_SCORE] = word_score,     [EV_RESULT] = word_result,
    [EV_END] = word_end,      [ROW_SLIP] = word_slip_row,  [OK_REVIEW] = word_review,
    [OK_RETRY] = word_retry,  [OK_CHALLENGE] = word_alone, [OK_ACCEPT] = word_alone,
};
