/* Playing a puzzle: its start, each line of moves, the finish and the review. */
#include "daemon/present/text/panel.h"
#include "daemon/present/text/table.h"
#include "daemon/present/text/verdict.h"
#include "daemon/present/text/wordings.h"

static const char *opening_words(const struct page *page)
{
    if (page->message->id == OK_WARMUP)
        return N_("A warm-up; the race will interrupt it.");
    if (page->message->id == OK_TAKEOVER || page->message->id == OK_RETRY)
        return N_("You play on from here, unranked.");
    if (page_flag(page, "resumed"))
        return N_("Back to {puzzle}, where you left it.");
    if (page_flag(page, "level") && page_flag(page, "band"))
        return N_("Level {level}, {band:word}.");
    if (page_flag(page, "level"))
        return N_("Level {level}.");
    if (page_flag(page, "practice"))
        return N_("Playing {puzzle}, for practice.");
    return N_("Playing {puzzle}.");
}

static void word_play(struct page *page)
{
    page->view->told &= ~(uint32_t)(TOLD_HALFWAY | TOLD_NEARLY_THERE);
    page_lead(page, opening_words(page));
    panel_open(page);
    if (page_flag(page, "ranked") && !page_flag(page, "assisted"))
        page_say(page, N_("This first attempt goes on the daily's board: fewest moves, then time. "
                          "An undo counts as a move."));
    if (page_flag(page, "assisted"))
        page_say(page, N_("You have had help with this puzzle, so the run is listed apart."));
}

static void word_random(struct page *page)
{
    word_play(page);
    page_break(page);
    page_say(page, N_("A friend gets the same puzzle with: play {puzzle}"));
}

static void word_next(struct page *page)
{
    if (page_has(page, "lesson"))
        learn_wordings[OK_LEARN](page);
    else
        word_play(page);
}

static void word_ghost(struct page *page)
{
    if (page_has(page, "room"))
        page_lead(page, N_("The ghosts will run in this room's next race. Type ready."));
    else
        word_play(page);
}

static void say_result(struct page *page, const struct board_view *board)
{
    const uint64_t moves = page_number(page, "moves");
    const uint64_t minimum = board->puzzle->minimum;
    page_lead(page, N_("Solved! {moves:moves} in {ms:time}."));
    if (!board->puzzle->exact)
        page_say_with(page, N_("Best known {minimum:big}."), FIELDS(NUM("minimum", minimum)));
    else if (moves == minimum)
        page_say(page, N_("It cannot be done in fewer."));
    else
        page_say_with(page, N_("That is {over} over the minimum."),
                      FIELDS(NUM("over", moves - minimum)));

    page_break(page);
    verdict_on_ghosts(page_sentence(page), page->player);
    page_break(page);
    if (page_flag(page, "practice"))
        return;
    if (!page->brief)
        panel_stars(page_sentence(page), page_number(page, "stars"));
    page_say(page, "{stars:stars}.");
}

static void offer_what_next(struct page *page, const struct board_view *board)
{
    const enum origin origin = board->puzzle->origin;
    const bool shareable =
        origin == ORIGIN_DAILY || origin == ORIGIN_SEEDED || origin == ORIGIN_SCRAMBLED;
    struct room_view room;
    if (origin == ORIGIN_DAILY && view_self(page->player).offers > 0)
        page_offer(page, "catchup", N_("race your friends' ghosts on the dailies you have missed"));
    if (view_room(page->player, &room) && !room.watching) {
        page_offer(page, "ready", N_("race, once the others are ready too"));
        return;
    }
    if (board->drill)
        page_offer(page, "next", N_("try the next slip again, or after the last, sprint again"));
    else if (page_flag(page, "opened"))
        page_offer(page, "next", N_("play level {opened}, which is now open"));
    else if (shareable)
        page_offer(page, "next", N_("play another"));
    else
        page_offer(page, "next", N_("play a level of the campaign"));
    if (board->puzzle->exact && page_number(page, "moves") > board->puzzle->minimum)
        page_offer(page, "review", N_("see which moves lost ground"));
    if (shareable)
        page_offer(page, "share", N_("get a line to send to your friends"));
    if (page_flag(page, "first_star"))
        page_offer(page, "register", N_("keep your stars, which a guest loses on leaving"));
}

