/* The Tower of London: its balls, each with a colour and a number. */
#include "protocol/engine/london.h"
#include "daemon/present/screen/looks.h"
#include "daemon/present/screen/paint.h"
#include "daemon/present/screen/pegs.h"

#include <uchar.h>

enum { MOST_BALL_ROWS = 3 };

/* In a picture, N is the number, # is the ball's body, and so is + until the ball is in place. */
static const struct ball {
    int width, rows;
    const char32_t *unicode[MOST_BALL_ROWS];
    const char32_t *ascii[MOST_BALL_ROWS];
} balls[] = {
    { 7, 3, { U" ▄###▄ ", U"▐##N+#▌", U" ▀###▀ " }, { U" .---. ", U"( +N+ )", U" '---' " } },
    { 7, 2, { U"▄#####▄", U"▀##N+#▀" }, { U" .---. ", U"(_+N+_)" } },
    { 5, 1, { U"▐#N+▌" }, { U"(+N+)" } },
    { 3, 1, { U"#N+" }, { U"(N)" } },
};

/* The largest that leaves a column between two pegs' balls. */
static const struct ball *ball_for(struct piece_size size)
{
    const struct ball *ball = balls;
    while (ball + 1 < balls + COUNT(balls) && (ball->width >= size.pitch || ball->rows > size.rows))
        ball++;
    return ball;
}

static int least_pitch(const struct shape *shape, bool paired)
{
    (void)shape;
    (void)paired;
    return 5;
}

static struct piece_size ball_size(const struct frame *frame, struct piece_size limit)
{
    limit.rows = least(limit.rows, frame->height >= 30 ? MOST_BALL_ROWS : 2);
    const struct ball *const ball = ball_for(limit);
    return (struct piece_size){ least(limit.pitch, ball->width + 4), ball->rows };
}

static void draw_ball(const struct frame *frame, int number, struct piece_spot spot)
{
    /* The first six differ even on a terminal with eight colours. */
    static const unsigned colours[LONDON_MAX_BALLS] = { PEN_RED,    PEN_YELLOW, PEN_GREEN,
                                                        PEN_BLUE,   PEN_PURPLE, PEN_PLAIN,
                                                        PEN_ORANGE, PEN_PINK };
    const struct ball *const ball = ball_for(spot.size);
    const unsigned colour = colours[number];
    const unsigned body = colour | (frame->ascii ? PEN_BOLD : PEN_REVERSE);
    /* A tick stands out best beside the ball, where there is room. */
    if (spot.in_place && !frame->ascii && spot.size.pitch >= ball->width + 4) {
        grid_fill(frame->grid, spot.middle + ball->width / 2 + 1, spot.bottom - ball->rows / 3, 1,
                  PEN_GREEN | PEN_BOLD, U'✓');
        spot.in_place = false;
    }
    for (int row = 0; row < ball->rows; row++) {
        const char32_t *const cells = frame->ascii ? ball->ascii[row] : ball->unicode[row];
        for (int column = 0; column < ball->width; column++) {
            const int x = spot.middle - ball->width / 2 + column;
            const int y = spot.bottom - ball->rows + 1 + row;
            const char32_t cell = cells[column];
            if (cell == 'N')
                grid_fill(frame->grid, x, y, 1, body, (uint32_t)('1' + number));
            else if (spot.in_place && (cell == '+' || (ball->width == 3 && cell != '#')))
                grid_fill(frame->grid, x, y, 1, body, SIGN(frame, U'✓', '*'));
            else if (cell == '#' || cell == '+')
                grid_fill(frame->grid, x, y, 1, body, ' ');
            else
                grid_fill(frame->grid, x, y, 1, colour, cell);
        }
    }
}

static const struct peg_art art = { least_pitch, ball_size, draw_ball };

static int london_height(const struct frame *frame, int width, int room)
{
    return pegs_height(&art, frame, width, room);
}

static bool london_is_drawn(const struct frame *frame, int width, int room)
{
    return pegs_is_drawn(&art, frame, width, room);
}

static bool london_pictures_goal(const struct frame *frame)
{
    return pegs_pictures_goal(&art, frame);
}

static void london_draw_board(const struct frame *frame, struct rect area, int step)
{
    pegs_draw(&art, frame, area, step);
}

const struct family_look london_look = {
    .height = london_height,
    .is_drawn = london_is_drawn,
    .pictures_goal = london_pictures_goal,
    .draw = london_draw_board,
    .steps = pegs_steps,
    .places = pegs_places,
    .place = pegs_place,
    .lifts = true,
    .add_placing = pegs_add_placing,
    .rule = N_("Press a peg's key to lift its top ball, then another's to put it down, on any peg "
               "with room."),
    .name = N_("London"),
    .places_name = N_("pegs"),
    .bands = {
        { N_("London, easy"), RUN("random london easy") },
        { N_("London, medium"), RUN("random london medium") },
        { N_("London, hard"), RUN("random london hard") },
        { N_("London, expert"), RUN("random london expert") },
    },
    .classics = {
        { N_("London, three balls"), RUN("random london321 hard") },
    },
};
