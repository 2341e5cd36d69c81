/* Refusing a move that the rules do not allow. */
#ifndef RR_ILLEGAL_H
#define RR_ILLEGAL_H
#include "daemon/core/play/play.h"

/* Closes the command, after `applied` moves of its line. A counted play has a penalty to wait. */
void illegal_refuse(struct player *player, struct play *play, struct move move,
                    const struct problem *why, uint64_t applied);
#endif
