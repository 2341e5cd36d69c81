/* What can be asked about a puzzle family without knowing which one it is. */
#ifndef RR_FAMILY_H
#define RR_FAMILY_H
#include "protocol/engine/position.h"

/* Meant wherever none is named: by a bare `campaign` or `random`, and by the stars of a score. */
#define FAMILY_DEFAULT ((enum family)0)

/* No family has more levels. */
enum { FAMILY_MAX_LEVELS = 64 };

/* A board with a start and a goal. */
struct setup {
    struct shape shape;
    struct position start;
    struct position goal;
    bool any_goal; /* as in struct puzzle */
};

/* A phrase, and the first word of the family's codes. */
const char *family_name(enum family family);
/* Takes what family_name() gives, in any case. Leaves `*family` alone if there is no such. */
bool family_by_name(const char *name, enum family *family);
/* How many levels its campaign has; 0 without one. */
unsigned family_levels(enum family family);
/* Whether a shape's `pegs` may be anything from PUZZLE_MIN_PEGS to PUZZLE_MAX_PEGS. */
bool family_pegs_vary(enum family family);
/* The family's usual board, with so many pieces. */
struct shape family_shape(enum family family, uint8_t size);
/* The puzzle that a code with only a size names: the full sword, or a tower on A. */
struct setup family_classic(const struct shape *shape);
#endif
