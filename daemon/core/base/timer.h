/* Deadlines on the core's clock, in a pairing heap, so that setting one never allocates. */
#ifndef RR_TIMER_H
#define RR_TIMER_H
#include "protocol/base/base.h"

#define NEVER UINT64_MAX
enum { SECOND_MS = 1000 };

/* Lives inside its owner, which `fire` finds with CONTAINER_OF. All zeros is a stopped timer. */
struct timer {
    uint64_t due;
    void (*fire)(struct timer *timer); /* NULL while stopped */
    struct timer *child;
    struct timer *next;
    struct timer *previous; /* the parent, for a first child */
};

struct timers {
    struct timer *first;
    struct timer *firing; /* due in this tick, and not yet fired */
};

/* Starts or moves the timer. If a firing timer sets one that is already due, that one waits for the
 * next tick. */
void timer_set(struct timers *timers, struct timer *timer, uint64_t due,
               void (*fire)(struct timer *timer));
/* Does nothing to a stopped timer. */
void timer_stop(struct timers *timers, struct timer *timer);
/* NEVER while stopped. */
uint64_t timer_due(const struct timer *timer);
uint64_t timer_next_due(const struct timers *timers);
/* Fires what is due, earliest first. */
void timer_run_due(struct timers *timers, uint64_t now);
/* The same in steps, for a caller with work to do after each timer: collect what is due, then fire
 * until that returns false. */
void timer_collect_due(struct timers *timers, uint64_t now);
bool timer_fire_next(struct timers *timers);
#endif
