#include "daemon/core/base/throttle.h"

#include "daemon/core/base/env.h"
#include "daemon/core/base/state.h"

#include <stdlib.h>
#include <string.h>

struct throttle_counter {
    struct index_entry entry;
    TAILQ_ENTRY(throttle_counter) link;
    uint64_t until;
    uint64_t count;
    char subject[];
};

bool throttle_init(struct throttle *throttle, const struct core *core, uint32_t window_seconds)
{
    throttle->window_ms = (uint64_t)window_seconds * SECOND_MS;
    TAILQ_INIT(&throttle->counters);
    return env_index_init(core, &throttle->by_subject);
}

/* Forgets those whose window has closed by `now`, and the oldest beyond `most`. */
static void forget(struct throttle *throttle, uint64_t now, size_t most)
{
    struct throttle_counter *counter = TAILQ_FIRST(&throttle->counters);
    while (counter != NULL && (counter->until <= now || throttle->by_subject.count > most)) {
        struct throttle_counter *const next = TAILQ_NEXT(counter, link);
        TAILQ_REMOVE(&throttle->counters, counter, link);
        index_remove(&throttle->by_subject, &counter->entry);
        free(counter);
        counter = next;
    }
}

void throttle_free(struct throttle *throttle)
{
    forget(throttle, NEVER, 0);
    index_free(&throttle->by_subject);
}

static struct throttle_counter *find(const struct throttle *throttle, const void *subject,
                                     size_t length)
{
    struct index_entry *const entry = index_find(&throttle->by_subject, subject, length);
    return entry != NULL ? CONTAINER_OF(entry, struct throttle_counter, entry) : NULL;
}

void throttle_count(struct throttle *throttle, uint64_t now, const void *subject, size_t length,
                    uint64_t amount)
{
    forget(throttle, now, THROTTLE_SUBJECTS);
    struct throttle_counter *counter = find(throttle, subject, length);
    if (counter == NULL) {
        if ((counter = calloc(1, sizeof *counter + length)) == NULL)
            return;
        counter->until = now + throttle->window_ms;
        memcpy(counter->subject, subject, length);
        index_add(&throttle->by_subject, &counter->entry, counter->subject, length);
        TAILQ_INSERT_TAIL(&throttle->counters, counter, link);
    }
    counter->count += amount;
}

uint64_t throttle_wait(const struct throttle *throttle, uint64_t now, const void *subject,
                       size_t length, uint64_t limit)
{
    const struct throttle_counter *const counter = find(throttle, subject, length);
    if (counter == NULL || counter->until <= now || counter->count < limit)
        return 0;
    return (counter->until - now + SECOND_MS - 1) / SECOND_MS;
}

void throttle_clear(struct throttle *throttle, const void *subject, size_t length)
{
    struct throttle_counter *const counter = find(throttle, subject, length);
    if (counter != NULL)
        counter->count = 0;
}
