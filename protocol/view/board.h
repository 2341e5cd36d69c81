/* Positions and moves for people: drawn in plain ASCII, or said in words. */
#ifndef RR_BOARD_H
#define RR_BOARD_H
#include "protocol/engine/puzzle.h"
#include "protocol/view/phrase.h"

enum board_size {
    BOARD_FULL,  /* for a first look; as tall in any position, so it can be redrawn in place */
    BOARD_SMALL, /* as few lines as still make a picture */
};

/* Appends lines of at most `width` columns, each ended by a newline. A board too large to draw is
 * listed instead, a line for each place. */
void board_draw(struct buffer *out, enum lang lang, const struct shape *shape,
                const struct position *position, enum board_size size, size_t width);
/* Whether the goal needs no picture, like the empty sword or one tower. */
bool board_goal_is_plain(const struct puzzle *puzzle);
/* Draws the position with its goal beside it, and marks the pieces that are in place. False, having
 * appended nothing, if the goal is plain or the two do not fit. */
bool board_draw_with_goal(struct buffer *out, enum lang lang, const struct puzzle *puzzle,
                          const struct position *position, enum board_size size, size_t width);

/* These append whole sentences, unwrapped and with no newline. */

/* "On the sword: 1, 3-5. Off: 2." or "A: 1, 3. B: empty. C: 2.", top disc first. */
void board_words(struct buffer *out, enum lang lang, const struct shape *shape,
                 const struct position *position);
/* "In place: 2, 4." False, having appended nothing, unless stacked pieces are in place for a goal
 * that is not plain. */
bool board_in_place_words(struct buffer *out, enum lang lang, const struct puzzle *puzzle,
                          const struct position *position);
/* "A holds 3, B holds 2, C holds 1.", for pegs that have heights. */
void board_height_words(struct buffer *out, enum lang lang, const struct shape *shape);
/* "Take every ring off the sword." */
void board_goal_words(struct buffer *out, enum lang lang, const struct puzzle *puzzle);
/* "Take ring 3 off." or "Move disc 1 from A to C." */
void board_hop_words(struct buffer *out, enum lang lang, const struct shape *shape, struct hop hop);
/* The same for a move that is legal at `before`. */
void board_move_words(struct buffer *out, enum lang lang, const struct shape *shape,
                      const struct position *before, struct move move);
#endif
