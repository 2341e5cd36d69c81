#include "daemon/present/screen/counters.h"

#include "daemon/present/screen/paint.h"

static void draw_tile(const struct frame *frame, struct rect tile, const char *label, unsigned pen,
                      const char *value)
{
    if (frame->screen->counters_inline) {
        const int split = (tile.width + grid_width(tr(frame->lang, label)) - 2) / 2;
        paint_right(frame, (struct rect){ tile.x, tile.y, split - 1, 1 }, PEN_GREY,
                    tr(frame->lang, label));
        grid_text(frame->grid, tile.x + split, tile.y, tile.width - split, pen | PEN_BOLD, value);
        return;
    }
    if (frame->whole)
        paint_centred(frame, (struct rect){ tile.x, tile.y - 1, tile.width, 1 }, PEN_GREY,
                      tr(frame->lang, label));
    paint_centred(frame, tile, pen | PEN_BOLD, value);
}

static void draw_sprint(const struct frame *frame, struct rect area)
{
    enum { TILES = 4, HURRY_SECONDS = 10 };
    const struct board_view *const board = &frame->board;
    const struct sprint_view *const sprint = &board->sprint;
    const uint64_t left_ms = sprint->length_ms > board->ms ? sprint->length_ms - board->ms : 0;
    const uint64_t seconds = (left_ms + 999) / 1000;
    char text[COUNT_TEXT_SIZE];
    area = rect_middle(area, 72);
    struct rect tile = { area.x, area.y, area.width / TILES, 1 };
    draw_tile(frame, tile, N_("tally"), PEN_GREEN, paint_count(sprint->score.tally, 6, text));
    tile.x += tile.width;
    draw_tile(frame, tile, N_("puzzle"), PEN_PLAIN, paint_count(sprint->score.number, 6, text));
    tile.x += tile.width;
    draw_tile(frame, tile, N_("moves"), PEN_PLAIN,
              paint_pattern(frame, "{made}/{of}",
                            FIELDS(NUM("made", board->moves), NUM("of", board->puzzle->minimum))));
    tile.x += tile.width;
    draw_tile(frame, tile, N_("time"), seconds <= HURRY_SECONDS ? PEN_RED : PEN_PLAIN,
              paint_clock(seconds * 1000, text));
    if (board->running && seconds > 0)
        paint_again(frame, PART_PANEL, frame->self.now + left_ms - (seconds - 1) * 1000);
}

void counters_draw(const struct frame *frame, struct rect area)
{
    if (frame_is_sprint(frame))
        draw_sprint(frame, area);
    if (!frame->has_board || frame_is_sprint(frame))
        return;
    const struct board_view *const board = &frame->board;
    const bool exact = board->puzzle->exact, timed = !(frame->has_show && frame->show.demo);
    const struct {
        const char *label;
        uint64_t value;
    } tiles[] = {
        { N_("moves"), board->moves },
        { exact ? N_("left") : N_("at most"), board->left },
        { exact ? N_("minimum") : N_("best known"), board->puzzle->minimum },
    };
    area = rect_middle(area, board->puzzle->minimum > UINT32_MAX ? 88 : 72);
    struct rect tile = { area.x, area.y, area.width / ((int)COUNT(tiles) + timed), 1 };
    char text[COUNT_TEXT_SIZE];
    for (size_t i = 0; i < COUNT(tiles); i++, tile.x += tile.width)
        draw_tile(frame, tile, tiles[i].label, PEN_PLAIN,
                  paint_count(tiles[i].value, tile.width - 1, text));
    if (timed)
        draw_tile(frame, tile, N_("time"), PEN_PLAIN, paint_clock(board->ms, text));
    if (timed && board->running)
        paint_again(frame, PART_PANEL, frame->self.now + 1000 - board->ms % 1000);
}

bool counters_fit_inline(const struct frame *frame, int width)
{
    return width >= 72 && frame->board.puzzle->minimum < 100000;
}

void counters_place(const struct frame *frame, struct rect *body, bool inline_labels)
{
    frame->screen->counters_inline = inline_labels;
    frame->screen->areas[PART_PANEL] = rect_take(body, 1);
}
