/* A puzzle's whole solution, many moves at a time. They are the moves of puzzle_next(), but a
 * family may have a way to find each in constant time. */
#ifndef RR_ROUTE_H
#define RR_ROUTE_H
#include "protocol/engine/puzzle.h"

struct route {
    const struct puzzle *puzzle; /* borrowed */
    struct position position;
    /* The family's own, for a stretch of moves that it is part way through. Zero at the start. */
    uint64_t made;
    uint64_t total;
    uint8_t pattern[2];
};

struct route route_start(const struct puzzle *puzzle);
/* Writes the next hops and returns how many: fewer than `most` only at the goal. */
size_t route_read(struct route *route, struct hop *hops, size_t most);
#endif
