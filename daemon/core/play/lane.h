/* Naming and ranking lanes. */
#ifndef RR_LANE_H
#define RR_LANE_H
#include "daemon/core/records/run.h"

struct lane_view;

/* As machine mode spells it. */
const char *lane_state_name(enum lane_state state);
/* Sorts lanes best first: by arrival, then by moves left; in a sprint, by tally. */
void lane_rank(struct lane_view *lanes, size_t count);
#endif
