#include "daemon/present/screen/timeline.h"

#include "daemon/present/screen/paint.h"

static const char *show_pace(const struct frame *frame)
{
    const struct show_view *const show = &frame->show;
    struct buffer *const text = &frame->screen->scratch;
    buffer_clear(text);
    if (show->speed == 0) {
        buffer_text(text, tr(frame->lang, "max"));
    } else {
        buffer_printf(text, "%g", show->speed / 100.0);
        buffer_text(text, show->demo ? tr(frame->lang, "/s") : SIGNS(frame, "×", "x"));
    }
    return buffer_string(text);
}

void timeline_draw(const struct frame *frame, struct rect area)
{
    const struct show_view *const show = &frame->show;
    if (!frame->has_show)
        return;
    const uint32_t state = show->ended    ? SIGN(frame, U'■', '#')
                           : show->paused ? SIGN(frame, U'‖', '"')
                                          : SIGN(frame, U'►', '>');
    char text[COUNT_TEXT_SIZE];
    grid_fill(frame->grid, area.x, area.y, 1, PEN_BOLD, state);
    grid_text(frame->grid, area.x + 2, area.y, 6, PEN_PLAIN, show_pace(frame));
    paint_right(frame, area, PEN_PLAIN,
                show->demo ? paint_count(show->of, 6, text) : paint_clock(show->length, text));
    const struct rect bar = { area.x + 8, area.y, area.width - 15, 1 };
    const uint64_t at = show->demo ? show->at : show->ms, of = show->demo ? show->of : show->length;
    const int done = at >= of ? bar.width - 1 : (int)((double)at / (double)of * (bar.width - 1));
    grid_fill(frame->grid, bar.x, bar.y, bar.width, PEN_SHADOW, SIGN(frame, U'─', '-'));
    grid_fill(frame->grid, bar.x, bar.y, done, PEN_YELLOW, SIGN(frame, U'━', '='));
    grid_fill(frame->grid, bar.x + done, bar.y, 1, PEN_YELLOW, SIGN(frame, U'◆', 'O'));
    if (!show->demo && show->controls)
        paint_hit(frame, bar, HIT_TIMELINE, 0);
    if (!show->demo && !show->paused && !show->ended)
        paint_again(frame, PART_TIMELINE, frame->self.now + 500);
}
