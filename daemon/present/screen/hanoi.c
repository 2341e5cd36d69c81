/* The towers: discs on their pegs, and the one that is in the air. */
#include "daemon/present/screen/looks.h"
#include "daemon/present/screen/paint.h"

#include <string.h>

struct towers {
    int pitch;     /* from peg to peg; 0 if the discs do not fit */
    int thickness; /* a disc's rows */
    int headroom;  /* rows of peg above a full tower */
    int labels;    /* rows below the base */
    int height;
    int left, top, base;
};

static bool is_one_tower(const struct shape *shape, const struct position *position)
{
    return memcmp(position->at, position->at + 1, shape->size - 1U) == 0;
}

static struct towers towers_for(const struct frame *frame, int width, int room)
{
    const struct puzzle *const puzzle = frame->board.puzzle;
    const int discs = puzzle->shape.size;
    const int goals = !is_one_tower(&puzzle->shape, &puzzle->goal);
    struct towers towers = { .pitch = (width - (width >= 60 ? 4 : 0)) / puzzle->shape.pegs,
                             .thickness = 1,
                             .labels = goals };
    if (towers.pitch < 5 || towers.pitch < discs / 2 + 3 || room < discs + 2 + goals)
        return (struct towers){ 0 };
    if (frame->height >= 30 && room >= 2 * discs + 5 + goals && towers.pitch >= 4 * discs + 3)
        towers.thickness = 2;
    towers.pitch =
        least(towers.pitch, most(4 * discs + 8, 18) + (towers.thickness - 1) * 4 * discs);
    towers.height = (discs + 1) * towers.thickness + 1 + goals;
    towers.labels += room > towers.height;
    towers.headroom = room > towers.height + 1;
    towers.height += towers.labels - goals + towers.headroom;
    return towers;
}

static bool hanoi_is_drawn(const struct frame *frame, int width, int room)
{
    return towers_for(frame, width, room).pitch > 0;
}

static int hanoi_height(const struct frame *frame, int width, int room)
{
    const struct towers towers = towers_for(frame, width, room);
    const int pegs = frame->board.puzzle->shape.pegs;
    return towers.pitch > 0 ? towers.height : room >= 2 * pegs ? 2 * pegs : pegs;
}

static int middle_of(const struct towers *towers, int peg)
{
    return towers->left + peg * towers->pitch + towers->pitch / 2;
}

/* How far a disc reaches to each side of its peg, in half columns. */
static int reach_of(const struct frame *frame, const struct towers *towers, int disc)
{
    const int discs = frame->board.puzzle->shape.size;
    const int room = towers->pitch - 2 + towers->pitch % 2 * (towers->pitch < 2 * discs);
    int growth = least(room / discs, 4 * towers->thickness);
    growth -= growth > 1 ? growth % 2 : 0;
    const int reach = growth > 0 ? growth * (disc + 1) : 1 + disc * (room - 1) / (discs - 1);
    return most(reach, disc >= 9 ? 2 : 1);
}

static void draw_disc(const struct frame *frame, const struct towers *towers, int disc, int middle,
                      int bottom)
{
    struct grid *const grid = frame->grid;
    const int reach = reach_of(frame, towers, disc);
    const int side = frame->ascii ? (reach + 1) / 2 : reach / 2;
    const unsigned colour = paint_rainbow((size_t)disc);
    const unsigned pen = frame->ascii ? colour : colour | PEN_REVERSE;
    for (int y = bottom; y > bottom - towers->thickness; y--) {
        grid_fill(grid, middle - side, y, 2 * side + 1, pen, SIGN(frame, ' ', '='));
        if (frame->ascii) {
            grid_fill(grid, middle - side, y, 1, pen, '(');
            grid_fill(grid, middle + side, y, 1, pen, ')');
        } else if (reach % 2 == 1) {
            grid_fill(grid, middle - side - 1, y, 1, colour, U'▐');
            grid_fill(grid, middle + side + 1, y, 1, colour, U'▌');
        }
    }
    char number[COUNT_TEXT_SIZE];
    grid_text(grid, middle - (disc >= 9), bottom, 2, pen,
              paint_count((uint64_t)disc + 1, 2, number));
}

