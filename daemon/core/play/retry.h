/* Results that the store could not take are kept, at their address's charge, and offered again
 * until it can. */
#ifndef RR_RETRY_H
#define RR_RETRY_H
#include "protocol/base/base.h"

struct core;
struct holder;
struct job;

/* Takes a write. A full queue is a failure like any other, and its `done` then runs at once. */
void retry_submit(struct holder *holder, struct job *job);
/* For the `done` of a failed job of that size, to which nothing may point any more. Moves it and
 * all that it holds. False if there is no space. */
bool retry_keep(struct job *failed, size_t size);
/* Frees a job that has come back, or never went, and ends any charge for keeping it. */
void retry_free_job(struct job *job);
void retry_now(struct core *core);
void retry_free(struct core *core);
#endif
