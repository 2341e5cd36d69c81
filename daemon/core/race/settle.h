/* Working out what follows from a change to a room: the host's role passes on, a countdown starts,
 * a race ends, an empty room is freed. It is done once, when the command, timer or job that made
 * the change is over, so no room is ever freed under code that still uses it. */
#ifndef RR_SETTLE_H
#define RR_SETTLE_H

struct core;

/* Settles every room that has changed. A handler may call it early if its next step depends on the
 * outcome, but must then expect any empty room to have been freed. */
void settle_rooms(struct core *core);
#endif
