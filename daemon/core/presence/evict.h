/* Giving up kept seats to make space. The address that keeps most loses one, not the newcomer: its
 * oldest, and a racer's last. */
#ifndef RR_EVICT_H
#define RR_EVICT_H
#include "protocol/base/base.h"

struct holder;
struct name;
struct player;

/* The holder's line has just dropped: keeps to its share, and to limits.kept_seats. */
void evict_surplus(struct holder *holder);

/* Each of the rest may free any room that has nobody connected, and is false if it finds no way. */

/* Makes space in the holder's share for one more bot. */
bool evict_for_bot(struct holder *holder);
/* Makes a room, within limits.rooms. NULL once refused. */
struct room *evict_make_room(struct player *player, const struct name *name);
/* Takes a step toward freeing a search table that is charged to the holder. */
bool evict_for_table(struct holder *holder);
#endif
