/* Scrambled puzzles: a drawn goal, and a drawn start exactly so many moves from it. People share
 * codes, so nothing here may ever change its results. Private to this folder. */
#ifndef RR_SCRAMBLE_H
#define RR_SCRAMBLE_H
#include "protocol/engine/recipe.h"

/* A start may have to be found by walking the route, which bounds its length. */
enum { SCRAMBLE_MOST_MOVES = 4095 };
/* The last of a recipe's `redraws`, which takes the classic goal. */
enum { SCRAMBLE_CLASSIC_GOAL = 40 };

/* On a board that needs a table, the goal, which says which table. Else only a first try. */
struct position scramble_goal(const struct recipe *recipe);
/* Sets the start and the goal of a puzzle that has its shape and its table. The distance must be
 * within the table's, or the board's, farthest. */
void scramble_draw(const struct recipe *recipe, struct puzzle *puzzle);
/* The refusal of a distance that is over `most`. */
static inline struct problem scramble_too_far(uint64_t most)
{
    return (struct problem){
        .reason = "bad_distance",
        .n = most,
        .phrase = N_("On that board a goal can be 1 to {n} moves away. Choose one of those."),
    };
}
#endif
