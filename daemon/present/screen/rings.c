/* The rings: on the sword, or hanging below it on their stems. */
#include "daemon/present/screen/looks.h"
#include "daemon/present/screen/paint.h"

#include <string.h>

/* The first rings have a key each. Of the rest only one is ever free, and FAR_KEY moves it. */
static const char ring_keys[] = "1234567890abceikovxz";
enum { FAR_KEY = '=', KEYED_RINGS = sizeof ring_keys - 1, NUMBERED_RINGS = 9, TILE_WIDTH = 4 };

struct rack {
    int pitch; /* 0 if the rings do not fit */
    int ring_width, ring_height;
    int hilt;
    int height;
};

static struct rack rack_for(const struct frame *frame, int width, int room)
{
    const int rings = frame->board.puzzle->shape.size;
    const int labels = rings > NUMBERED_RINGS ? 2 : 1;
    const int hilt = width >= 60 ? 5 : 3;
    const int pitch = (width - hilt - hilt / 2) / rings;
    if (pitch >= 11 && room >= 11 + labels && frame->height >= 30)
        return (struct rack){ 11, 9, 5, hilt, 11 + labels };
    if (pitch < 3 || room < 7 + labels)
        return (struct rack){ 0 };
    const int ring_width = pitch >= 8 && !frame->ascii ? 7 : pitch >= 6 ? 5 : 3;
    return (struct rack){ least(pitch, 8), ring_width, 3, hilt, 7 + labels };
}

static bool rings_are_drawn(const struct frame *frame, int width, int room)
{
    return rack_for(frame, width, room).pitch > 0;
}

static int tiles_across(int width)
{
    return most(1, least(width / TILE_WIDTH, KEYED_RINGS));
}

static int tile_rows(const struct frame *frame, int width)
{
    const int across = tiles_across(width);
    return (frame->board.puzzle->shape.size + across - 1) / across;
}

static int rings_height(const struct frame *frame, int width, int room)
{
    const struct rack rack = rack_for(frame, width, room);
    const int rows = tile_rows(frame, width);
    return rack.pitch > 0 ? rack.height : room >= 3 * rows - 1 ? 3 * rows - 1 : 2 * rows;
}

/* The ring above the lowest that is on the sword. */
static int free_ring(const struct frame *frame)
{
    const uint8_t size = frame->board.puzzle->shape.size;
    const uint8_t *const at = frame->board.position->at;
    const uint8_t *const lowest = memchr(at, 1, size);
    return lowest != NULL && lowest + 1 < at + size ? (int)(lowest + 1 - at) : NOWHERE;
}

static uint32_t key_of(const struct frame *frame, int ring)
{
    if (ring >= KEYED_RINGS)
        return ring == free_ring(frame) ? FAR_KEY : ' ';
    const char key = ring_keys[ring];
    return (uint32_t)(key >= 'a' ? key - 'a' + 'A' : key);
}

static int rings_place(const struct frame *frame, uint32_t stroke)
{
    if (stroke == FAR_KEY)
        return free_ring(frame) >= KEYED_RINGS ? free_ring(frame) : NOWHERE;
    const char *const key = stroke < 0x80 ? memchr(ring_keys, (int)stroke, KEYED_RINGS) : NULL;
    return key != NULL && key - ring_keys < frame->board.puzzle->shape.size ? (int)(key - ring_keys)
                                                                            : NOWHERE;
}

static void draw_sword(const struct frame *frame, int from, int guard, int y, int hilt)
{
    struct grid *const grid = frame->grid;
    grid_fill(grid, from, y, 1, PEN_STEEL, SIGN(frame, U'◄', '<'));
    grid_fill(grid, from + 1, y, guard - from - 1, PEN_STEEL, SIGN(frame, U'━', '='));
    grid_fill(grid, guard, y - 1, 1, PEN_YELLOW, SIGN(frame, U'╻', '|'));
    grid_fill(grid, guard, y, 1, PEN_YELLOW, SIGN(frame, U'╋', '|'));
    grid_fill(grid, guard, y + 1, 1, PEN_YELLOW, SIGN(frame, U'╹', '|'));
    grid_fill(grid, guard + 1, y, hilt - 2, PEN_WOOD, SIGN(frame, U'■', '#'));
    grid_fill(grid, guard + hilt - 1, y, 1, PEN_YELLOW, SIGN(frame, U'●', 'O'));
}

