#include "daemon/present/screen/caption.h"

#include "daemon/present/screen/paint.h"
#include "daemon/present/screen/pieces.h"

enum { STAR_MS = 160 };

static void draw_stars(const struct frame *frame, struct rect *area, unsigned earned)
{
    static const char *const star[] = { "   #   ", "  ###  ", "#######", " ##### ",
                                        " ## ## ", "#     #", NULL };
    enum { PITCH = 10 };
    if (frame->ascii || area->height < VERDICT_ROWS || area->width < 3 * PITCH) {
        const struct rect row = rect_middle(rect_take(area, 1), 7);
        paint_stars(frame, row.x, row.y, 3, earned);
        return;
    }
    const struct rect row = rect_middle(rect_take(area, 3), 3 * PITCH - 3);
    for (int i = 0; i < 3; i++) {
        if ((unsigned)i < earned)
            paint_dots(frame, row.x + i * PITCH, row.y, PEN_YELLOW, star);
        else
            grid_fill(frame->grid, row.x + i * PITCH + 3, row.y + 1, 1, PEN_GREY, U'☆');
    }
}

static void draw_verdict(const struct frame *frame, struct rect area)
{
    const struct screen *const screen = frame->screen;
    const struct board_view *const board = &frame->board;
    const unsigned stars = puzzle_stars(board->puzzle, board->moves);
    const uint64_t lit = (frame->self.now - screen->solved_at) / STAR_MS;
    draw_stars(frame, &area, lit < stars ? (unsigned)lit : stars);
    if (lit < stars)
        paint_again(frame, PART_CAPTION, screen->solved_at + (lit + 1) * STAR_MS);
    const char *const words = board->moves <= board->puzzle->minimum
                                  ? N_("Perfect! {moves:moves} in {ms:time}.")
                                  : N_("Solved: {moves:moves} in {ms:time}, {over} over.");
    paint_paragraph(frame, &area, PEN_GREEN | PEN_BOLD,
                    paint_phrase(frame, words,
                                 FIELDS(NUM("moves", board->moves), NUM("ms", board->ms),
                                        NUM("over", board->moves - board->puzzle->minimum))));
    paint_paragraph(frame, &area, PEN_PLAIN, buffer_string(&screen->verdict));
}

void caption_draw(const struct frame *frame, struct rect area)
{
    if (frame->scene == SCENE_SANDBOX) {
        paint_paragraph(frame, &area, PEN_PLAIN, buffer_string(&frame->screen->verdict));
    } else if (frame_is_solved(frame) && !frame->screen->unconfirmed) {
        draw_verdict(frame, area);
    } else if (frame->has_board) {
        /* Rather the goal alone than half of the rule. */
        const bool fits = paint_height(pieces_instructions(frame), area.width) <= area.height;
        const char *const words = fits ? pieces_instructions(frame) : pieces_goal(frame);
        rect_take(&area, area.height > paint_height(words, area.width));
        paint_paragraph(frame, &area, PEN_GREY, words);
    }
}

int caption_height(const struct frame *frame, int width, int spare)
{
    if (frame->scene == SCENE_SANDBOX)
        return least(spare, 3);
    /* A racer who has finished keeps the race's layout, with the stars where the rule was. */
    const bool finished =
        frame->scene == SCENE_WATCH && frame_is_solved(frame) && frame->board.name == NULL;
    if (!frame->has_board ||
        (frame->scene != SCENE_SOLO && frame->scene != SCENE_RACE && !finished))
        return 0;
    const int wanted = paint_height(pieces_instructions(frame), width);
    const int goal = paint_height(pieces_goal(frame), width);
    if (frame->scene != SCENE_SOLO)
        return wanted + 4 <= spare ? wanted + 2 : goal <= spare ? goal : 0;
    /* As tall solved as unsolved, so that the board does not jump. */
    return least(
        most(wanted, spare > VERDICT_ROWS + 2 && !frame_is_narrow(frame) ? VERDICT_ROWS : 4),
        spare);
}
