/* A room as it is stored. snapshot.c brings it back. */
#ifndef RR_SAVING_H
#define RR_SAVING_H
#include "protocol/base/base.h"

struct room;
struct saved_room;

/* These fill in a zeroed `saved`, which saving_release() must free either way. False when memory
 * runs out. The first is for a stop, and has the running race. */
bool saving_whole(struct saved_room *saved, const struct room *room);
/* What a crash should leave of a room with a cup: no race, and seats only while the cup holds it.
 */
bool saving_checkpoint(struct saved_room *saved, const struct room *room);
void saving_release(struct saved_room *saved);
#endif
