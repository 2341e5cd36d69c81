/* Boards, where their pieces stand, and moves: the values that every family shares. */
#ifndef RR_POSITION_H
#define RR_POSITION_H
#include "protocol/base/base.h"

enum {
    PUZZLE_MAX_SIZE = 64,
    PUZZLE_MIN_PEGS = 3,
    PUZZLE_MAX_PEGS = 8,
    POSITION_MAX_ORDERED = PUZZLE_MAX_SIZE / 2,
};

enum family {
#define FAMILY(id, rules) id,
#include "protocol/engine/families.def"
#undef FAMILY
    FAMILY_COUNT
};

/* What a board is made of. Get one from family_shape(), or name the members that you set. */
struct shape {
    enum family family;
    uint8_t size;                     /* how many pieces */
    uint8_t pegs;                     /* how many places a piece can be in; a ring has two */
    uint8_t heights[PUZZLE_MAX_PEGS]; /* how many pieces each peg holds; 0 for no limit or no peg */
};

/* Where each piece is, smallest first: its peg from 0, or 1 for a ring on the sword. Unused entries
 * are 0, so positions compare with memcmp.
 *
 * Where the pieces on a peg can lie in any order, there are POSITION_MAX_ORDERED of them at most,
 * and the other half of `at` holds how high each one lies. */
struct position {
    uint8_t at[PUZZLE_MAX_SIZE];
};

/* Two pegs, from 0; or, where a move names only its piece, that piece in both. Swapping the two
 * undoes any move. */
struct move {
    uint8_t from;
    uint8_t to;
};

/* A piece going from one place to another: pegs, or 1 and 0 for on and off the sword. */
struct hop {
    uint8_t piece;
    uint8_t from;
    uint8_t to;
};

bool shape_equal(const struct shape *a, const struct shape *b);
bool position_equal(const struct position *a, const struct position *b);
/* Every piece in one place: a tower, the full sword or the empty one. */
struct position position_tower(const struct shape *shape, uint8_t place);

/* For pieces in any order: how many lie under this one. */
static inline uint8_t position_height(const struct position *position, uint8_t piece)
{
    return position->at[POSITION_MAX_ORDERED + piece];
}

static inline void position_put(struct position *position, uint8_t piece, uint8_t peg,
                                uint8_t height)
{
    position->at[piece] = peg;
    position->at[POSITION_MAX_ORDERED + piece] = height;
}

static inline char peg_letter(unsigned peg)
{
    return (char)('A' + peg);
}

static inline struct move move_reversed(struct move move)
{
    return (struct move){ .from = move.to, .to = move.from };
}
#endif
