/* What `race now` adds to an open room: short races for a newcomer, before the daily set, and a bot
 * that sits down when nobody else comes. */
#ifndef RR_QUICK_H
#define RR_QUICK_H
#include "protocol/base/base.h"

struct room;

/* Sets the next race to that starter, counted from FIRST_STARTER; past the last, to the daily set.
 */
void quick_choose_starter(struct room *room, unsigned round);
/* Whether the room has a starter or a bot that only `race now` asks for. */
bool quick_has_shaped(const struct room *room);
/* Begins or ends the wait after which the bot sits down. For settle.c. */
void quick_consider(struct room *room);
#endif
