#include "protocol/view/board.h"

#include <string.h>

#include "protocol/engine/stacks.h"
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

static bool goal_is_stacked(const struct puzzle *puzzle)
{
    return drawings[puzzle->shape.family]->draw_with_goal != NULL && !board_goal_is_plain(puzzle);
}

bool board_draw_with_goal(struct buffer *out, enum lang lang, const struct puzzle *puzzle,
                          const struct position *position, enum board_size size, size_t width)
{
    return goal_is_stacked(puzzle) &&
           drawings[puzzle->shape.family]->draw_with_goal(out, lang, puzzle, position, size, width);
}

bool board_in_place_words(struct buffer *out, enum lang lang, const struct puzzle *puzzle,
                          const struct position *position)
{
    enum { IN_PLACE = 1 };
    const struct shape *const shape = &puzzle->shape;
    if (!goal_is_stacked(puzzle))
        return false;
    const struct stacks now = stacks_of(shape, position);
    const struct stacks goal = stacks_of(shape, &puzzle->goal);
    struct position marks = { { 0 } };
    for (size_t peg = 0; peg < shape->pegs; peg++)
        for (size_t height = stack_in_place(&now.on[peg], &goal.on[peg]); height-- > 0;)
            marks.at[now.on[peg].pieces[height]] = IN_PLACE;
    if (memchr(marks.at, IN_PLACE, shape->size) == NULL)
        return false;
    buffer_printf(out, "%s ", tr(lang, "In place:"));
    drawing_list_pieces(out, shape, &marks, IN_PLACE, "");
    buffer_char(out, '.');
    return true;
}

void board_height_words(struct buffer *out, enum lang lang, const struct shape *shape)
{
    for (unsigned peg = 0; peg < shape->pegs; peg++) {
        const char letter[] = { peg_letter(peg), '\0' };
        phrase_add(out, lang, "{peg} holds {height}",
                   FIELDS(STR("peg", letter), NUM("height", shape->heights[peg])));
        buffer_text(out, peg + 1 < shape->pegs ? ", " : ".");
    }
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
