/* The sprint as a kind of race: each racer goes through the same puzzles at their own pace. Alone
 * too, in a room that nobody else can find. */
#ifndef RR_SPRINTING_H
#define RR_SPRINTING_H
#include "daemon/core/race/race.h"

extern const struct race_kind sprinting_kind;

/* Takes a move that sprint_judge() has judged, or a skip, and tells the room. The puzzle must be
 * open. After a clear or a slip, sprinting_go_on() must follow. False when memory runs out. */
bool sprinting_step(struct racer *racer, struct step step);
/* Opens the next puzzle after a clear, or locks the board after a slip. */
void sprinting_go_on(struct racer *racer);
/* Answers `skip`. */
void sprinting_skip(struct racer *racer);
#endif
