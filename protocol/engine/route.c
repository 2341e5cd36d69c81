#include "protocol/engine/route.h"
#include "protocol/engine/families.h"

struct route route_start(const struct puzzle *puzzle)
{
    return (struct route){ .puzzle = puzzle, .position = puzzle->start };
}

size_t route_read(struct route *route, struct hop *hops, size_t most)
{
    const struct shape *const shape = &route->puzzle->shape;
    const struct rules *const rules = families[shape->family];
    size_t count = 0;
    while (count < most) {
        struct move move;
        const size_t quick =
            rules->stride != NULL ? rules->stride(route, hops + count, most - count) : 0;
        if (quick > 0) {
            count += quick;
        } else if (puzzle_next(route->puzzle, &route->position, &move)) {
            hops[count++] = puzzle_hop(shape, &route->position, move);
            puzzle_apply(shape, &route->position, move);
        } else {
            break;
        }
    }
    return count;
}
