#include "daemon/present/screen/pegs.h"

#include "daemon/present/screen/paint.h"
#include "daemon/present/screen/peg_lists.h"
#include "protocol/engine/stacks.h"
#include "protocol/view/board.h"

enum { BOX_SIDES = 2, LEAST_GAP = 2, WIDEST_GAP = 6, LEAST_SPACED_PITCH = 7 };

/* From the top: a piece's rows of air, the headroom, the stacks, the base and the labels. */
struct layout {
    struct piece_size size; /* its pitch is 0 if the pieces do not fit */
    int goal_pitch;         /* 0 unless the goal has a picture */
    bool goal_listed;       /* it has a row under the labels instead */
    int headroom;           /* rows of peg above the tallest stack that there can be */
    int labels;             /* 1 if they have a row of their own, 0 if they are on the base */
    int height;
};

/* One picture: the board, or its goal. */
struct rack {
    struct piece_size size;
    int left, base;
    int inset; /* from `left` to the first peg */
    struct stacks stacks;
};

static int tallest_stack(const struct shape *shape)
{
    int tallest = 0;
    for (size_t peg = 0; peg < shape->pegs; peg++)
        tallest = most(tallest, shape->heights[peg]);
    return tallest > 0 ? tallest : shape->size;
}

static int usable(int width)
{
    return width - (width >= 60 ? 4 : 0);
}

/* The pitches of the board and of its goal, added up; 0 if they do not fit side by side. */
static int shared_pitch(const struct peg_art *art, const struct puzzle *puzzle, int width)
{
    const int pitches = (usable(width) - BOX_SIDES - LEAST_GAP) / puzzle->shape.pegs;
    const bool fits = (pitches + 1) / 2 >= art->least_pitch(&puzzle->shape, true);
    return fits && !board_goal_is_plain(puzzle) ? pitches : 0;
}

bool pegs_pictures_goal(const struct peg_art *art, const struct frame *frame)
{
    return shared_pitch(art, frame->board.puzzle, frame->width) > 0;
}

static struct layout layout_for(const struct peg_art *art, const struct frame *frame, int width,
                                int room)
{
    const struct puzzle *const puzzle = frame->board.puzzle;
    const int layers = tallest_stack(&puzzle->shape) + 1;
    const int shared = shared_pitch(art, puzzle, width);
    const int pitch = shared > 0 ? (shared + 1) / 2 : usable(width) / puzzle->shape.pegs;
    struct layout layout = { .goal_listed = shared == 0 && !board_goal_is_plain(puzzle) };
    room -= 1 + layout.goal_listed;
    if (pitch < art->least_pitch(&puzzle->shape, shared > 0) || room < layers)
        return (struct layout){ 0 };

    /* A peg with a height ends there: a spare stretch would look like room for another piece. */
    const bool endless = puzzle->shape.heights[0] == 0;
    layout.size =
        art->size(frame, (struct piece_size){ pitch, most((room - 1 - endless) / layers, 1) });
    layout.goal_pitch = least(shared / 2, layout.size.pitch);
    room -= layers * layout.size.rows;
    layout.labels = room > 0;
    layout.headroom = room > 1 && endless;
    layout.height =
        layers * layout.size.rows + layout.headroom + 1 + layout.labels + layout.goal_listed;
    return layout;
}

bool pegs_is_drawn(const struct peg_art *art, const struct frame *frame, int width, int room)
{
    return layout_for(art, frame, width, room).size.pitch > 0;
}

int pegs_height(const struct peg_art *art, const struct frame *frame, int width, int room)
{
    const struct layout layout = layout_for(art, frame, width, room);
    const int pegs = frame->board.puzzle->shape.pegs;
    return layout.size.pitch > 0 ? layout.height : room >= 2 * pegs ? 2 * pegs : pegs;
}

static int middle_of(const struct rack *rack, int peg)
{
    return rack->left + rack->inset + peg * rack->size.pitch;
}

