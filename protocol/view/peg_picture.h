/* Pieces on pegs as text, for any family that has them. Private to protocol/view. */
#ifndef RR_PEG_PICTURE_H
#define RR_PEG_PICTURE_H
#include "protocol/view/board.h"

/* Appends a piece, with its number in the column `centre`. */
typedef void piece_drawer(struct buffer *out, unsigned number, size_t centre, bool in_place);

struct peg_picture {
    const struct shape *shape;
    size_t pitch; /* columns from peg to peg */
    piece_drawer *draw_piece;
};

/* What a piece is drawn with when it is in place. */
enum { IN_PLACE_MARK = '*' };

/* Both are false, having appended nothing, if the picture would be wider than `width`. */
bool peg_picture_draw(struct buffer *out, struct peg_picture picture,
                      const struct position *position, enum board_size size, size_t width);
bool peg_picture_draw_with_goal(struct buffer *out, enum lang lang, struct peg_picture picture,
                                const struct position *position, const struct position *goal,
                                enum board_size size, size_t width);
#endif
