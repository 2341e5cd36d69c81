/* Moves from a player, alone or in a race: reading them, judging them, answering them. */
#ifndef RR_MOVES_H
#define RR_MOVES_H
#include "protocol/base/base.h"

struct player;
struct request;

/* Takes a line that names no command; false, having done nothing, if it is nothing like moves. */
bool moves_offer(struct request *request);
/* Whether the line reads as moves in the game in hand. */
bool moves_line_reads(const struct player *player, const char *line);
#endif