static const char *const narrow_ring[] = { "   ", "   ", " # ", "# #", "# #", " # ", NULL };
static const char *const round_ring[] = { " ##### ", "##   ##", "#     #", "#     #",
                                          "##   ##", " ##### ", NULL };
static const char *const oval_ring[] = {
    " ### ", "#   #", "#   #", "#   #", "#   #", " ### ", NULL
};
static const char *const large_ring[] = { "  #####  ", " ##   ## ", "##     ##", "#       #",
                                          "#       #", "#       #", "#       #", "##     ##",
                                          " ##   ## ", "  #####  ", NULL };

static const char *const *const ring_pictures[] = {
    [3] = narrow_ring, [5] = oval_ring, [7] = round_ring, [9] = large_ring
};

static void draw_plain_ring(struct grid *grid, struct rect ring, unsigned pen)
{
    for (int row = 0; row < ring.height; row++) {
        const bool edge = row == 0 || row == ring.height - 1;
        const uint32_t corner = row == 0 ? '.' : '\'';
        grid_fill(grid, ring.x, ring.y + row, edge ? ring.width : 0, pen, '-');
        grid_fill(grid, ring.x, ring.y + row, 1, pen, edge ? corner : '(');
        grid_fill(grid, ring.x + ring.width - 1, ring.y + row, 1, pen, edge ? corner : ')');
    }
}

static void draw_ring(const struct frame *frame, const struct rack *rack, int middle, int top,
                      int base, unsigned pen)
{
    const struct rect ring = { middle - rack->ring_width / 2, top, rack->ring_width,
                               rack->ring_height };
    if (frame->ascii)
        draw_plain_ring(frame->grid, ring, pen);
    else
        paint_dots(frame, ring.x, top, pen, ring_pictures[ring.width]);
    for (int y = top + ring.height; y < base; y++)
        grid_fill(frame->grid, middle, y, 1, pen, SIGN(frame, U'│', '|'));
    grid_fill(frame->grid, middle, base, 1, PEN_WOOD, SIGN(frame, U'┷', '+'));
}

static void draw_label(const struct frame *frame, int ring, int middle, int y)
{
    const unsigned pen = paint_label_pen(frame, ring, paint_rainbow((size_t)ring) | PEN_BOLD);
    grid_fill(frame->grid, middle - 1, y, 3, pen, ' ');
    grid_fill(frame->grid, middle, y, 1, pen, key_of(frame, ring));
    if (ring >= NUMBERED_RINGS) {
        char number[COUNT_TEXT_SIZE];
        grid_text(frame->grid, middle - 1, y + 1, 2, PEN_GREY,
                  paint_count((uint64_t)ring + 1, 2, number));
    }
}

static void draw_rack(const struct frame *frame, struct rect area, const struct rack *rack,
                      int step)
{
    const int rings = frame->board.puzzle->shape.size, tip = rack->hilt / 2;
    const struct motion *const motion = &frame->screen->hand.motion;
    const int span = rings * rack->pitch;
    const int left = rect_middle(area, tip + span + rack->hilt).x + tip;
    const int sword = area.y + rack->ring_height / 2, base = area.y + 2 * rack->ring_height;
    draw_sword(frame, left - tip, left + span, sword, rack->hilt);
    grid_fill(frame->grid, left, base, span, PEN_WOOD, SIGN(frame, U'━', '='));
    for (int ring = 0; ring < rings; ring++) {
        const int x = left + ring * rack->pitch, middle = x + (rack->pitch - 1) / 2;
        int drop = frame->board.position->at[ring] ? 0 : rack->ring_height;
        if (step != NOWHERE && ring == motion->piece)
            drop = rack->ring_height / 2 + 1;
        draw_ring(frame, rack, middle, area.y + drop, base, paint_rainbow((size_t)ring));
        grid_fill(frame->grid, middle + 1, base, frame->board.puzzle->goal.at[ring], PEN_GREEN,
                  SIGN(frame, U'⚑', '*'));
        draw_label(frame, ring, middle, base + 1);
        paint_hit(frame, (struct rect){ x, area.y, rack->pitch, area.height }, HIT_PLACE,
                  (uint32_t)ring);
    }
}

