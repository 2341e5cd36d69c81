/* Bands: the distances from a classic goal, cut into four at their quartiles. */
#ifndef RR_BANDS_H
#define RR_BANDS_H
#include "protocol/engine/daily.h"
#include "protocol/engine/puzzle.h"

/* Two pieces are never more than three moves from their goal. */
enum { BANDS_MIN_SIZE = 3 };

/* `table` is the classic goal's, where play needs one. Other boards are counted, at any size. */
struct distances band_range(const struct shape *shape, const struct search_table *table,
                            enum band band);
#endif
