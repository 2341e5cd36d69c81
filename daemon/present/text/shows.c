/* Demos, replays and tv. Their moves and their end come by way of race.c. */
#include "daemon/present/text/panel.h"
#include "daemon/present/text/wordings.h"

enum { DEMO_BOARD_MS = 300, REPLAY_BOARD_MS = 1500, TV_BOARD_MS = 2000 };

static const char *opening_words(const struct page *page)
{
    if (page->message->id == OK_DEMO || page_is(page, "show", "demo"))
        return N_("The solver plays {puzzle}.");
    if (page_number(page, "names") == 1 && page_has(page, "seconds"))
        return N_("A replay of {name} on {puzzle}.");
    if (page_number(page, "names") == 1)
        return N_("A replay of {name} on {puzzle}: {moves:moves} in {ms:time}.");
    return N_("A replay of a race on {puzzle}.");
}

static void word_show(struct page *page)
{
    struct show_view show;
    page_lead(page, opening_words(page));
    panel_open(page);
    if (view_self(page->player).tv || !view_show(page->player, &show))
        return;
    if (show.controls && page_first_time(page, TOLD_CONTROLS))
        page_say(page, show.demo ? N_("At any time, type pause, step, speed N or stop.")
                                 : N_("At any time, type pause, step, back, seek N, speed N, "
                                      "takeover or stop."));
}

static void word_tv(struct page *page)
{
    page->view->told &= ~(uint32_t)TOLD_TO_FOLLOW;
    page_lead(page, N_("The tv is on. Type stop to turn it off."));
}

static void say_last_move(struct page *page, const struct board_view *board)
{
    const struct shape *const shape = &board->puzzle->shape;
    struct position before = *board->position;
    if (!board->has_last || !puzzle_allows(shape, &before, move_reversed(board->last), NULL))
        return;
    puzzle_apply(shape, &before, move_reversed(board->last));
    buffer_number(page_sentence(page), board->moves);
    buffer_char(&page->paragraph, '.');
    board_move_words(page_sentence(page), page->lang, shape, &before, board->last);
}

/* One player's moves are each a line, with a picture as often as an eye can take one. A whole
 * race, or tv, is pictures alone. */
static void word_move(struct page *page)
{
    struct board_view board;
    struct show_view show;
    struct lane_view lanes[MAX_LANES];
    if (!view_board(page->player, &board) || !view_show(page->player, &show))
        return;
    if (view_self(page->player).tv || view_lanes(page->player, lanes) > 1) {
        page->view->look_every_ms = TV_BOARD_MS;
        return;
    }
    if (show.paused)
        return;
    say_last_move(page, &board);
    if (!page->brief && show.speed != 0 && board.left > 0 &&
        panel_is_due(page, show.demo ? DEMO_BOARD_MS : REPLAY_BOARD_MS))
        panel_board(page, &board);
}

static void word_control(struct page *page)
{
    struct board_view board;
    struct show_view show;
    if (!view_show(page->player, &show))
        return;
    if (!show.paused && !show.ended) {
        page_lead(page, N_("Going on from move {at} of {of:big}."));
        return;
    }
    if (view_board(page->player, &board))
        say_last_move(page, &board);
    panel_update(page);
    panel_standings(page);
    page_lead(page, N_("Paused at move {at} of {of:big}."));
    if (page->message->id == OK_PAUSE)
        page_say(page, N_("Type pause again to go on, or step."));
}

static void word_end(struct page *page)
{
    struct show_view show;
    if (page_flag(page, "stopped")) {
        page_lead(page, NULL);
        return;
    }
    const bool demo = page_is(page, "show", "demo");
    const bool showing = page_activity(page) == ACTIVITY_SHOW && view_show(page->player, &show);
    if (showing) {
        panel_update(page);
        page_break(page);
    }
    page_lead(page, demo ? N_("The solver is done.") : N_("The replay is over."));
    if (view_self(page->player).tv)
        page_gap(page);
    else if (demo)
        page->view->told |= TOLD_DEMO_OVER;
    else if (showing && show.controls)
        page_say(page, N_("Type back or seek N to look again, or stop."));
}

static void word_stop(struct page *page)
{
    page_lead(page, N_("Stopped."));
    panel_hand_back(page);
}

static void word_export(struct page *page)
{
    page_lead(page, N_("Save the lines above as a file. Anybody can check it with: ringrace verify "
                       "--replay FILE"));
}

wording *const show_wordings[MESSAGE_COUNT] = {
    [OK_DEMO] = word_show,     [OK_REPLAY] = word_show,   [EV_SHOW] = word_show,
    [OK_TV] = word_tv,         [EV_MOVE] = word_move,     [EV_END] = word_end,
    [OK_PAUSE] = word_control, [OK_STEP] = word_control,  [OK_BACK] = word_control,
    [OK_SEEK] = word_control,  [OK_SPEED] = word_control, [EV_CONTROL] = word_control,
    [OK_STOP] = word_stop,     [OK_EXPORT] = word_export,
};
