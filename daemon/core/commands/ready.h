/* Saying who will race and who will not: `ready`, `start`, `giveup` and `bot`. */
#ifndef RR_READY_H
#define RR_READY_H
#include "protocol/base/base.h"

struct player;

/* Tells the others. Does nothing in mid-race, unless only bots are left in it, which ends it. */
void ready_set(struct player *player, bool ready);
#endif
