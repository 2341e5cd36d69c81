/* `cup`. */
#ifndef RR_CUPS_H
#define RR_CUPS_H
#include "protocol/base/base.h"

struct player;

/* For what a host may not change while a cup holds the room. True once refused. */
bool cups_refuse(struct player *player);
/* Whoever enters an empty room is its host, and must not end Friday's cup or start it early. For a
 * room with a cup; true once refused. */
bool cups_refuse_passer_by(struct player *host, bool starts);
#endif
