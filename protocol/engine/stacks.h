/* A position on pegs as it looks: which pieces lie on each, and in what order. */
#ifndef RR_STACKS_H
#define RR_STACKS_H
#include "protocol/engine/position.h"

struct stack {
    uint8_t count;
    uint8_t pieces[PUZZLE_MAX_SIZE]; /* from the bottom up */
};

struct stacks {
    struct stack on[PUZZLE_MAX_PEGS];
};

/* Pegs that have a height take pieces in any order. On the others the larger lie lower. */
struct stacks stacks_of(const struct shape *shape, const struct position *position);
/* The way back, for pegs that have a height. */
struct position stacks_position(const struct shape *shape, const struct stacks *stacks);
/* How many of a stack's pieces are in place: they lie as in the goal, and so does all under them.
 */
uint8_t stack_in_place(const struct stack *stack, const struct stack *goal);

static inline void stack_push(struct stack *stack, uint8_t piece)
{
    stack->pieces[stack->count++] = piece;
}
#endif
