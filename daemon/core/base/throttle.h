/* Limits how often something may happen, such as a wrong guess. Events are counted by subject (an
 * address or a name) in a window of time that opens at the subject's first event. */
#ifndef RR_THROTTLE_H
#define RR_THROTTLE_H
#include "daemon/core/base/index.h"

#include <sys/queue.h>

struct core;

enum { THROTTLE_SUBJECTS = 50000 }; /* beyond it the oldest is forgotten */

struct throttle {
    uint64_t window_ms;
    struct index by_subject;
    TAILQ_HEAD(, throttle_counter) counters; /* oldest first */
};

/* False when memory runs out. */
bool throttle_init(struct throttle *throttle, const struct core *core, uint32_t window_seconds);
/* Accepts one that is all zeros. */
void throttle_free(struct throttle *throttle);
void throttle_count(struct throttle *throttle, uint64_t now, const void *subject, size_t length,
                    uint64_t amount);
void throttle_clear(struct throttle *throttle, const void *subject, size_t length);
/* Seconds until a subject that has reached `limit` may go on; 0 if it has not. */
uint64_t throttle_wait(const struct throttle *throttle, uint64_t now, const void *subject,
                       size_t length, uint64_t limit);
#endif
