/* Pieces on pegs, for any family that has them: the board, the piece in the air, and the picture of
 * a goal beside them. The family says how large its pieces are, and draws each. */
#ifndef RR_SCREEN_PEGS_H
#define RR_SCREEN_PEGS_H
#include "daemon/present/screen/frame.h"

/* The room that a piece has. */
struct piece_size {
    int pitch; /* columns from peg to peg */
    int rows;
};

struct piece_spot {
    struct piece_size size;
    int middle, bottom;
    bool in_place;
};

struct peg_art {
    /* The least pitch at which the pieces can be told apart; `paired` if they share the width with
     * a goal, whose picture may have one column less. */
    int (*least_pitch)(const struct shape *shape, bool paired);
    /* The largest pieces that look well, within both of these limits. */
    struct piece_size (*size)(const struct frame *frame, struct piece_size limit);
    void (*draw_piece)(const struct frame *frame, int piece, struct piece_spot spot);
};

/* These serve the members of looks.h that have their names. */
int pegs_height(const struct peg_art *art, const struct frame *frame, int width, int room);
bool pegs_is_drawn(const struct peg_art *art, const struct frame *frame, int width, int room);
bool pegs_pictures_goal(const struct peg_art *art, const struct frame *frame);
void pegs_draw(const struct peg_art *art, const struct frame *frame, struct rect area, int step);
int pegs_steps(const struct motion *motion);
int pegs_places(const struct shape *shape);
int pegs_place(const struct frame *frame, uint32_t stroke);
void pegs_add_placing(const struct frame *frame, const char *verb, struct move move,
                      struct buffer *command);
#endif
