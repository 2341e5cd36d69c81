/* Beginning a sprint alone. It is a race in a room of one's own, and so has all that a race has:
 * a token, bots, ghosts, and a way through a restart. */
#ifndef RR_COMMANDS_SPRINT_H
#define RR_COMMANDS_SPRINT_H
#include "protocol/wire/message.h"

struct recipe;
struct request;
struct room;

/* Seats the player in such a room, in place of any other. NULL once refused. */
struct room *sprint_take_room(struct request *request, const struct recipe *recipe);
/* The same, and starts the sprint, closing the command with `id`. */
void sprint_alone(struct request *request, const struct recipe *recipe, enum message_id id);
#endif
