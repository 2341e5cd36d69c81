#include "daemon/present/screen/stage.h"

#include "daemon/present/screen/caption.h"
#include "daemon/present/screen/counters.h"
#include "daemon/present/screen/lanes.h"
#include "daemon/present/screen/looks.h"
#include "daemon/present/screen/paint.h"
#include "daemon/present/screen/pane_draw.h"
#include "daemon/present/screen/pieces.h"
#include "daemon/present/text/notes.h"
#include "daemon/present/text/vocabulary.h"

enum {
    PANEL_ROWS = 2,
    FEWEST_LANE_ROWS = 3,
    USUAL_LANE_ROWS = 9,
    HIDDEN_BOARD_ROWS = 3,
    STAGE_WIDTH = 110,
    TEXT_WIDTH = 72
};

/* Empty unless both a search and a formula give the minimum. */
static const char *two_minimums(const struct frame *frame)
{
    uint64_t formula = 0;
    if (frame->board.by_search == 0 || !puzzle_formula(frame->board.puzzle, &formula))
        return "";
    return paint_phrase(frame, N_("by search {search}, by formula {formula}"),
                        FIELDS(NUM("search", frame->board.by_search), NUM("formula", formula)));
}

static int count_lanes(const struct frame *frame, int width)
{
    struct lane_view lanes[MAX_LANES];
    const size_t count = view_lanes(frame->screen->player, lanes);
    const bool alone = frame->scene != SCENE_RACE && frame->scene != SCENE_WATCH &&
                       frame->scene != SCENE_COUNTDOWN;
    /* Someone who warms up in a room is not racing its seats. */
    if (frame->scene == SCENE_SANDBOX || ((alone || frame_is_sprint(frame)) && count < 2))
        return 0;
    return lanes_height(count, width);
}

static void draw_no_board(const struct frame *frame, struct rect area)
{
    if (frame->has_room && frame->room.sprint_seconds > 0 && frame->room.unrated == NULL)
        paint_paragraph(
            frame, &area, PEN_GREY,
            tr(frame->lang,
               "The boards of a rated sprint are hidden. You can replay it afterwards."));
    else if (frame->has_room && frame->room.moves_hidden)
        paint_paragraph(frame, &area, PEN_GREY,
                        tr(frame->lang, "This is an open daily, so boards are hidden. Tab shows "
                                        "one, and makes your own attempt assisted."));
}

/* The board gets the rows that the lanes and the caption would like to leave it. It takes more,
 * down to their least, only if that lets it be a picture and not its compact form. */
static int board_height(const struct frame *frame, int width, int rows, int lanes)
{
    if (!frame->has_board)
        return least(HIDDEN_BOARD_ROWS, rows);
    const bool solo = frame->scene == SCENE_SOLO;
    const int utmost = rows - least(lanes, FEWEST_LANE_ROWS) - (solo ? FEWEST_VERDICT_ROWS : 0);
    const int ample = least(utmost, rows - least(lanes, USUAL_LANE_ROWS)) - (solo ? 4 : 1);
    int room = ample;
    while (room < utmost && !pieces_are_drawn(frame, width, room))
        room++;
    if (!pieces_are_drawn(frame, width, room))
        room = ample;
    return least(pieces_height(frame, width, room), rows);
}

void stage_draw(struct frame *frame, struct rect body)
{
    struct rect *const areas = frame->screen->areas;
    const struct rect inner =
        rect_middle(body, least(STAGE_WIDTH, body.width - (frame_is_narrow(frame) ? 0 : 4)));
    const int text_width = least(inner.width, TEXT_WIDTH);
    const int timeline = frame->scene == SCENE_SHOW, wanted_lanes = count_lanes(frame, inner.width);
    const int panel = frame->has_board && frame->scene != SCENE_SANDBOX ? PANEL_ROWS : 0;
    int spare = body.height - panel - timeline;

    const int board = board_height(frame, body.width, spare, wanted_lanes);
    spare -= board;
    const int lanes =
        least(wanted_lanes, spare - (frame->scene == SCENE_SOLO ? FEWEST_VERDICT_ROWS : 0));
    spare -= most(lanes, 0);
    const int caption = caption_height(frame, text_width, spare);
    spare -= caption;
    const int minimums = frame->scene == SCENE_SOLO && frame->has_board && spare > 0;
    spare -= minimums;

    const int gap = least(spare / 4 + (spare % 4 >= 2), 2);
    rect_take(&body, (spare - 2 * gap) / 2);
    /* Inline counters save a row, which goes between them and the board if there is no gap. */
    const bool lined = panel > 0 && (spare - 2 * gap < 2 || frame_is_sprint(frame)) &&
                       counters_fit_inline(frame, body.width);
    const int lent = lined && gap == 0;
    if (panel > 0) {
        rect_take(&body, 1 - lent);
        counters_place(frame, &body, lined);
    }
    if (minimums)
        paint_centred(frame, rect_take(&body, 1), PEN_GREY, two_minimums(frame));
    rect_take(&body, gap + lent);
    areas[PART_BOARD] = rect_take(&body, board);
    if (!frame->has_board) {
        draw_no_board(frame, rect_middle(areas[PART_BOARD], text_width));
        areas[PART_BOARD].height = 0;
    }
    rect_take(&body, gap);
    areas[PART_CAPTION] = rect_middle(rect_take(&body, caption), text_width);
    areas[PART_TIMELINE] = rect_middle(rect_take(&body, timeline), inner.width);
    areas[PART_LANES] = rect_middle(rect_take(&body, lanes), inner.width);
}

