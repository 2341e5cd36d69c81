/* What a puzzle family gives board.c, and what their drawings share. Private to protocol/view. */
#ifndef RR_DRAWING_H
#define RR_DRAWING_H
#include "protocol/view/board.h"

/* Columns to the left of a picture. */
enum { DRAWING_MARGIN = 2 };

/* Where a member has a namesake in board.h, that states its contract. */
struct drawing {
    /* False, having appended nothing, if the picture would be too wide. */
    bool (*draw)(struct buffer *, enum lang, const struct shape *, const struct position *,
                 enum board_size, size_t width);
    /* Optional, and only for pieces that are stacked on pegs. */
    bool (*draw_with_goal)(struct buffer *, enum lang, const struct puzzle *,
                           const struct position *, enum board_size, size_t width);
    /* "A: 1, 3", for the `nth` of the board's places in the order that they are told. */
    void (*place_words)(struct buffer *, enum lang, const struct shape *, const struct position *,
                        unsigned nth);
    void (*hop_words)(struct buffer *, enum lang, struct hop);
    /* The phrase for a goal that needs no picture, else NULL. It may use {peg}, where the first
     * piece ends. Optional. */
    const char *(*plain_goal)(const struct puzzle *);
};

/* By enum family. */
extern const struct drawing *const drawings[];

/* "1, 3, 5-9": the pieces in one place, smallest first, or else `none`. */
void drawing_list_pieces(struct buffer *out, const struct shape *shape,
                         const struct position *position, unsigned place, const char *none);
#endif
