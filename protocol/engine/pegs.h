/* For families whose moves take the top piece of one peg to another. Private to this folder. */
#ifndef RR_PEGS_H
#define RR_PEGS_H
#include "protocol/engine/rules.h"

/* Whether the move names two different pegs of the board. */
bool pegs_named(const struct shape *shape, struct move move, struct problem *why);
/* Says that there is nothing to take, and returns false. */
bool pegs_refuse_empty(uint8_t peg, struct problem *why);

/* These fit the members of rules.h that have their names. A move is written AC. */
struct move pegs_hop_move(struct hop hop);
bool pegs_read_move(const struct shape *shape, const char *text, struct move *move);
void pegs_write_move(struct move move, char *out);
#endif