static void draw_pegs(const struct frame *frame, const struct layout *layout,
                      const struct rack *rack, unsigned pen)
{
    const struct shape *const shape = &frame->board.puzzle->shape;
    grid_fill(frame->grid, rack->left, rack->base, rack->size.pitch * shape->pegs, pen,
              layout->labels > 0 ? SIGN(frame, U'▀', '"') : SIGN(frame, U'━', '='));
    for (int peg = 0; peg < shape->pegs; peg++) {
        const int pieces = shape->heights[peg] > 0 ? shape->heights[peg] : shape->size;
        for (int up = 1; up <= pieces * rack->size.rows + layout->headroom; up++)
            grid_fill(frame->grid, middle_of(rack, peg), rack->base - up, 1, pen,
                      SIGN(frame, U'┃', '|'));
    }
}

/* Pieces that lie as in `other` are marked as in place. It may be NULL. */
static void draw_stacks(const struct peg_art *art, const struct frame *frame,
                        const struct rack *rack, const struct rack *other)
{
    for (int peg = 0; peg < frame->board.puzzle->shape.pegs; peg++) {
        const struct stack *const stack = &rack->stacks.on[peg];
        const int in_place = other != NULL ? stack_in_place(stack, &other->stacks.on[peg]) : 0;
        for (int height = 0; height < stack->count; height++)
            art->draw_piece(frame, stack->pieces[height],
                            (struct piece_spot){ rack->size, middle_of(rack, peg),
                                                 rack->base - 1 - height * rack->size.rows,
                                                 height < in_place });
    }
}

/* A piece that was not in the hand rises first. Then it is halfway, then over its new peg. */
int pegs_steps(const struct motion *motion)
{
    return motion->from_hand ? 2 : 3;
}

/* Takes the piece that is in the hand or on its way off its stack, and draws it in the air. */
static void lift(const struct peg_art *art, const struct frame *frame, struct rack *board, int top,
                 int step)
{
    const struct hand *const hand = &frame->screen->hand;
    const int peg = step != NOWHERE ? hand->motion.to : hand->lifted;
    if (peg == NOWHERE || board->stacks.on[peg].count == 0)
        return;
    int over = middle_of(board, hand->cursor != NOWHERE ? hand->cursor : peg);
    if (step != NOWHERE) {
        const int from = middle_of(board, hand->motion.from);
        over = from + (middle_of(board, peg) - from) * (step + hand->motion.from_hand) / 2;
    }
    struct stack *const stack = &board->stacks.on[peg];
    art->draw_piece(frame, stack->pieces[--stack->count],
                    (struct piece_spot){ board->size, over, top + board->size.rows - 1, false });
}

static void draw_labels(const struct frame *frame, const struct layout *layout,
                        const struct rack *board, int top)
{
    const int pitch = board->size.pitch, y = board->base + layout->labels;
    for (int peg = 0; peg < frame->board.puzzle->shape.pegs; peg++) {
        const int x = board->left + peg * pitch;
        peg_lists_label(frame, peg, middle_of(board, peg), y, pitch);
        if (layout->goal_listed)
            peg_lists_goal(frame, peg, (struct rect){ x, y + 1, pitch, 1 }, true);
        paint_hit(frame, (struct rect){ x, top, pitch, layout->height }, HIT_PLACE, (uint32_t)peg);
    }
}

static void draw_edge(const struct frame *frame, struct rect box, int y, uint32_t first,
                      uint32_t last)
{
    grid_fill(frame->grid, box.x, y, box.width, PEN_GREY, SIGN(frame, U'─', '-'));
    grid_fill(frame->grid, box.x, y, 1, PEN_GREY, SIGN(frame, first, '+'));
    grid_fill(frame->grid, box.x + box.width - 1, y, 1, PEN_GREY, SIGN(frame, last, '+'));
}

/* The box says that this is a picture, and no second board. It takes no rows of its own: its edges
 * are level with the piece in the air and with the labels. */
