/* Ghosts: stored runs raced as if their players were here. They show how far they have come, never
 * their moves, so racing one assists nobody. The functions after ghosts_add() accept NULL. */
#ifndef RR_GHOSTS_H
#define RR_GHOSTS_H
#include "protocol/base/base.h"

struct core;
struct ghosts;
struct lane_view;
struct player;
struct puzzle;
struct room;
struct run;
struct sprint_score;

/* With space for `most`. Their events go to the room, or if that is NULL to the player. Borrows the
 * puzzle. NULL when memory runs out. */
struct ghosts *ghosts_new(struct core *core, const struct puzzle *puzzle, size_t most,
                          struct room *room, struct player *player);
/* Copies the run's steps. Without memory for them, adds nothing. */
void ghosts_add(struct ghosts *ghosts, const struct run *run);
void ghosts_free(struct ghosts *ghosts);

/* Runs them from the start, as if they had set out at `began`. */
void ghosts_start(struct ghosts *ghosts, uint64_t began);
/* They stand still in a room with nobody to see them. This has them catch up. */
void ghosts_wake(struct ghosts *ghosts);
/* Puts them all at the goal, without telling anybody. */
void ghosts_finish(struct ghosts *ghosts);

size_t ghosts_count(const struct ghosts *ghosts);
/* How many took longer than that. */
unsigned ghosts_slower(const struct ghosts *ghosts, uint64_t ms);
/* In a sprint, how many that score is ahead of. */
unsigned ghosts_behind(const struct ghosts *ghosts, const struct sprint_score *score);
/* Writes at most MAX_GHOSTS lanes, and returns how many. */
size_t ghosts_lanes(const struct ghosts *ghosts, struct lane_view *lanes);
#endif
