#include "daemon/core/records/trail.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_STEPS = 32 };

bool trail_add(struct trail *trail, struct step step)
{
    if (trail->count >= trail->capacity) {
        const uint32_t capacity = trail->count < FIRST_STEPS ? FIRST_STEPS : 2 * trail->count;
        struct step *const steps = realloc(trail->steps, capacity * sizeof *steps);
        if (steps == NULL)
            return false;
        trail->steps = steps;
        trail->capacity = capacity;
    }
    trail->steps[trail->count++] = step;
    return true;
}

bool trail_copy(struct trail *to, const struct trail *from)
{
    trail_free(to);
    if (from->count == 0)
        return true;
    to->steps = malloc(from->count * sizeof *to->steps);
    if (to->steps == NULL)
        return false;
    memcpy(to->steps, from->steps, from->count * sizeof *to->steps);
    to->count = to->capacity = from->count;
    return true;
}

struct trail trail_take(struct trail *from)
{
    const struct trail taken = *from;
    *from = (struct trail){ 0 };
    return taken;
}

void trail_free(struct trail *trail)
{
    free(trail_take(trail).steps);
}

uint64_t trail_moves(const struct trail *trail)
{
    uint64_t moves = 0;
    for (uint32_t i = 0; i < trail->count; i++)
        moves += !trail->steps[i].restart;
    return moves;
}

size_t trail_bytes(const struct trail *trail)
{
    return trail->count * sizeof *trail->steps;
}

uint32_t trail_ms(const struct trail *trail)
{
    return trail->count > 0 ? trail->steps[trail->count - 1].ms : 0;
}

bool trail_follow(const struct puzzle *puzzle, struct position *position, struct step step)
{
    if (step.restart)
        *position = puzzle->start;
    else if (puzzle_allows(&puzzle->shape, position, step.move, NULL))
        puzzle_apply(&puzzle->shape, position, step.move);
    else
        return false;
    return true;
}
