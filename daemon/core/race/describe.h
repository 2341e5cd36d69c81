/* The keys that describe a room, which many replies and events carry. */
#ifndef RR_DESCRIBE_H
#define RR_DESCRIBE_H
#include "protocol/wire/message.h"

struct player;
struct room;

/* Sends `id` with those keys and any `more`. */
void describe_room(const struct room *room, struct player *to, enum message_id id,
                   struct fields more);
/* Says EV_ROOM to everybody but `except`, which may be NULL. `what` names the setting. */
void describe_change(const struct room *room, const struct player *except, const char *what);
/* Describes the player's own room to them, and in mid-race its puzzle and clock as well. */
void describe_arrival(struct player *player, enum message_id id, struct fields more);
#endif
