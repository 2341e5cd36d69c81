/* Deleting an account, which the store does a slice at a time. */
#ifndef RR_DELETION_H
#define RR_DELETION_H
#include "protocol/base/base.h"

struct account_job;
struct core;
struct player;

/* The job for the next slice: a copy of the `size` bytes of one that is back with more to do. NULL
 * when memory runs out. */
void *deletion_next(const struct account_job *done, size_t size);
/* The last slice is committed. Forgets the account, and dismisses whoever is logged in to it,
 * unless that is `asker`, who may be NULL. */
void deletion_finish(struct core *core, const struct account_job *done, const struct player *asker);
#endif
