/* The store's upkeep: has it delete what has expired, in slices small enough to hold up no save. */
#ifndef RR_EXPIRY_H
#define RR_EXPIRY_H

struct core;
struct job;
struct player;

void expiry_start(struct core *core);
/* The `done` of a job that adopts a guest's runs. If there were too many for one job, the slices
 * adopt the rest. */
void expiry_adopted(struct core *core, struct job *job, struct player *player);
/* Something has left work for it. */
void expiry_hurry(struct core *core);
#endif