static void draw_box(const struct frame *frame, const struct layout *layout,
                     const struct rack *goal, int top, const char *title)
{
    const int pegs = frame->board.puzzle->shape.pegs, bottom = goal->base + layout->labels;
    const struct rect box = { goal->left - 1, top, goal->size.pitch * pegs + BOX_SIDES, 1 };
    for (int y = top + 1; y < bottom; y++) {
        grid_fill(frame->grid, box.x, y, 1, PEN_GREY, SIGN(frame, U'│', ':'));
        grid_fill(frame->grid, box.x + box.width - 1, y, 1, PEN_GREY, SIGN(frame, U'│', ':'));
    }
    draw_edge(frame, box, top, U'┌', U'┐');
    draw_edge(frame, box, bottom, U'└', U'┘');
    paint_centred(frame, box, PEN_GREEN | PEN_BOLD,
                  paint_pattern(frame, " {title:word} ", FIELDS(STR("title", title))));
    for (int peg = 0; peg < pegs; peg++) {
        const int middle = middle_of(goal, peg), margin = goal->size.pitch >= LEAST_SPACED_PITCH;
        grid_fill(frame->grid, middle - margin, bottom, 1 + 2 * margin, PEN_GREY, ' ');
        grid_fill(frame->grid, middle, bottom, 1, PEN_GREY, (uint32_t)peg_letter((unsigned)peg));
    }
}

void pegs_draw(const struct peg_art *art, const struct frame *frame, struct rect area, int step)
{
    const struct puzzle *const puzzle = frame->board.puzzle;
    const struct layout layout = layout_for(art, frame, area.width, area.height);
    if (layout.size.pitch == 0) {
        peg_lists_draw(frame, area);
        return;
    }
    const bool paired = layout.goal_pitch > 0;
    const int board_width = layout.size.pitch * puzzle->shape.pegs;
    const int box_width = paired ? layout.goal_pitch * puzzle->shape.pegs + BOX_SIDES : 0;
    const int gap = paired ? least(usable(area.width) - board_width - box_width, WIDEST_GAP) : 0;
    struct rack board = {
        .size = layout.size,
        .left = rect_middle(area, board_width + gap + box_width).x,
        .base = area.y + layout.height - layout.goal_listed - layout.labels - 1,
        .inset = layout.size.pitch / 2,
        .stacks = stacks_of(&puzzle->shape, frame->board.position),
    };
    draw_pegs(frame, &layout, &board, PEN_WOOD);
    draw_labels(frame, &layout, &board, area.y);
    lift(art, frame, &board, area.y, step);
    if (!paired) {
        draw_stacks(art, frame, &board, NULL);
        return;
    }

    /* While the sandbox has the goal on the board, the picture is of the start. */
    const bool designing = frame->scene == SCENE_SANDBOX;
    const bool swapped = designing && frame->screen->designing_goal;
    const struct rack goal = {
        .size = { layout.goal_pitch, layout.size.rows },
        .left = board.left + board_width + gap + 1,
        .base = board.base,
        .inset = (layout.goal_pitch - 1) / 2, /* a piece may reach further to the right */
        .stacks = stacks_of(&puzzle->shape, swapped ? &puzzle->start : &puzzle->goal),
    };
    draw_pegs(frame, &layout, &goal, PEN_SHADOW);
    draw_box(frame, &layout, &goal, area.y, swapped ? N_("Start") : N_("Goal"));
    draw_stacks(art, frame, &board, designing ? NULL : &goal);
    draw_stacks(art, frame, &goal, designing ? NULL : &board);
}

int pegs_place(const struct frame *frame, uint32_t stroke)
{
    const uint32_t pegs = frame->board.puzzle->shape.pegs;
    if (stroke >= '1' && stroke < '1' + pegs)
        return (int)(stroke - '1');
    return stroke >= 'a' && stroke < 'a' + pegs ? (int)(stroke - 'a') : NOWHERE;
}

int pegs_places(const struct shape *shape)
{
    return shape->pegs;
}

void pegs_add_placing(const struct frame *frame, const char *verb, struct move move,
                      struct buffer *command)
{
    const struct stacks stacks = stacks_of(&frame->board.puzzle->shape, frame->board.position);
    const struct stack *const from = &stacks.on[move.from];
    if (from->count > 0)
        buffer_printf(command, "%s %d %c", verb, from->pieces[from->count - 1] + 1,
                      peg_letter(move.to));
}