/* A peg's discs from the bottom up, with runs drawn together: "9-4 2 1". */
static void list_discs(struct buffer *out, const struct shape *shape,
                       const struct position *position, int peg)
{
    buffer_clear(out);
    for (int disc = shape->size - 1; disc >= 0; disc--) {
        if (position->at[disc] != peg)
            continue;
        int last = disc;
        while (last > 0 && position->at[last - 1] == peg)
            last--;
        if (out->length > 0)
            buffer_char(out, ' ');
        buffer_number(out, (uint64_t)disc + 1);
        if (disc - last >= 2) {
            buffer_char(out, '-');
            buffer_number(out, (uint64_t)last + 1);
            disc = last;
        }
    }
}

static bool is_goal(const struct puzzle *puzzle, int peg)
{
    return puzzle->any_goal ? peg > 0 : memchr(puzzle->goal.at, peg, puzzle->shape.size) != NULL;
}

/* The peg's key, its letter, and a flag if the tower is to end there. */
static void draw_label(const struct frame *frame, int peg, int middle, int y, int pitch)
{
    const struct puzzle *const puzzle = frame->board.puzzle;
    const char label[] = { ' ', (char)('1' + peg), ' ', (char)('A' + peg), ' ', '\0' };
    grid_text(frame->grid, middle - 2, y, sizeof label, paint_label_pen(frame, peg, PEN_BOLD),
              label);
    if (is_one_tower(&puzzle->shape, &puzzle->goal) && is_goal(puzzle, peg))
        grid_fill(frame->grid, middle + (pitch >= 7 ? 3 : 0), y, 1, PEN_GREEN | PEN_BOLD,
                  SIGN(frame, U'⚑', '*'));
}

static void draw_goal(const struct frame *frame, int peg, struct rect area, bool centred)
{
    const struct puzzle *const puzzle = frame->board.puzzle;
    struct buffer *const list = &frame->screen->scratch;
    list_discs(list, &puzzle->shape, &puzzle->goal, peg);
    if (list->length == 0)
        return;
    if (centred)
        area = rect_middle(area, (int)list->length + 2);
    grid_fill(frame->grid, area.x, area.y, 1, PEN_GREEN, SIGN(frame, U'⚑', '*'));
    grid_text(frame->grid, area.x + 2, area.y, area.width - 2, PEN_GREEN, buffer_string(list));
}

static void draw_pegs(const struct frame *frame, const struct towers *towers)
{
    const struct puzzle *const puzzle = frame->board.puzzle;
    const bool plain_goal = is_one_tower(&puzzle->shape, &puzzle->goal);
    const int label = towers->base + towers->labels - !plain_goal;
    grid_fill(frame->grid, towers->left, towers->base, towers->pitch * puzzle->shape.pegs, PEN_WOOD,
              label > towers->base ? SIGN(frame, U'▀', '"') : SIGN(frame, U'━', '='));
    for (int peg = 0; peg < puzzle->shape.pegs; peg++) {
        const int x = towers->left + peg * towers->pitch, middle = middle_of(towers, peg);
        for (int y = towers->top + towers->thickness; y < towers->base; y++)
            grid_fill(frame->grid, middle, y, 1, PEN_WOOD, SIGN(frame, U'┃', '|'));
        draw_label(frame, peg, middle, label, towers->pitch);
        if (!plain_goal)
            draw_goal(frame, peg, (struct rect){ x, label + 1, towers->pitch, 1 }, true);
        paint_hit(frame, (struct rect){ x, towers->top, towers->pitch, towers->height }, HIT_PLACE,
                  (uint32_t)peg);
    }
}

static int top_disc(const struct frame *frame, int peg)
{
    const uint8_t *const at = frame->board.position->at;
    const uint8_t *const top = memchr(at, peg, frame->board.puzzle->shape.size);
    return top != NULL ? (int)(top - at) : NOWHERE;
}

static int lifted_disc(const struct frame *frame)
{
    const int peg = frame->screen->hand.lifted;
    return peg != NOWHERE ? top_disc(frame, peg) : NOWHERE;
}

/* A disc that was not in the hand rises first. Then it is halfway, then over its new peg. */
static int hanoi_steps(const struct motion *motion)
{
    return motion->from_hand ? 2 : 3;
}

static void draw_towers(const struct frame *frame, const struct towers *towers, int step)
{
    const struct hand *const hand = &frame->screen->hand;
    int flying = lifted_disc(frame);
    int over = middle_of(towers, hand->cursor != NOWHERE ? hand->cursor : hand->lifted);
    if (step != NOWHERE) {
        flying = hand->motion.piece;
        const int from = middle_of(towers, hand->motion.from),
                  halves = step + hand->motion.from_hand;
        over = from + (middle_of(towers, hand->motion.to) - from) * halves / 2;
    }
    draw_pegs(frame, towers);
    int stacked[PUZZLE_MAX_PEGS] = { 0 };
    for (int disc = frame->board.puzzle->shape.size - 1; disc >= 0; disc--) {
        const int peg = frame->board.position->at[disc];
        if (disc == flying)
            draw_disc(frame, towers, disc, over, towers->top + towers->thickness - 1);
        else
            draw_disc(frame, towers, disc, middle_of(towers, peg),
                      towers->base - 1 - stacked[peg]++ * towers->thickness);
    }
}

