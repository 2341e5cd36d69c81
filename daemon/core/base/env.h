/* The core's only ways to the outside: randomness, the log, and the job queues. */
#ifndef RR_ENV_H
#define RR_ENV_H
#include "daemon/core/base/outside.h"

struct core;
struct holder;
struct index;

void env_random(const struct core *core, void *bytes, size_t count);
/* Uniform below `bound`. */
uint64_t env_draw(const struct core *core, uint64_t bound);
void env_log(const struct core *core, enum log_level level, const char *event,
             struct fields fields);
/* Calls index_init() with a random secret. False when memory runs out. */
bool env_index_init(const struct core *core, struct index *index);
/* Queues the job at the holder's charge. False, leaving the job to the caller, if the queue or the
 * holder's share of it is full. */
bool env_offer(struct holder *holder, struct job *job);
/* The same, but it accepts NULL, and frees a job that it cannot queue. */
bool env_submit(struct holder *holder, struct job *job);
/* The job has come back, and is no longer charged for. */
void env_take_back(const struct job *job);
/* Seconds since 1970. */
int64_t env_wall_seconds(const struct core *core);
#endif
