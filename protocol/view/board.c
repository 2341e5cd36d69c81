#include "protocol/view/board.h"

#include <string.h>

#include "protocol/input/unicode.h"
#include "protocol/view/wrap.h"

enum { MARGIN = 2, RING_OFF = 0, RING_ON = 1, NO_DISC = 0, SHORTEST_RANGE = 4 };

/* "1, 3, 5-9": the pieces in one place, smallest first. */
static void list_pieces(struct buffer *out, enum lang lang, const struct shape *shape,
                        const struct position *position, unsigned place)
{
    const char *separator = "";
    for (unsigned first = 0; first < shape->size; first++) {
        if (position->at[first] != place)
            continue;
        unsigned end = first;
        while (end < shape->size && position->at[end] == place)
            end++;
        buffer_printf(out, "%s%u", separator, first + 1);
        separator = ", ";
        if (end - first >= SHORTEST_RANGE) {
            buffer_printf(out, "-%u", end);
            first = end;
        }
    }
    if (*separator == '\0')
        buffer_text(out, shape->family == FAMILY_RINGS ? tr(lang, "no rings") : tr(lang, "empty"));
}

/* The rings that are on come first. */
static void list_place(struct buffer *out, enum lang lang, const struct shape *shape,
                       const struct position *position, unsigned nth)
{
    const bool rings = shape->family == FAMILY_RINGS;
    if (rings)
        buffer_printf(out, "%s ", nth == 0 ? tr(lang, "On the sword:") : tr(lang, "Off:"));
    else
        buffer_printf(out, "%c: ", 'A' + (int)nth);
    list_pieces(out, lang, shape, position, rings ? RING_ON - nth : nth);
}

void board_words(struct buffer *out, enum lang lang, const struct shape *shape,
                 const struct position *position)
{
    for (unsigned nth = 0; nth < shape->pegs; nth++) {
        list_place(out, lang, shape, position, nth);
        buffer_text(out, nth + 1 < shape->pegs ? ". " : ".");
    }
}

static void draw_list(struct buffer *out, enum lang lang, const struct shape *shape,
                      const struct position *position, size_t width)
{
    struct buffer line = { 0 };
    for (unsigned nth = 0; nth < shape->pegs && !out->failed; nth++) {
        buffer_clear(&line);
        list_place(&line, lang, shape, position, nth);
        wrap_pad(out, MARGIN);
        wrap_add(out, buffer_string(&line), width, MARGIN + strlen("A: "));
        out->failed |= line.failed;
    }
    buffer_free(&line);
}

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
    const size_t left = MARGIN + (on_width > off_width ? on_width : off_width) + 2;

    const struct ring_row *const sword = &rows[size == BOARD_FULL];
    const size_t widened = size == BOARD_SMALL && shape->size > 9 ? shape->size - 9U : 0;
    if (left + strlen(sword->tip) + shape->size * strlen(sword->ring[RING_ON]) + widened +
            strlen(sword->hilt) >
        width)
        return false;

    for (const struct ring_row *row = rows; row < rows + count; row++) {
        wrap_pad(out, MARGIN);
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

/* The number of the disc at that height on the peg, counted from 0 at the base. */
static unsigned disc_at(const struct shape *shape, const struct position *position, unsigned peg,
                        unsigned height)
{
    for (unsigned disc = shape->size; disc > 0; disc--) {
        if (position->at[disc - 1] == peg && height-- == 0)
            return disc;
    }
    return NO_DISC;
}

static void draw_disc(struct buffer *out, unsigned disc, size_t centre)
{
    wrap_pad(out, centre - disc);
    if (disc == NO_DISC) {
        buffer_char(out, '|');
        return;
    }
    buffer_char(out, '[');
    buffer_repeat(out, '=', disc - (disc > 9 ? 2 : 1));
    buffer_number(out, disc);
    buffer_repeat(out, '=', disc - 1);
    buffer_char(out, ']');
}

static bool draw_towers(struct buffer *out, const struct shape *shape,
                        const struct position *position, enum board_size size, size_t width)
{
    size_t pitch = 2U * shape->size + 3;
    if (MARGIN + shape->pegs * pitch > width)
        pitch--;
    if (MARGIN + shape->pegs * pitch > width)
        return false;

    const size_t first_centre = MARGIN + pitch / 2;
    for (unsigned height = shape->size + 1U; height-- > 0;) {
        bool bare = true;
        for (unsigned peg = 0; peg < shape->pegs; peg++)
            bare = bare && disc_at(shape, position, peg, height) == NO_DISC;
        if (bare && size == BOARD_SMALL)
            continue;
        for (unsigned peg = 0; peg < shape->pegs; peg++)
            draw_disc(out, disc_at(shape, position, peg, height), first_centre + peg * pitch);
        wrap_end(out);
    }
    wrap_pad(out, MARGIN);
    for (unsigned peg = 0; peg < shape->pegs; peg++) {
        buffer_repeat(out, '-', pitch / 2 - 1);
        buffer_printf(out, " %c ", 'A' + (int)peg);
        buffer_repeat(out, '-', pitch - pitch / 2 - 2);
    }
    wrap_end(out);
    return true;
}

void board_draw(struct buffer *out, enum lang lang, const struct shape *shape,
                const struct position *position, enum board_size size, size_t width)
{
    const bool drawn = shape->family == FAMILY_RINGS
                           ? draw_rings(out, lang, shape, position, size, width) ||
                                 draw_rings(out, lang, shape, position, BOARD_SMALL, width)
                           : draw_towers(out, shape, position, size, width);
    if (!drawn)
        draw_list(out, lang, shape, position, width);
}

bool board_goal_is_plain(const struct puzzle *puzzle)
{
    const uint8_t place = puzzle->shape.family == FAMILY_RINGS ? RING_OFF : puzzle->goal.at[0];
    for (unsigned piece = 0; piece < puzzle->shape.size; piece++) {
        if (puzzle->goal.at[piece] != place)
            return false;
    }
    return true;
}

void board_goal_words(struct buffer *out, enum lang lang, const struct puzzle *puzzle)
{
    const char peg[] = { (char)('A' + puzzle->goal.at[0]), '\0' };
    if (!board_goal_is_plain(puzzle)) {
        buffer_printf(out, "%s ", tr(lang, "The goal is this position."));
        board_words(out, lang, &puzzle->shape, &puzzle->goal);
    } else if (puzzle->shape.family == FAMILY_RINGS) {
        buffer_text(out, tr(lang, "Take every ring off the sword."));
    } else if (puzzle->any_goal) {
        buffer_text(out, tr(lang, "Move the whole tower from A to any other peg."));
    } else {
        phrase_add(out, lang, "Stack every disc on peg {peg}.", FIELDS(STR("peg", peg)));
    }
}

void board_move_words(struct buffer *out, enum lang lang, const struct shape *shape,
                      const struct position *before, struct move move)
{
    if (shape->family == FAMILY_RINGS) {
        const bool on = before->at[move.from] == RING_ON;
        phrase_add(out, lang, on ? N_("Take ring {ring} off.") : N_("Put ring {ring} on."),
                   FIELDS(NUM("ring", move.from + 1)));
        return;
    }
    const char from[] = { (char)('A' + move.from), '\0' };
    const char to[] = { (char)('A' + move.to), '\0' };
    phrase_add(out, lang, "Move disc {disc} from {from} to {to}.",
               FIELDS(NUM("disc", puzzle_piece(shape, before, move) + 1), STR("from", from),
                      STR("to", to)));
}
