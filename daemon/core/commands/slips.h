/* `review` and `retry` for a sprint: listing its slips, and trying their puzzles again. */
#ifndef RR_SLIPS_H
#define RR_SLIPS_H
#include "protocol/base/base.h"

struct player;
struct puzzle;
struct request;
struct run;

/* Answers whichever of the two is in hand. For `retry`, the words left may be a puzzle's number. */
void slips_answer(struct request *request, const struct run *run, const struct puzzle *sprint);
/* Whether the player is trying a sprint's puzzles again; and the same answer for that sprint. */
bool slips_are_in_hand(const struct player *player);
void slips_answer_again(struct request *request);
#endif