static void word_solved(struct page *page)
{
    struct board_view board;
    page->view->told &= ~(uint32_t)TOLD_NO_BOARD;
    /* The lesson has said its own last word. */
    if (page_activity(page) == ACTIVITY_LESSON)
        return;
    if (page_flag(page, "place")) {
        page_lead(
            page,
            page_flag(page, "unplaced")
                ? N_("You finish {place:place}, but at a program's pace, which takes no place.")
                : N_("You finish {place:place}! {moves:moves} in {ms:time}."));
    } else if (view_board(page->player, &board)) {
        panel_draw(page, &board.puzzle->shape, board.position, BOARD_SMALL);
        say_result(page, &board);
    } else {
        page_lead(page, N_("Solved! {moves:moves} in {ms:time}."));
    }
    if (page_has(page, "total"))
        page_say(page, N_("Campaign stars: {total} of {of}."));
    page_say_unsaved(page);
    if (page_activity(page) == ACTIVITY_SOLO && view_board(page->player, &board))
        offer_what_next(page, &board);
}

static void word_move(struct page *page)
{
    if (page_flag(page, "solved")) {
        word_solved(page);
        return;
    }
    page_lead(page,
              page_flag(page, "skipped") ? N_("A line that holds no move was skipped.") : NULL);
    if (page_has(page, "applied") && !page_flag(page, "applied"))
        return;
    if (page->pasted && page->message->id == OK_MOVE) {
        page->view->told |= TOLD_NO_BOARD;
        return;
    }
    panel_update(page);
    if (page_flag(page, "lost") && page->message->id == OK_MOVE)
        page_say(page, page_number(page, "applied") > 1
                           ? N_("Of those, {lost} brought the goal no nearer.")
                           : N_("That brought the goal no nearer."));
    panel_standings(page);
}

static void word_illegal_move(struct page *page)
{
    if (page_flag(page, "applied") || (page->view->told & TOLD_NO_BOARD) != 0) {
        panel_update(page);
        page_break(page);
    }
    if (page_flag(page, "applied"))
        page_say_with(page, N_("Your line stopped at its move {nth}, {move}."),
                      FIELDS(NUM("nth", page_number(page, "applied") + 1),
                             STR("move", page_text(page, "move"))));
    page_lead(page, NULL);
    if (page_flag(page, "penalty"))
        page_say(page, N_("That costs you {penalty:span}."));
}

static void word_hint(struct page *page)
{
    struct board_view board;
    struct move move;
    page_lead(page, NULL);
    if (view_board(page->player, &board) &&
        move_from_text(&board.puzzle->shape, page_text(page, "move"), &move) &&
        puzzle_allows(&board.puzzle->shape, board.position, move, NULL))
        board_move_words(page_sentence(page), page->lang, &board.puzzle->shape, board.position,
                         move);
    if (page_flag(page, "assisted"))
        page_say(page, N_("You have had help with this puzzle, so the run is listed apart."));
}

static void word_board(struct page *page)
{
    page_lead(page, N_("This is {puzzle}."));
    panel_open(page);
    panel_standings(page);
}

static void word_mistake(struct page *page)
{
    static const struct column columns[] = {
        { N_("Move"), .value = "{at}", .right = true },
        { N_("Played"), .value = "{move}" },
        { N_("Better"), .value = "{better}" },
        { N_("Moves lost"), .value = "{cost}", .right = true },
        { 0 },
    };
    table_add(page, columns);
}

static void word_review(struct page *page)
{
    table_print(page);
    page_lead(page, page_flag(page, "left")
                        ? N_("{name} on {puzzle}: {moves:moves} so far, {left} left.")
                        : N_("{name} on {puzzle}: {moves:moves}, against a minimum of {minimum}."));
    if (!page_flag(page, "mistakes")) {
        page_say(page, N_("No move lost ground."));
        return;
    }
    page_say(page, N_("Mistakes: {mistakes}, which cost {cost:moves} in all."));
    page_offer(page, "retry", N_("play on from just before move {first}"));
}

wording *const play_wordings[MESSAGE_COUNT] = {
    [OK_PLAY] = word_play,
    [OK_DAILY] = word_play,
    [OK_CONTINUE] = word_play,
    [OK_RETRY] = word_play,
    [OK_WARMUP] = word_play,
    [OK_TAKEOVER] = word_play,
    [OK_RANDOM] = word_random,
    [OK_NEXT] = word_next,
    [OK_GHOST] = word_ghost,
    [OK_MOVE] = word_move,
    [OK_UNDO] = word_move,
    [OK_RESTART] = word_move,
    [ERR_ILLEGAL_MOVE] = word_illegal_move,
    [OK_HINT] = word_hint,
    [OK_BOARD] = word_board,
    [ROW_MISTAKE] = word_mistake,
    [OK_REVIEW] = word_review,
};
