/* The race for one puzzle, as racers move and finish; and entering a race of any kind. */
#ifndef RR_RACING_H
#define RR_RACING_H
#include "daemon/core/race/race.h"

const struct race_kind *racing_kind_for(const struct puzzle *puzzle);
/* Adds a racer who has made these steps, and takes them. `seat` is NULL for one who has left. */
struct racer *racing_enter(struct race *race, struct seat *seat, const struct name *name,
                           enum lane_state state, struct trail *steps);
#endif
