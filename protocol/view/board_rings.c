/* The rings as text: a sword, with each ring on it or hanging below. */
#include "protocol/input/unicode.h"
#include "protocol/view/drawing.h"
#include "protocol/view/wrap.h"

#include <string.h>

enum { RING_OFF, RING_ON };

/* One line of the rings' picture. In a ring's art, each # takes a digit of its number. */
struct ring_row {
    const char *label;
    const char *tip;
    const char *ring[2]; /* off, on */
    const char *hilt;
};

static const struct ring_row full_rings[] = {
    { NULL, "   ", { "      ", " .-.  " }, " |" },
    { N_("on:"), "<==", { "======", "(## )=" }, "=|###O" },
    { NULL, "   ", { " .-.  ", " '-'  " }, " |" },
    { N_("off:"), "   ", { "(## ) ", "      " }, "" },
    { NULL, "   ", { " '-'  ", "      " }, "" },
};

static const struct ring_row small_rings[] = {
    { N_("on:"), "<==", { "====", "(#)=" }, "=|##O" },
    { N_("off:"), "   ", { "(#) ", "    " }, "" },
};

/* A number with more digits than the art has room for widens its whole column. */
static void draw_ring(struct buffer *out, const struct ring_row *row, unsigned number, bool on)
{
    const char *const art = row->ring[on];
    const int before = (int)strcspn(art, "#");
    const int digits = (int)strspn(art + before, "#");
    if (digits > 0) {
        buffer_printf(out, "%.*s%*u%s", before, art, digits, number, art + before + digits);
        return;
    }
    buffer_text(out, art);
    if (number > 9 && strstr(row->ring[!on], "(#)") != NULL)
        buffer_char(out, art[0]);
}

static bool draw_rings(struct buffer *out, enum lang lang, const struct shape *shape,
                       const struct position *position, enum board_size size, size_t width)
{
    const struct ring_row *const rows = size == BOARD_FULL ? full_rings : small_rings;
    const size_t count = size == BOARD_FULL ? COUNT(full_rings) : COUNT(small_rings);
    const char *const on = tr(lang, "on:");
    const char *const off = tr(lang, "off:");
    const size_t on_width = text_width(on);
    const size_t off_width = text_width(off);
    const size_t left = DRAWING_MARGIN + (on_width > off_width ? on_width : off_width) + 2;

    const struct ring_row *const sword = &rows[size == BOARD_FULL];
    const size_t widened = size == BOARD_SMALL && shape->size > 9 ? shape->size - 9U : 0;
    if (left + strlen(sword->tip) + shape->size * strlen(sword->ring[RING_ON]) + widened +
            strlen(sword->hilt) >
        width)
        return false;

    for (const struct ring_row *row = rows; row < rows + count; row++) {
        wrap_pad(out, DRAWING_MARGIN);
        if (row->label != NULL)
            buffer_text(out, tr(lang, row->label));
        wrap_pad(out, left);
        buffer_text(out, row->tip);
        for (unsigned ring = 0; ring < shape->size; ring++)
            draw_ring(out, row, ring + 1, position->at[ring] == RING_ON);
        buffer_text(out, row->hilt);
        wrap_end(out);
    }
    return true;
}

static bool draw(struct buffer *out, enum lang lang, const struct shape *shape,
                 const struct position *position, enum board_size size, size_t width)
{
    return draw_rings(out, lang, shape, position, size, width) ||
           draw_rings(out, lang, shape, position, BOARD_SMALL, width);
}

/* The rings that are on come first. */
static void place_words(struct buffer *out, enum lang lang, const struct shape *shape,
                        const struct position *position, unsigned nth)
{
    buffer_printf(out, "%s ", nth == 0 ? tr(lang, "On the sword:") : tr(lang, "Off:"));
    drawing_list_pieces(out, shape, position, RING_ON - nth, tr(lang, "no rings"));
}

static void hop_words(struct buffer *out, enum lang lang, struct hop hop)
{
    phrase_add(out, lang,
               hop.to == RING_OFF ? N_("Take ring {ring} off.") : N_("Put ring {ring} on."),
               FIELDS(NUM("ring", hop.piece + 1)));
}

static const char *plain_goal(const struct puzzle *puzzle)
{
    const struct position empty = position_tower(&puzzle->shape, RING_OFF);
    return position_equal(&puzzle->goal, &empty) ? N_("Take every ring off the sword.") : NULL;
}

const struct drawing rings_drawing = {
    .draw = draw,
    .place_words = place_words,
    .hop_words = hop_words,
    .plain_goal = plain_goal,
};
