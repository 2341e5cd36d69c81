/* A design: what a player builds in the sandbox. Unlike a puzzle, it may start at its goal. */
#ifndef RR_DESIGN_H
#define RR_DESIGN_H
#include "daemon/core/puzzles/traits.h"

/* The family's classic puzzle in a small size, to begin from. */
struct setup design_new(enum family family);
struct setup design_of(const struct puzzle *puzzle);
/* False, saying why, while the start is the goal. */
bool design_recipe(const struct setup *design, struct recipe *recipe, struct problem *why);

/* The edits that a player can type, each as the design's family makes it. */
design_edit design_size;
design_edit design_pegs;
design_edit design_place;
design_edit design_goal;
#endif
