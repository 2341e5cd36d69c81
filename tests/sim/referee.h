/* What must hold of the core after any step, whatever the players did. */
#ifndef RR_TESTS_REFEREE_H
#define RR_TESTS_REFEREE_H
#include "tests/unit/core/world.h"

#define MUST(condition) \
    ((condition) ? (void)0 : world_fail("%s:%d: does not hold: %s", __FILE__, __LINE__, #condition))

/* For world->observe: nothing leaks out of a room, and finishes come in order. */
void referee_observe(struct client *client, const struct message *message);
/* Positions follow from legal moves, places are unique, nobody waits for nothing, no room is stuck.
 */
void referee_check(const struct world *world);
/* Lets all jobs and deadlines run out: every command must then have its one closing line, and with
 * everybody gone, nothing may be left. */
void referee_wind_down(struct world *world);
#endif
