#include "protocol/engine/position.h"

#include <string.h>

bool shape_equal(const struct shape *a, const struct shape *b)
{
    return a->family == b->family && a->size == b->size && a->pegs == b->pegs &&
           memcmp(a->heights, b->heights, sizeof a->heights) == 0;
}

bool position_equal(const struct position *a, const struct position *b)
{
    return memcmp(a->at, b->at, sizeof a->at) == 0;
}

struct position position_tower(const struct shape *shape, uint8_t place)
{
    struct position tower = { { 0 } };
    memset(tower.at, place, shape->size);
    return tower;
}
