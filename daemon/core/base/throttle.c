#include "daemon/core/base/throttle.h"

#include "daemon/core/base/env.h"
#include "daemon/core/base/state.h"

#include <stdlib.h>
#include <string.h>

struct tally {
    struct index_entry entry;
    TAILQ_ENTRY(tally) link;
    uint64_t until;
    uint32_t count;
    char subject[];
};

bool throttle_init(struct throttle *throttle, const struct core *core, uint32_t window_seconds)
{
    throttle->window_ms = (uint64_t)window_seconds * SECOND_MS;
    TAILQ_INIT(&throttle->tallies);
    return env_index_init(core, &throttle->by_subject);
}

/* Forgets those whose window has closed by `now`, and the oldest beyond `most`. */
static void forget(struct throttle *throttle, uint64_t now, size_t most)
{
    struct tally *tally = TAILQ_FIRST(&throttle->tallies);
    while (tally != NULL && (tally->until <= now || throttle->by_subject.count > most)) {
        struct tally *const next = TAILQ_NEXT(tally, link);
        TAILQ_REMOVE(&throttle->tallies, tally, link);
        index_remove(&throttle->by_subject, &tally->entry);
        free(tally);
        tally = next;
    }
}

void throttle_free(struct throttle *throttle)
{
    forget(throttle, NEVER, 0);
    index_free(&throttle->by_subject);
}

static struct tally *find(const struct throttle *throttle, const void *subject, size_t length)
{
    struct index_entry *const entry = index_find(&throttle->by_subject, subject, length);
    return entry != NULL ? CONTAINER_OF(entry, struct tally, entry) : NULL;
}

void throttle_count(struct throttle *throttle, uint64_t now, const void *subject, size_t length)
{
    forget(throttle, now, THROTTLE_SUBJECTS);
    struct tally *tally = find(throttle, subject, length);
    if (tally == NULL) {
        if ((tally = calloc(1, sizeof *tally + length)) == NULL)
            return;
        tally->until = now + throttle->window_ms;
        memcpy(tally->subject, subject, length);
        index_add(&throttle->by_subject, &tally->entry, tally->subject, length);
        TAILQ_INSERT_TAIL(&throttle->tallies, tally, link);
    }
    tally->count++;
}

uint64_t throttle_wait(const struct throttle *throttle, uint64_t now, const void *subject,
                       size_t length, uint32_t limit)
{
    const struct tally *const tally = find(throttle, subject, length);
    if (tally == NULL || tally->until <= now || tally->count < limit)
        return 0;
    return (tally->until - now + SECOND_MS - 1) / SECOND_MS;
}

void throttle_clear(struct throttle *throttle, const void *subject, size_t length)
{
    struct tally *const tally = find(throttle, subject, length);
    if (tally != NULL)
        tally->count = 0;
}
