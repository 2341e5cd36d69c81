#include "daemon/present/screen/sprint.h"

#include "daemon/present/screen/hand.h"
#include "daemon/present/screen/paint.h"
#include "daemon/present/text/verdict.h"
#include "protocol/view/board.h"

/* A new board takes picks once the keys have been still this long, or else after the longer time.
 */
enum { STILL_MS = 300, LONGEST_GUARD_MS = 1000, CLEARED_SHOWN_MS = 1500 };

void sprint_screen_guard(struct hand *hand, uint64_t from)
{
    hand->still_at = from + STILL_MS;
    hand->guarded_until = from + LONGEST_GUARD_MS;
}

void sprint_screen_opened(const struct frame *frame)
{
    struct hand *const hand = &frame->screen->hand;
    const int cursor = hand->cursor;
    hand_reset(hand);
    /* The cursor stays in use, so that the first arrow or Enter is not spent on showing it. */
    hand->cursor = least(cursor, 0);
    if (frame->board.sprint.score.number > 1)
        sprint_screen_guard(hand, frame->self.now);
}

bool sprint_screen_drops_pick(const struct frame *frame)
{
    struct hand *const hand = &frame->screen->hand;
    const uint64_t now = frame->self.now;
    if (now >= hand->still_at || now >= hand->guarded_until)
        return frame->board.sprint.score.slipped;
    hand->still_at = now + STILL_MS;
    return true;
}

const char *sprint_screen_status(const struct frame *frame, unsigned *pen)
{
    const struct board_view *const board = &frame->board;
    const struct sprint_view *const sprint = &board->sprint;
    struct buffer *const words = &frame->screen->scratch;
    char better[MOVE_TEXT_SIZE];
    const uint64_t shown_ms = board->ms - sprint->opened_ms;
    const struct fields fields = FIELDS(NUM("minimum", board->puzzle->minimum),
                                        NUM("won", sprint_length(sprint->score.number - 1)));
    if (sprint->score.slipped) {
        *pen = PEN_RED | PEN_BOLD;
        buffer_clear(words);
        verdict_on_slip(words, frame->lang, board);
        /* A second line would cover the lanes. */
        if (paint_height(buffer_string(words), frame->width - 2) == 1)
            return buffer_string(words);
        return paint_phrase(
            frame, N_("Slip! Best was {better}."),
            FIELDS(STR("better", move_text(&board->puzzle->shape, sprint->better, better))));
    }
    if (sprint->score.clears > 0 && sprint->score.ms == sprint->opened_ms &&
        shown_ms < CLEARED_SHOWN_MS) {
        *pen = PEN_GREEN | PEN_BOLD;
        if (board->running)
            paint_again(frame, PART_STATUS, frame->self.now + CLEARED_SHOWN_MS - shown_ms);
        return paint_phrase(frame, N_("+{won}! Now exactly {minimum:moves}."), fields);
    }
    *pen = PEN_YELLOW | PEN_BOLD;
    return paint_phrase(frame, N_("Exactly {minimum:moves}."), fields);
}

static void draw_slip(const struct frame *frame, const struct puzzle *puzzle,
                      const struct position *position, struct buffer *out)
{
    const size_t width = (size_t)frame->width - 4;
    if (board_draw_with_goal(out, frame->lang, puzzle, position, BOARD_SMALL, width))
        return;
    board_draw(out, frame->lang, &puzzle->shape, position, BOARD_SMALL, width);
    buffer_printf(out, "%s\n", tr(frame->lang, "The goal:"));
    board_draw(out, frame->lang, &puzzle->shape, &puzzle->goal, BOARD_SMALL, width);
}

void sprint_screen_add_slip(const struct frame *frame, struct fields slip)
{
    struct pane *const pane = &frame->screen->incoming;
    struct buffer text = { 0 };
    struct puzzle puzzle;
    struct position position;
    verdict_on_past_slip(&text, frame->lang, slip);
    const char *const command = paint_pattern(
        frame, fields_find(slip, "run") != NULL ? "retry {run} {number}" : "retry {number}", slip);
    pane_add_choice(pane, ITEM_LINE, PEN_BOLD, buffer_string(&text),
                    (struct action){ DO_COMMAND, command, NULL });
    buffer_clear(&text);
    if (verdict_slip_board(slip, &puzzle, &position))
        draw_slip(frame, &puzzle, &position, &text);
    pane_add_drawing(pane, PEN_TEAL, &text);
    pane_add(pane, ITEM_DRAWING, PEN_PLAIN, "");
    buffer_free(&text);
}
