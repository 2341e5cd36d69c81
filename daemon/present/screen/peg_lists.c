#include "daemon/present/screen/peg_lists.h"

#include "daemon/present/screen/paint.h"
#include "protocol/engine/stacks.h"
#include "protocol/view/board.h"

#include <string.h>

enum { ROOMY_PITCH = 7 };

/* From the bottom up. A peg with a height shows its free places, as in "2 5 _". On any other the
 * pieces are in order, and runs are drawn together: "9-4 2 1". */
static void list_pieces(struct buffer *out, const struct stack *stack, int height)
{
    buffer_clear(out);
    for (int first = 0; first < most(stack->count, height); first++) {
        if (first > 0)
            buffer_char(out, ' ');
        if (first >= stack->count) {
            buffer_char(out, '_');
            continue;
        }
        int last = first;
        while (last + 1 < stack->count && stack->pieces[last + 1] == stack->pieces[last] - 1)
            last++;
        buffer_number(out, stack->pieces[first] + 1U);
        if (height == 0 && last - first >= 2) {
            buffer_char(out, '-');
            buffer_number(out, stack->pieces[last] + 1U);
            first = last;
        }
    }
}

static bool ends_tower(const struct puzzle *puzzle, int peg)
{
    return board_goal_is_plain(puzzle) && (puzzle->any_goal ? peg > 0 : peg == puzzle->goal.at[0]);
}

void peg_lists_label(const struct frame *frame, int peg, int middle, int y, int pitch)
{
    const char label[] = { ' ', (char)('1' + peg), ' ', (char)('A' + peg), ' ', '\0' };
    const unsigned pen = paint_label_pen(frame, peg, PEN_BOLD);
    /* Labels that stand close would hide the whole base with their margins. */
    const int trim = pitch < ROOMY_PITCH && pen == PEN_BOLD;
    grid_span(frame->grid, middle - 2 + trim, y, sizeof label, pen, label + trim,
              trim ? strlen("1 A") : strlen(label));
    if (ends_tower(frame->board.puzzle, peg))
        grid_fill(frame->grid, middle + (pitch >= ROOMY_PITCH ? 3 : 0), y, 1, PEN_GREEN | PEN_BOLD,
                  SIGN(frame, U'⚑', '*'));
}

void peg_lists_goal(const struct frame *frame, int peg, struct rect area, bool centred)
{
    const struct puzzle *const puzzle = frame->board.puzzle;
    const struct stacks goal = stacks_of(&puzzle->shape, &puzzle->goal);
    struct buffer *const list = &frame->screen->scratch;
    if (goal.on[peg].count == 0)
        return;
    list_pieces(list, &goal.on[peg], least(puzzle->shape.heights[peg], goal.on[peg].count));
    if (centred)
        area = rect_middle(area, (int)list->length + 2);
    grid_fill(frame->grid, area.x, area.y, 1, PEN_GREEN, SIGN(frame, U'⚑', '*'));
    grid_text(frame->grid, area.x + 2, area.y, area.width - 2, PEN_GREEN, buffer_string(list));
}

/* A line keeps its top end if it must be cut. */
void peg_lists_draw(const struct frame *frame, struct rect area)
{
    const struct shape *const shape = &frame->board.puzzle->shape;
    const bool plain_goal = board_goal_is_plain(frame->board.puzzle);
    const int rows = area.height >= 2 * shape->pegs ? 2 : 1;
    struct buffer *const list = &frame->screen->scratch;
    struct stacks stacks = stacks_of(shape, frame->board.position);
    area = rect_middle(area, 56);
    for (int peg = 0; peg < shape->pegs && area.height > 0; peg++) {
        struct stack *const stack = &stacks.on[peg];
        const bool lifted = peg == frame->screen->hand.lifted && stack->count > 0;
        const struct rect line = rect_take(&area, rows);
        /* A goal goes under its peg's pieces, or else takes the end of their row. */
        const int beside = !plain_goal && rows == 1 ? (line.width - 7) / 2 : 0;
        const size_t room = (size_t)most(line.width - beside - 14, 1);
        peg_lists_label(frame, peg, line.x + 2, line.y, line.width);
        if (lifted)
            stack->count--;
        list_pieces(list, stack, shape->heights[peg]);
        const size_t cut = list->length > room ? list->length - room : 0;
        grid_fill(frame->grid, line.x + 7, line.y, 1, PEN_WOOD,
                  cut > 0 ? SIGN(frame, U'…', '~') : SIGN(frame, U'┃', '|'));
        const int end = line.x + 9 +
                        grid_text(frame->grid, line.x + 9, line.y, (int)room,
                                  paint_rainbow((size_t)peg * 2), buffer_string(list) + cut);
        if (lifted)
            grid_text(frame->grid, end + 1, line.y, 4, PEN_BOLD | PEN_REVERSE,
                      paint_pattern(frame, " {piece} ",
                                    FIELDS(NUM("piece", stack->pieces[stack->count] + 1))));
        const int indent = beside > 0 ? line.width - beside : 7;
        if (!plain_goal && line.height == rows)
            peg_lists_goal(
                frame, peg,
                (struct rect){ line.x + indent, line.y + rows - 1, line.width - indent, 1 }, false);
        paint_hit(frame, line, HIT_PLACE, (uint32_t)peg);
    }
}
