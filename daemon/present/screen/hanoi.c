/* The towers: their discs, each wider than the last. */
#include "daemon/present/screen/looks.h"
#include "daemon/present/screen/paint.h"
#include "daemon/present/screen/pegs.h"

static int least_pitch(const struct shape *shape, bool paired)
{
    return most(5, shape->size / 2 + (paired ? 2 : 3));
}

static struct piece_size disc_size(const struct frame *frame, struct piece_size limit)
{
    const int discs = frame->board.puzzle->shape.size;
    const int rows = frame->height >= 30 && limit.rows >= 2 && limit.pitch >= 4 * discs + 3 ? 2 : 1;
    const int ample = most(4 * discs + 8, 18) + (rows - 1) * 4 * discs;
    return (struct piece_size){ least(limit.pitch, ample), rows };
}

/* How far a disc reaches from its peg to both sides together, in half columns. Where the discs are
 * too many to grow on both sides at once, they grow on each in turn. */
static int span_of(const struct frame *frame, struct piece_size size, int disc)
{
    const int discs = frame->board.puzzle->shape.size;
    const int room = size.pitch - 2 + size.pitch % 2 * (size.pitch < 2 * discs);
    int growth = least(room / discs, 4 * size.rows);
    growth -= growth > 1 ? growth % 2 : 0;
    if (growth > 0)
        return 2 * growth * (disc + 1);
    const int smallest = room > 2 ? 2 : 1, largest = most(2 * room, 5);
    return most(smallest + disc * (largest - smallest) / (discs - 1), disc >= 9 ? 4 : 1);
}

static void draw_plain_bar(const struct frame *frame, struct piece_spot spot, int y, int span,
                           unsigned pen)
{
    const int side = least((span / 2 + 1) / 2, (spot.size.pitch - 1) / 2);
    const int left = spot.middle - most(side, 1), width = 2 * most(side, 1) + 1;
    grid_fill(frame->grid, left, y, width, pen, spot.in_place ? '*' : '=');
    if (!spot.in_place) {
        grid_fill(frame->grid, left, y, 1, pen, '(');
        grid_fill(frame->grid, left + width - 1, y, 1, pen, ')');
    }
}

static void draw_bar(const struct frame *frame, struct piece_spot spot, int y, int span,
                     unsigned colour)
{
    struct grid *const grid = frame->grid;
    const int left = span / 2, right = span - left;
    grid_fill(grid, spot.middle - left / 2, y, left / 2 + 1 + right / 2, colour | PEN_REVERSE, ' ');
    grid_fill(grid, spot.middle - left / 2 - 1, y, left % 2, colour, U'▐');
    grid_fill(grid, spot.middle + right / 2 + 1, y, right % 2, colour, U'▌');
    if (spot.in_place && y == spot.bottom)
        grid_fill(grid, spot.middle + 1, y, 1, colour | PEN_REVERSE, U'✓');
}

static void draw_disc(const struct frame *frame, int disc, struct piece_spot spot)
{
    const int span = span_of(frame, spot.size, disc);
    const unsigned colour = paint_rainbow((size_t)disc);
    for (int y = spot.bottom; y > spot.bottom - spot.size.rows; y--)
        (frame->ascii ? draw_plain_bar : draw_bar)(frame, spot, y, span, colour);
    char number[COUNT_TEXT_SIZE];
    grid_text(frame->grid, spot.middle - (disc >= 9), spot.bottom, 2,
              frame->ascii ? colour : colour | PEN_REVERSE,
              paint_count((uint64_t)disc + 1, 2, number));
}

static const struct peg_art art = { least_pitch, disc_size, draw_disc };

static int hanoi_height(const struct frame *frame, int width, int room)
{
    return pegs_height(&art, frame, width, room);
}

static bool hanoi_is_drawn(const struct frame *frame, int width, int room)
{
    return pegs_is_drawn(&art, frame, width, room);
}

static bool hanoi_pictures_goal(const struct frame *frame)
{
    return pegs_pictures_goal(&art, frame);
}

static void hanoi_draw(const struct frame *frame, struct rect area, int step)
{
    pegs_draw(&art, frame, area, step);
}

const struct family_look hanoi_look = {
    .height = hanoi_height,
    .is_drawn = hanoi_is_drawn,
    .pictures_goal = hanoi_pictures_goal,
    .draw = hanoi_draw,
    .steps = pegs_steps,
    .places = pegs_places,
    .place = pegs_place,
    .lifts = true,
    .add_placing = pegs_add_placing,
    .rule = N_("Press a peg's key to lift its top disc, then another's to put it down, never on a "
               "smaller disc."),
    .name = N_("towers"),
    .places_name = N_("pegs"),
    .levels_name = N_("Hanoi levels"),
    .stars_name = N_("Hanoi stars"),
    .stars = "{hanoi_stars}/{hanoi_of}",
    .bands = {
        { N_("Hanoi, easy"), RUN("random hanoi easy") },
        { N_("Hanoi, medium"), RUN("random hanoi medium") },
        { N_("Hanoi, hard"), RUN("random hanoi hard") },
        { N_("Hanoi, expert"), RUN("random hanoi expert") },
    },
    .classics = {
        { N_("A tower of five"), RUN("play hanoi-5") },
        { N_("Four pegs"), RUN("random hanoi4 easy") },
    },
};
