#include "daemon/present/screen/counters.h"

#include "daemon/present/screen/paint.h"

static void draw_tile(const struct frame *frame, struct rect tile, const char *label,
                      const char *value)
{
    if (frame->screen->counters_inline) {
        const int split = (tile.width + grid_width(tr(frame->lang, label)) - 2) / 2;
        paint_right(frame, (struct rect){ tile.x, tile.y, split - 1, 1 }, PEN_GREY,
                    tr(frame->lang, label));
        grid_text(frame->grid, tile.x + split, tile.y, tile.width - split, PEN_BOLD, value);
        return;
    }
    if (frame->whole)
        paint_centred(frame, (struct rect){ tile.x, tile.y - 1, tile.width, 1 }, PEN_GREY,
                      tr(frame->lang, label));
    paint_centred(frame, tile, PEN_BOLD, value);
}

void counters_draw(const struct frame *frame, struct rect area)
{
    if (!frame->has_board)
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
        draw_tile(frame, tile, tiles[i].label, paint_count(tiles[i].value, tile.width - 1, text));
    if (timed)
        draw_tile(frame, tile, N_("time"), paint_clock(board->ms, text));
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
