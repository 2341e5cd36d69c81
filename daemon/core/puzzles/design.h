/* A puzzle in the making, and the edits that a player can type. A failed edit changes nothing. */
#ifndef RR_DESIGN_H
#define RR_DESIGN_H
#include "protocol/engine/puzzle.h"

struct recipe;

/* Unlike a puzzle, it may start at its goal. */
struct design {
    struct shape shape;
    struct position start;
    struct position goal;
    bool any_goal; /* as in struct puzzle */
};

/* A small tower or a full sword, to begin from. */
struct design design_new(enum family family);
struct design design_of(const struct puzzle *puzzle);
/* False, saying why, while the start is the goal. */
bool design_recipe(const struct design *design, struct recipe *recipe, struct problem *why);

typedef bool design_edit(struct design *design, const char *words, struct problem *why);
design_edit design_size;
design_edit design_pegs;
design_edit design_place;
design_edit design_goal;
#endif
