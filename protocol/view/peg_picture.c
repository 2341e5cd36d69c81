#include "protocol/view/peg_picture.h"

#include "protocol/engine/stacks.h"
#include "protocol/view/drawing.h"
#include "protocol/view/wrap.h"

#include <string.h>

/* These stand between a board and its goal, and are equally wide. */
static const char fence[] = "  :: ";
static const char arrow[] = "  => ";

/* One position, and where it is drawn. */
struct half {
    size_t left;
    struct stacks stacks;
    uint8_t in_place[PUZZLE_MAX_PEGS];
};

static size_t width_of(struct peg_picture picture)
{
    return picture.shape->pegs * picture.pitch;
}

/* A peg with a height is always drawn whole, so that its free places can be counted. */
static unsigned rows_for(const struct shape *shape, const struct half *half, unsigned rows)
{
    for (size_t peg = 0; peg < shape->pegs; peg++) {
        const unsigned needed =
            shape->heights[peg] > 0 ? shape->heights[peg] : half->stacks.on[peg].count;
        rows = needed > rows ? needed : rows;
    }
    return rows;
}

/* At full size a peg with no height has room for every piece, and a row to spare. */
static unsigned least_rows(const struct shape *shape, enum board_size size)
{
    return size == BOARD_FULL && shape->heights[0] == 0 ? shape->size + 1U : 0;
}

static void draw_row(struct buffer *out, struct peg_picture picture, const struct half *half,
                     unsigned height)
{
    const struct shape *const shape = picture.shape;
    for (size_t peg = 0; peg < shape->pegs; peg++) {
        const struct stack *const stack = &half->stacks.on[peg];
        const size_t centre = half->left + peg * picture.pitch + picture.pitch / 2;
        if (height < stack->count) {
            picture.draw_piece(out, stack->pieces[height] + 1U, centre,
                               height < half->in_place[peg]);
        } else if (shape->heights[peg] == 0 || height < shape->heights[peg]) {
            wrap_pad(out, centre);
            buffer_char(out, '|');
        }
    }
}

static void draw_base(struct buffer *out, struct peg_picture picture, size_t left)
{
    const size_t pitch = picture.pitch;
    wrap_pad(out, left);
    for (unsigned peg = 0; peg < picture.shape->pegs; peg++) {
        buffer_repeat(out, '-', pitch / 2 - 1);
        buffer_printf(out, " %c ", peg_letter(peg));
        buffer_repeat(out, '-', pitch - pitch / 2 - 2);
    }
}

bool peg_picture_draw(struct buffer *out, struct peg_picture picture,
                      const struct position *position, enum board_size size, size_t width)
{
    const struct shape *const shape = picture.shape;
    if (DRAWING_MARGIN + width_of(picture) > width)
        return false;
    const struct half board = { .left = DRAWING_MARGIN, .stacks = stacks_of(shape, position) };
    for (unsigned height = rows_for(shape, &board, least_rows(shape, size)); height-- > 0;) {
        draw_row(out, picture, &board, height);
        wrap_end(out);
    }
    draw_base(out, picture, board.left);
    wrap_end(out);
    return true;
}

bool peg_picture_draw_with_goal(struct buffer *out, enum lang lang, struct peg_picture picture,
                                const struct position *position, const struct position *goal,
                                enum board_size size, size_t width)
{
    const struct shape *const shape = picture.shape;
    const size_t middle = DRAWING_MARGIN + width_of(picture);
    struct half now = { .left = DRAWING_MARGIN, .stacks = stacks_of(shape, position) };
    struct half wanted = { .left = middle + strlen(arrow), .stacks = stacks_of(shape, goal) };
    if (wanted.left + width_of(picture) > width)
        return false;
    bool marked = false;
    for (size_t peg = 0; peg < shape->pegs; peg++) {
        wanted.in_place[peg] = now.in_place[peg] =
            stack_in_place(&now.stacks.on[peg], &wanted.stacks.on[peg]);
        marked = marked || now.in_place[peg] > 0;
    }

    wrap_pad(out, now.left);
    buffer_text(out, tr(lang, marked ? N_("Now (* in place)") : N_("Now")));
    buffer_char(out, ' ');
    wrap_pad(out, wanted.left);
    buffer_text(out, tr(lang, "Goal"));
    wrap_end(out);
    for (unsigned height = rows_for(shape, &now, rows_for(shape, &wanted, least_rows(shape, size)));
         height-- > 0;) {
        draw_row(out, picture, &now, height);
        wrap_pad(out, middle);
        buffer_text(out, fence);
        draw_row(out, picture, &wanted, height);
        wrap_end(out);
    }
    draw_base(out, picture, now.left);
    wrap_pad(out, middle);
    buffer_text(out, arrow);
    draw_base(out, picture, wanted.left);
    wrap_end(out);
    return true;
}
