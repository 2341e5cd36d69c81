/* The Tower of Hanoi as text: pegs side by side, each disc as wide as its number. */
#include "protocol/view/drawing.h"
#include "protocol/view/wrap.h"

enum { NO_DISC = 0 };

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

static bool draw(struct buffer *out, enum lang lang, const struct shape *shape,
                 const struct position *position, enum board_size size, size_t width)
{
    (void)lang;
    size_t pitch = 2U * shape->size + 3;
    if (DRAWING_MARGIN + shape->pegs * pitch > width)
        pitch--;
    if (DRAWING_MARGIN + shape->pegs * pitch > width)
        return false;

    const size_t first_centre = DRAWING_MARGIN + pitch / 2;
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
    wrap_pad(out, DRAWING_MARGIN);
    for (unsigned peg = 0; peg < shape->pegs; peg++) {
        buffer_repeat(out, '-', pitch / 2 - 1);
        buffer_printf(out, " %c ", peg_letter(peg));
        buffer_repeat(out, '-', pitch - pitch / 2 - 2);
    }
    wrap_end(out);
    return true;
}

static void place_words(struct buffer *out, enum lang lang, const struct shape *shape,
                        const struct position *position, unsigned peg)
{
    buffer_printf(out, "%c: ", peg_letter(peg));
    drawing_list_pieces(out, shape, position, peg, tr(lang, "empty"));
}

static void hop_words(struct buffer *out, enum lang lang, struct hop hop)
{
    const char from[] = { peg_letter(hop.from), '\0' };
    const char to[] = { peg_letter(hop.to), '\0' };
    phrase_add(out, lang, "Move disc {disc} from {from} to {to}.",
               FIELDS(NUM("disc", hop.piece + 1), STR("from", from), STR("to", to)));
}

static const char *plain_goal(const struct puzzle *puzzle)
{
    const struct position tower = position_tower(&puzzle->shape, puzzle->goal.at[0]);
    if (!position_equal(&puzzle->goal, &tower))
        return NULL;
    return puzzle->any_goal ? N_("Move the whole tower from A to any other peg.")
                            : N_("Stack every disc on peg {peg}.");
}

const struct drawing hanoi_drawing = {
    .draw = draw,
    .place_words = place_words,
    .hop_words = hop_words,
    .plain_goal = plain_goal,
};
