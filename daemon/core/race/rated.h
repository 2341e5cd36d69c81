/* Whether a race is rated, and who is. */
#ifndef RR_RATED_H
#define RR_RATED_H
#include "protocol/base/fields.h"

struct race;
struct room;

/* Why the running race, or else the next as things stand, is not: `seed`, `off` or `accounts`. NULL
 * if it is. For a sprint only. */
const char *rated_obstacle(const struct room *room);
/* At the go, once all have entered. */
void rated_decide(struct race *race);

/* For use inside FIELDS(), with race.h. */
#define RATED_FIELD(room)                                 \
    WHEN(race_sprint_seconds(room) > 0 && !(room)->alone, \
         rated_obstacle(room) == NULL ? NUM("rated", 1) : STR("unrated", rated_obstacle(room)))
#endif
