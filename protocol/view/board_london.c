/* The Tower of London as text: numbered balls, and a stroke of peg for each free place. */
#include "protocol/engine/stacks.h"
#include "protocol/view/drawing.h"
#include "protocol/view/peg_picture.h"
#include "protocol/view/wrap.h"

static void draw_ball(struct buffer *out, unsigned number, size_t centre, bool in_place)
{
    const char side = in_place ? IN_PLACE_MARK : ' ';
    wrap_pad(out, centre - 2);
    buffer_printf(out, "(%c%u%c)", side, number, side);
}

static void draw_small_ball(struct buffer *out, unsigned number, size_t centre, bool in_place)
{
    wrap_pad(out, centre - 1);
    buffer_printf(out, "%c%u%c", in_place ? IN_PLACE_MARK : '(', number,
                  in_place ? IN_PLACE_MARK : ')');
}

static struct peg_picture roomy(const struct shape *shape)
{
    return (struct peg_picture){ shape, 7, draw_ball };
}

static struct peg_picture tight(const struct shape *shape)
{
    return (struct peg_picture){ shape, 4, draw_small_ball };
}

static bool draw(struct buffer *out, enum lang lang, const struct shape *shape,
                 const struct position *position, enum board_size size, size_t width)
{
    (void)lang;
    return peg_picture_draw(out, roomy(shape), position, size, width) ||
           peg_picture_draw(out, tight(shape), position, size, width);
}

static bool draw_with_goal(struct buffer *out, enum lang lang, const struct puzzle *puzzle,
                           const struct position *position, enum board_size size, size_t width)
{
    const struct shape *const shape = &puzzle->shape;
    return peg_picture_draw_with_goal(out, lang, roomy(shape), position, &puzzle->goal, size,
                                      width) ||
           peg_picture_draw_with_goal(out, lang, tight(shape), position, &puzzle->goal, size,
                                      width);
}

/* "A: 6 on 3 on 2", which leaves no doubt about the order. */
static void place_words(struct buffer *out, enum lang lang, const struct shape *shape,
                        const struct position *position, unsigned peg)
{
    const struct stacks stacks = stacks_of(shape, position);
    const struct stack *const stack = &stacks.on[peg];
    buffer_printf(out, "%c: %s", peg_letter(peg), stack->count == 0 ? tr(lang, "empty") : "");
    for (size_t height = stack->count; height-- > 0;) {
        buffer_number(out, stack->pieces[height] + 1U);
        if (height > 0)
            buffer_printf(out, " %s ", tr(lang, "on"));
    }
}

static void hop_words(struct buffer *out, enum lang lang, struct hop hop)
{
    const char from[] = { peg_letter(hop.from), '\0' };
    const char to[] = { peg_letter(hop.to), '\0' };
    phrase_add(out, lang, "Move ball {ball} from {from} to {to}.",
               FIELDS(NUM("ball", hop.piece + 1), STR("from", from), STR("to", to)));
}

const struct drawing london_drawing = {
    .draw = draw,
    .draw_with_goal = draw_with_goal,
    .place_words = place_words,
    .hop_words = hop_words,
};
