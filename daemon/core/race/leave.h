/* Leaving a room, for good or for the moment. */
#ifndef RR_LEAVE_H
#define RR_LEAVE_H

struct player;
struct room;

/* Gives up the seat and any race, or stops watching. Does nothing outside a room. */
void leave_room(struct player *player);
/* The player's connection has dropped, and the seat stays theirs for now. */
void leave_seat_kept(struct player *player);
/* Says EV_LEAVE to the others. */
void leave_announce(struct room *room, const struct player *player);
/* The room's owner is gone. A manual start or a race with no time limit could now stall the room,
 * so both settings are undone. */
void leave_disown(struct room *room);
/* The room of a sprint alone is left as soon as its player has begun something else. */
void leave_if_moved_on(struct player *player);
#endif
