#include "daemon/core/base/timer.h"

/* Joins two heaps: the root that is due later becomes the first child of the other. */
static struct timer *meld(struct timer *a, struct timer *b)
{
    if (a == NULL || b == NULL)
        return a != NULL ? a : b;
    struct timer *const parent = b->due < a->due ? b : a;
    struct timer *const child = parent == a ? b : a;
    child->next = parent->child;
    if (child->next != NULL)
        child->next->previous = child;
    child->previous = parent;
    parent->child = child;
    return parent;
}

static struct timer *take_first(struct timer **siblings)
{
    struct timer *const first = *siblings;
    if (first != NULL) {
        *siblings = first->next;
        first->next = first->previous = NULL;
    }
    return first;
}

/* Pairing off before melding the rest is what keeps the heap shallow. */
static struct timer *meld_siblings(struct timer *siblings)
{
    struct timer *pairs = NULL;
    while (siblings != NULL) {
        struct timer *const first = take_first(&siblings);
        struct timer *const pair = meld(first, take_first(&siblings));
        pair->next = pairs;
        pairs = pair;
    }
    struct timer *root = NULL;
    while (pairs != NULL)
        root = meld(root, take_first(&pairs));
    return root;
}

void timer_stop(struct timers *timers, struct timer *timer)
{
    if (timer->fire == NULL)
        return;
    struct timer *const orphans = meld_siblings(timer->child);
    if (timer == timers->first) {
        timers->first = NULL;
    } else if (timer == timers->firing) {
        timers->firing = timer->next;
    } else if (timer->previous->child == timer) {
        timer->previous->child = timer->next;
    } else {
        timer->previous->next = timer->next;
    }
    if (timer->next != NULL)
        timer->next->previous = timer->previous;
    timers->first = meld(timers->first, orphans);
    *timer = (struct timer){ 0 };
}

void timer_set(struct timers *timers, struct timer *timer, uint64_t due,
               void (*fire)(struct timer *timer))
{
    timer_stop(timers, timer);
    *timer = (struct timer){ .due = due, .fire = fire };
    timers->first = meld(timers->first, timer);
}

uint64_t timer_due(const struct timer *timer)
{
    return timer->fire != NULL ? timer->due : NEVER;
}

uint64_t timer_next_due(const struct timers *timers)
{
    return timers->first != NULL ? timers->first->due : NEVER;
}

void timer_collect_due(struct timers *timers, uint64_t now)
{
    struct timer *last = NULL;
    while (timers->first != NULL && timers->first->due <= now) {
        struct timer *const due = timers->first;
        timers->first = meld_siblings(due->child);
        due->child = NULL;
        due->previous = last;
        *(last != NULL ? &last->next : &timers->firing) = due;
        last = due;
    }
}

bool timer_fire_next(struct timers *timers)
{
    struct timer *const timer = timers->firing;
    if (timer == NULL)
        return false;
    void (*const fire)(struct timer *) = timer->fire;
    timer_stop(timers, timer);
    fire(timer);
    return true;
}

void timer_run_due(struct timers *timers, uint64_t now)
{
    timer_collect_due(timers, now);
    while (timer_fire_next(timers))
        continue;
}
