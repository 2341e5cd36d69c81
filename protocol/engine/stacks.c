#include "protocol/engine/stacks.h"

struct stacks stacks_of(const struct shape *shape, const struct position *position)
{
    struct stacks stacks = { 0 };
    for (uint8_t piece = shape->size; piece-- > 0;) {
        const uint8_t peg = position->at[piece];
        struct stack *const stack = &stacks.on[peg];
        stack->pieces[shape->heights[peg] > 0 ? position_height(position, piece) : stack->count] =
            piece;
        stack->count++;
    }
    return stacks;
}

struct position stacks_position(const struct shape *shape, const struct stacks *stacks)
{
    struct position position = { { 0 } };
    for (uint8_t peg = 0; peg < shape->pegs; peg++)
        for (uint8_t height = 0; height < stacks->on[peg].count; height++)
            position_put(&position, stacks->on[peg].pieces[height], peg, height);
    return position;
}

uint8_t stack_in_place(const struct stack *stack, const struct stack *goal)
{
    uint8_t same = 0;
    while (same < stack->count && same < goal->count && stack->pieces[same] == goal->pieces[same])
        same++;
    return same;
}
