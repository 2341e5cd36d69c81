/* Reading a table that search_build() has made. */
#ifndef RR_SEARCH_TABLE_H
#define RR_SEARCH_TABLE_H
#include "protocol/engine/puzzle.h"

enum { SEARCH_UNSEEN = UINT8_MAX };

struct search_table {
    struct shape shape;
    const struct rules *rules;
    /* One of these holds the distances, by index. */
    uint8_t *narrow;
    uint32_t *wide;
    /* With `narrow` only: the greatest distance, and how many positions lie at 1 to each. */
    uint32_t farthest;
    uint32_t within[SEARCH_UNSEEN];
};

/* In both, `goal` must be one of those that the table's key stands for. */
uint32_t search_distance(const struct search_table *table, const struct position *position,
                         const struct position *goal);
/* The first of the legal moves that lowers the distance; false at the goal. */
bool search_next(const struct search_table *table, const struct position *position,
                 const struct position *goal, struct move *move);
#endif
