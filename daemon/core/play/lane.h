/* Naming and ranking lanes. */
#ifndef RR_LANE_H
#define RR_LANE_H
#include "daemon/core/records/rating.h"
#include "daemon/core/records/run.h"

struct lane_view;

/* For use inside FIELDS(). */
#define MARKS_FIELDS(lane)                                            \
    FLAG("apart", (lane)->apart), FLAG("unplaced", (lane)->unplaced), \
        FLAG("stopped", (lane)->stopped)
#define LANE_RATING_FIELDS(lane)                        \
    WHEN((lane)->rated, NUM("rating", (lane)->rating)), \
        WHEN((lane)->rated, CHANGE_FIELD((lane)->change)), FLAG("unsure", (lane)->unsure)
#define NEED_FIELDS(lane)                                     \
    FLAG("idle", (lane)->idle), FLAG("stuck", (lane)->stuck), \
        WHEN((lane)->state == LANE_RACING, NUM("still", (lane)->still_ms / 1000))

/* As machine mode spells it. */
const char *lane_state_name(enum lane_state state);
/* Sorts lanes best first: by arrival, then by moves left; in a sprint, by tally. */
void lane_rank(struct lane_view *lanes, size_t count);
/* For a teacher: who has not moved, who is stuck, who gave up, then the rest in their seats' order,
 * with those who have finished last. */
void lane_rank_by_need(struct lane_view *lanes, size_t count);
void lane_rank_in_cup(struct lane_view *lanes, size_t count);
#endif
