/* tv: an activity that shows a live public race, else a recent replay, else the solver. It never
 * shows an open daily. */
#ifndef RR_TV_H
#define RR_TV_H
#include "protocol/base/base.h"

struct player;
struct race;

/* Ends whatever the player was doing, leaves their room, and closes the command. */
void tv_turn_on(struct player *player, bool all);
bool tv_is_on(const struct player *player);
/* A race observer: takes tv's viewers out of the room, and finds them something else. */
void tv_race_over(struct race *race);
#endif
