/* Has the store delete what has had its time, in slices small enough to hold up no save. */
#ifndef RR_EXPIRY_H
#define RR_EXPIRY_H

struct core;
struct job;
struct player;

void expiry_start(struct core *core);
/* The `done` of a job that adopts a guest's runs: the slices go on with those that it left. */
void expiry_adopted(struct core *core, struct job *job, struct player *player);
#endif
