/* Deciding who will race: `ready`, `start`, `giveup` and `bot`. */
#ifndef RR_READY_H
#define RR_READY_H
#include "protocol/base/base.h"

struct player;
struct room;

/* Marks the player as ready or not, and tells the others. In mid-race it does nothing, except that
 * getting ready ends a race in which only bots are left. */
void ready_set(struct player *player, bool ready);
/* For a change to a sprint, which nobody is put into unasked: a daily's cannot be tried twice. */
void ready_withdraw_all(struct room *room);
#endif