/* Too tall to stand: a line for each peg, which keeps its top end if it must be cut. */
static void draw_lists(const struct frame *frame, struct rect area)
{
    const struct puzzle *const puzzle = frame->board.puzzle;
    const bool plain_goal = is_one_tower(&puzzle->shape, &puzzle->goal);
    const int rows = area.height >= 2 * puzzle->shape.pegs ? 2 : 1, lifted = lifted_disc(frame);
    struct buffer *const list = &frame->screen->scratch;
    struct position standing = *frame->board.position;
    if (lifted != NOWHERE)
        standing.at[lifted] = PUZZLE_MAX_PEGS;
    area = rect_middle(area, 56);
    for (int peg = 0; peg < puzzle->shape.pegs && area.height > 0; peg++) {
        const struct rect line = rect_take(&area, rows);
        /* A goal goes under its peg's discs, or else takes the end of their row. */
        const int beside = !plain_goal && rows == 1 ? (line.width - 7) / 2 : 0;
        const size_t room = (size_t)most(line.width - beside - 14, 1);
        draw_label(frame, peg, line.x + 2, line.y, line.width);
        list_discs(list, &puzzle->shape, &standing, peg);
        const size_t cut = list->length > room ? list->length - room : 0;
        grid_fill(frame->grid, line.x + 7, line.y, 1, PEN_WOOD,
                  cut > 0 ? SIGN(frame, U'…', '~') : SIGN(frame, U'┃', '|'));
        const int end = line.x + 9 +
                        grid_text(frame->grid, line.x + 9, line.y, (int)room,
                                  paint_rainbow((size_t)peg * 2), buffer_string(list) + cut);
        if (peg == frame->screen->hand.lifted)
            grid_text(frame->grid, end + 1, line.y, 4, PEN_BOLD | PEN_REVERSE,
                      paint_pattern(frame, " {disc} ", FIELDS(NUM("disc", lifted + 1))));
        const int indent = beside > 0 ? line.width - beside : 7;
        if (!plain_goal && line.height == rows)
            draw_goal(frame, peg,
                      (struct rect){ line.x + indent, line.y + rows - 1, line.width - indent, 1 },
                      false);
        paint_hit(frame, line, HIT_PLACE, (uint32_t)peg);
    }
}

static void hanoi_draw(const struct frame *frame, struct rect area, int step)
{
    struct towers towers = towers_for(frame, area.width, area.height);
    if (towers.pitch == 0) {
        draw_lists(frame, area);
        return;
    }
    towers.left = rect_middle(area, towers.pitch * frame->board.puzzle->shape.pegs).x;
    towers.top = area.y;
    towers.base = area.y + towers.height - towers.labels - 1;
    draw_towers(frame, &towers, step);
}

/* D, F and H are commands, so the letters past C name a peg only to put a disc down. */
static int hanoi_place(const struct frame *frame, uint32_t stroke)
{
    const uint32_t pegs = frame->board.puzzle->shape.pegs;
    const uint32_t lettered = frame->screen->hand.lifted == NOWHERE ? PUZZLE_MIN_PEGS : pegs;
    if (stroke >= '1' && stroke < '1' + pegs)
        return (int)(stroke - '1');
    return stroke >= 'a' && stroke < 'a' + lettered ? (int)(stroke - 'a') : NOWHERE;
}

static int hanoi_places(const struct shape *shape)
{
    return shape->pegs;
}

static void hanoi_add_placing(const struct frame *frame, const char *verb, struct move move,
                              struct buffer *command)
{
    const int disc = top_disc(frame, move.from);
    if (disc != NOWHERE)
        buffer_printf(command, "%s %d %c", verb, disc + 1, 'A' + move.to);
}

const struct family_look hanoi_look = {
    .height = hanoi_height,
    .is_drawn = hanoi_is_drawn,
    .draw = hanoi_draw,
    .steps = hanoi_steps,
    .places = hanoi_places,
    .place = hanoi_place,
    .lifts = true,
    .add_placing = hanoi_add_placing,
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
