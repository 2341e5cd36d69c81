/* How a contest came out, in text mode and on the full screen. Each function appends sentences,
 * unwrapped, or nothing if there is nothing to tell. */
#ifndef RR_VERDICT_H
#define RR_VERDICT_H
#include "daemon/core/view/view.h"

/* For one who has just solved a puzzle alone: how they did against its ghosts. */
void verdict_on_ghosts(struct buffer *out, const struct player *player);
/* For one whose room has just ended the daily set: its winner and the score. */
void verdict_on_set(struct buffer *out, const struct player *player);
#endif
