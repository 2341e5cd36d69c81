/* The Tower of Hanoi as text: pegs side by side, each disc as wide as its number. */
#include "protocol/view/drawing.h"
#include "protocol/view/peg_picture.h"
#include "protocol/view/wrap.h"

/* The disc has `left` columns before its number's last digit, and `right` after it. */
static void draw_bar(struct buffer *out, unsigned disc, size_t left, size_t right, bool in_place)
{
    const char fill = in_place ? IN_PLACE_MARK : '=';
    buffer_char(out, in_place ? IN_PLACE_MARK : '[');
    buffer_repeat(out, fill, left - (disc > 9 ? 2 : 1));
    buffer_number(out, disc);
    buffer_repeat(out, fill, right - 1);
    buffer_char(out, in_place ? IN_PLACE_MARK : ']');
}

static void draw_disc(struct buffer *out, unsigned disc, size_t centre, bool in_place)
{
    wrap_pad(out, centre - disc);
    draw_bar(out, disc, disc, disc, in_place);
}

/* Each is one column wider than the last, on the right and the left in turn. */
static void draw_slim_disc(struct buffer *out, unsigned disc, size_t centre, bool in_place)
{
    wrap_pad(out, centre - (disc + 1) / 2);
    draw_bar(out, disc, (disc + 1) / 2, disc / 2 + 1, in_place);
}

static bool draw(struct buffer *out, enum lang lang, const struct shape *shape,
                 const struct position *position, enum board_size size, size_t width)
{
    (void)lang;
    const struct peg_picture roomy = { shape, 2U * shape->size + 3, draw_disc };
    const struct peg_picture tight = { shape, roomy.pitch - 1, draw_disc };
    return peg_picture_draw(out, roomy, position, size, width) ||
           peg_picture_draw(out, tight, position, size, width);
}

static bool draw_with_goal(struct buffer *out, enum lang lang, const struct puzzle *puzzle,
                           const struct position *position, enum board_size size, size_t width)
{
    const struct shape *const shape = &puzzle->shape;
    const size_t slim_pitch = (shape->size + 2U) | 1;
    const struct peg_picture forms[] = {
        { shape, 2U * shape->size + 3, draw_disc },
        { shape, slim_pitch + 2, draw_slim_disc },
        { shape, slim_pitch, draw_slim_disc },
    };
    for (size_t i = 0; i < COUNT(forms); i++)
        if (peg_picture_draw_with_goal(out, lang, forms[i], position, &puzzle->goal, size, width))
            return true;
    return false;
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
    /* A drawn goal is a picture even if it is a tower, so a sprint's boards all look alike. */
    if (puzzle->origin == ORIGIN_SCRAMBLED)
        return NULL;
    const struct position tower = position_tower(&puzzle->shape, puzzle->goal.at[0]);
    if (!position_equal(&puzzle->goal, &tower))
        return NULL;
    return puzzle->any_goal ? N_("Move the whole tower from A to any other peg.")
                            : N_("Stack every disc on peg {peg}.");
}

const struct drawing hanoi_drawing = {
    .draw = draw,
    .draw_with_goal = draw_with_goal,
    .place_words = place_words,
    .hop_words = hop_words,
    .plain_goal = plain_goal,
};