/* Too many to hang: a full or an empty dot for each, beside its key and over its number. */
static void draw_tiles(const struct frame *frame, struct rect area)
{
    const int rings = frame->board.puzzle->shape.size;
    const int across = least(rings, tiles_across(area.width));
    const int left = rect_middle(area, across * TILE_WIDTH).x;
    const int pitch = area.height >= 3 * tile_rows(frame, area.width) - 1 ? 3 : 2;
    for (int ring = 0; ring < rings && ring / across * pitch + 1 < area.height; ring++) {
        const struct rect tile = { left + ring % across * TILE_WIDTH,
                                   area.y + ring / across * pitch, TILE_WIDTH - 1, 2 };
        const bool on = frame->board.position->at[ring];
        char number[COUNT_TEXT_SIZE];
        grid_fill(frame->grid, tile.x, tile.y, frame->board.puzzle->goal.at[ring], PEN_GREEN,
                  SIGN(frame, U'⚑', '*'));
        grid_fill(frame->grid, tile.x + 1, tile.y, 1, PEN_BOLD,
                  ring < NUMBERED_RINGS ? ' ' : key_of(frame, ring));
        grid_fill(frame->grid, tile.x + 2, tile.y, 1, on ? paint_rainbow((size_t)ring) : PEN_GREY,
                  on ? SIGN(frame, U'●', '@') : SIGN(frame, U'○', '.'));
        paint_right(frame, (struct rect){ tile.x, tile.y + 1, tile.width, 1 },
                    paint_label_pen(frame, ring, PEN_GREY),
                    paint_count((uint64_t)ring + 1, 2, number));
        paint_hit(frame, tile, HIT_PLACE, (uint32_t)ring);
    }
}

static void rings_draw(const struct frame *frame, struct rect area, int step)
{
    const struct rack rack = rack_for(frame, area.width, area.height);
    if (rack.pitch > 0)
        draw_rack(frame, area, &rack, step);
    else
        draw_tiles(frame, area);
}

static int rings_steps(const struct motion *motion)
{
    (void)motion;
    return 1;
}

static int rings_places(const struct shape *shape)
{
    return shape->size;
}

static void rings_add_placing(const struct frame *frame, const char *verb, struct move move,
                              struct buffer *command)
{
    const bool on = frame->board.position->at[move.from];
    buffer_printf(command, "%s %d %s", verb, move.from + 1, on ? "off" : "on");
}

static const char *rings_footnote(const struct shape *shape)
{
    return shape->size > NUMBERED_RINGS
               ? N_("Past ring 9, press the key shown above the ring's number.")
               : NULL;
}

const struct family_look rings_look = {
    .height = rings_height,
    .is_drawn = rings_are_drawn,
    .draw = rings_draw,
    .steps = rings_steps,
    .places = rings_places,
    .place = rings_place,
    .add_placing = rings_add_placing,
    .rule = N_("Ring 1 is always free. Any other ring moves only when the ring just before it is "
               "the lowest-numbered one on the sword."),
    .footnote = rings_footnote,
    .name = N_("rings"),
    .places_name = N_("rings"),
    .levels_name = N_("ring levels"),
    .stars_name = N_("Ring stars"),
    .stars = "{stars}/{of}",
    .bands = {
        { N_("Rings, easy"), RUN("random rings easy") },
        { N_("Rings, medium"), RUN("random rings medium") },
        { N_("Rings, hard"), RUN("random rings hard") },
        { N_("Rings, expert"), RUN("random rings expert") },
    },
    .classics = { { N_("All nine rings"), RUN("play rings-9") } },
};
