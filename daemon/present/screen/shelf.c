#include "daemon/present/screen/shelf.h"

#include "daemon/present/screen/paint.h"

static void draw_level(const struct frame *frame, const struct item *item, size_t level,
                       struct rect tile, bool chosen)
{
    const int air = tile.width >= 8;
    char number[COUNT_TEXT_SIZE];
    const unsigned pen = item->open ? item->pen | PEN_BOLD : item->pen;
    grid_fill(frame->grid, tile.x, tile.y, 2 + 2 * air, chosen ? PEN_REVERSE | pen : pen, ' ');
    paint_right(frame, (struct rect){ tile.x + air, tile.y, 2, 1 },
                chosen ? PEN_REVERSE | pen : pen, paint_count(level, 2, number));
    if (item->open)
        paint_stars(frame, tile.x + 2 + 2 * air, tile.y, 1, item->stars);
    else
        grid_fill(frame->grid, tile.x + 2 + 2 * air, tile.y, 3, PEN_SHADOW, SIGN(frame, U'·', '-'));
}

/* Which levels each band holds, since the tiles say it only by colour. */
static const char *bands_of(const struct frame *frame, const struct pane *pane)
{
    struct buffer *const text = &frame->screen->scratch;
    buffer_clear(text);
    for (size_t first = 0, i = 0; i < pane_count(pane); i++) {
        const enum band band = pane_item(pane, i)->band;
        if (band == BAND_NONE || (i + 1 < pane_count(pane) && pane_item(pane, i + 1)->band == band))
            continue;
        buffer_printf(text, "%s%s %zu-%zu", first > 0 ? ", " : "", tr(frame->lang, band_name(band)),
                      first + 1, i + 1);
        first = i + 1;
    }
    return buffer_string(text);
}

void shelf_draw(struct frame *frame, struct pane *pane, struct rect area)
{
    enum { CAPTION_ROWS = 3 };
    const int count = (int)pane_count(pane);
    if (count == 0)
        return;
    const int across = most(1, least(count > 16 ? 8 : 5, area.width / 6));
    const int rows = (count + across - 1) / across, room = most(area.height - CAPTION_ROWS, 1);
    const int pitch = room >= 2 * rows - 1 ? 2 : 1, width = least(area.width / across, 9);
    const int first = most(0, (int)pane->cursor / across - room + 1);
    pane->tiles_across = across;
    rect_take(&area, (room - rows * pitch) / 2);
    const struct rect tiles = rect_middle(
        rect_take(&area, least(rows * pitch + 2 - pitch - frame_is_narrow(frame), room + 1)),
        across * width);
    for (int i = first * across; i < count && i / across - first < room; i++) {
        const struct rect tile = { tiles.x + i % across * width,
                                   tiles.y + (i / across - first) * pitch, width, pitch };
        draw_level(frame, pane_item(pane, (size_t)i), (size_t)i + 1, tile,
                   (size_t)i == pane->cursor);
        paint_hit(frame, tile, HIT_ITEM, (uint32_t)i);
    }
    paint_paragraph(frame, &area, PEN_BOLD, pane_string(pane, pane_item(pane, pane->cursor)->text));
    paint_paragraph(frame, &area, PEN_GREY, bands_of(frame, pane));
}
