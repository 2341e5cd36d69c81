/* A run's moves with their times: keeping them, and going over them again. */
#ifndef RR_TRAIL_H
#define RR_TRAIL_H
#include "protocol/engine/puzzle.h"

/* Owned by whoever holds it. All zeros is an empty trail. */
struct trail {
    struct step *steps;
    uint32_t count;
    uint32_t capacity;
};

/* False, with nothing changed, when memory runs out. */
bool trail_add(struct trail *trail, struct step step);
/* Replaces what `to` held. False, with `to` empty, when memory runs out. */
bool trail_copy(struct trail *to, const struct trail *from);
/* Moves the steps out, leaving `from` empty. */
struct trail trail_take(struct trail *from);
void trail_free(struct trail *trail);
/* How many of its steps are moves rather than restarts. */
uint64_t trail_moves(const struct trail *trail);
/* The memory that its steps take. */
size_t trail_bytes(const struct trail *trail);
/* When its last step was made. */
uint32_t trail_ms(const struct trail *trail);
/* Takes one step from `position`. Stored steps are judged again: false, changing nothing, for one
 * that is not legal. */
bool trail_follow(const struct puzzle *puzzle, struct position *position, struct step step);
#endif
