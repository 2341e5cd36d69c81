/* The operator's orders about what is stored. See order.h. */
#ifndef RR_OPERATOR_KEEPING_H
#define RR_OPERATOR_KEEPING_H
#include "daemon/core/operator/order.h"

/* Takes a run off every board and list; the player's next best takes its place. */
void keeping_strike(struct core *core, uint64_t run, struct answer answer);
/* Writes a whole copy of the database, owner-only, to a file that must not exist yet. The copy
 * holds every result acknowledged before the call, and holds up neither saves nor reads. */
void keeping_back_up(struct core *core, const char *path, struct answer answer);
#endif