/* The words go above the board, or beside it if that saves them from scrolling. */
void stage_draw_lesson(struct frame *frame, struct rect body)
{
    enum { FIGURE_WIDTH = 41 };
    struct pane *const words = &frame->screen->lesson;
    const int panel = frame->has_board ? PANEL_ROWS : 0;
    int board = pieces_height(frame, body.width, body.height / 2);
    struct rect text = rect_middle(body, TEXT_WIDTH + 6);
    const int wanted = pane_draw_height(words, text.width);
    if (wanted + board > body.height && board > 0 && body.width >= 2 * FIGURE_WIDTH - 2) {
        text = body;
        text.width = body.width / 2 + 1;
        body.x += text.width;
        body.width -= text.width;
        board = pieces_height(frame, body.width, body.height - panel);
    } else {
        rect_take(&body, wanted + board + panel + 2 <= body.height);
        text =
            rect_middle(rect_take(&body, least(wanted, most(body.height - board, 3))), text.width);
    }
    pane_draw(frame, words, text);
    rect_take(&body, (body.height - board - panel + 1) / 2);
    frame->screen->areas[PART_BOARD] = rect_take(&body, board);
    if (panel > 0 && body.height >= panel) {
        rect_take(&body, 1);
        counters_place(frame, &body, counters_fit_inline(frame, body.width));
    }
}

void stage_draw_seconds(const struct frame *frame, struct rect area)
{
    static const unsigned pens[] = { PEN_GREEN, PEN_GREEN, PEN_YELLOW, PEN_RED };
    const uint64_t deadline = frame->screen->deadline;
    const uint64_t ms = deadline > frame->self.now ? deadline - frame->self.now : 1;
    const uint64_t seconds = (ms + 999) / 1000;
    char text[COUNT_TEXT_SIZE];
    paint_large(frame, area, area.height / LETTER_ROWS, pens[seconds < 3 ? seconds : 3],
                paint_count(seconds < 999 ? seconds : 999, 3, text));
    if (seconds > 1)
        paint_again(frame, PART_COUNTDOWN, deadline - (seconds - 1) * 1000);
}

void stage_draw_countdown(struct frame *frame, struct rect body)
{
    struct rect *const areas = frame->screen->areas;
    body = rect_middle(body, least(TEXT_WIDTH, body.width - (frame_is_narrow(frame) ? 0 : 4)));
    const char *const rule =
        tr(frame->lang, frame->room.sprint_seconds > 0 ? vocabulary_sprint_rule
                                                       : looks_of(frame->room.family)->rule);
    const int digits = body.height >= 28 ? 2 * LETTER_ROWS : body.height >= 10 ? LETTER_ROWS : 3;
    const int words = paint_height(rule, body.width);
    const int lanes = least(count_lanes(frame, body.width), body.height - digits - words - 3);
    const int spare = body.height - digits - words - most(lanes, 0) - 3;
    rect_take(&body, spare / 2);
    paint_centred(frame, rect_take(&body, 2), PEN_BOLD,
                  frame->room.watching || frame->room.teaching || lanes_say_ready(frame)
                      ? tr(frame->lang, "Get ready")
                      : tr(frame->lang, "Press Enter to race too"));
    areas[PART_COUNTDOWN] = rect_take(&body, digits);
    const char *const rated = notes_rated(&frame->room, &frame->self);
    paint_centred(frame, rect_take(&body, 1), PEN_GREY,
                  rated != NULL ? tr(frame->lang, rated) : "");
    paint_paragraph(frame, &body, PEN_PLAIN, rule);
    rect_take(&body, spare > 0);
    areas[PART_LANES] = rect_take(&body, lanes);
}
