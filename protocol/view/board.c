#include "protocol/view/board.h"

#include <string.h>

#include "protocol/view/drawing.h"
#include "protocol/view/wrap.h"

void board_words(struct buffer *out, enum lang lang, const struct shape *shape,
                 const struct position *position)
{
    for (unsigned nth = 0; nth < shape->pegs; nth++) {
        drawings[shape->family]->place_words(out, lang, shape, position, nth);
        buffer_text(out, nth + 1 < shape->pegs ? ". " : ".");
    }
}

static void draw_list(struct buffer *out, enum lang lang, const struct shape *shape,
                      const struct position *position, size_t width)
{
    struct buffer line = { 0 };
    for (unsigned nth = 0; nth < shape->pegs && !out->failed; nth++) {
        buffer_clear(&line);
        drawings[shape->family]->place_words(&line, lang, shape, position, nth);
        wrap_pad(out, DRAWING_MARGIN);
        wrap_add(out, buffer_string(&line), width, DRAWING_MARGIN + strlen("A: "));
        out->failed |= line.failed;
    }
    buffer_free(&line);
}

void board_draw(struct buffer *out, enum lang lang, const struct shape *shape,
                const struct position *position, enum board_size size, size_t width)
{
    if (!drawings[shape->family]->draw(out, lang, shape, position, size, width))
        draw_list(out, lang, shape, position, width);
}

static const char *plain_goal(const struct puzzle *puzzle)
{
    const struct drawing *const drawing = drawings[puzzle->shape.family];
    return drawing->plain_goal != NULL ? drawing->plain_goal(puzzle) : NULL;
}

bool board_goal_is_plain(const struct puzzle *puzzle)
{
    return plain_goal(puzzle) != NULL;
}

void board_goal_words(struct buffer *out, enum lang lang, const struct puzzle *puzzle)
{
    const char *const phrase = plain_goal(puzzle);
    const char peg[] = { peg_letter(puzzle->goal.at[0]), '\0' };
    if (phrase != NULL) {
        phrase_add(out, lang, phrase, FIELDS(STR("peg", peg)));
    } else {
        buffer_printf(out, "%s ", tr(lang, "The goal is this position."));
        board_words(out, lang, &puzzle->shape, &puzzle->goal);
    }
}

void board_hop_words(struct buffer *out, enum lang lang, const struct shape *shape, struct hop hop)
{
    drawings[shape->family]->hop_words(out, lang, hop);
}

void board_move_words(struct buffer *out, enum lang lang, const struct shape *shape,
                      const struct position *before, struct move move)
{
    board_hop_words(out, lang, shape, puzzle_hop(shape, before, move));
}
