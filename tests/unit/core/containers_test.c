#include "daemon/core/base/index.h"
#include "daemon/core/base/timer.h"
#include "tests/unit/core/harness.h"

enum { ITEMS = 200, ROUNDS = 5000, SPREAD = 300 };

static struct timers timers;
static struct timer items[ITEMS];
static uint64_t due[ITEMS]; /* the model; NEVER while stopped */
static uint64_t now, last_fired;

static void on_fire(struct timer *timer)
{
    const size_t other = world_random(world) % ITEMS;
    ck_assert(due[timer - items] <= now && due[timer - items] >= last_fired);
    last_fired = due[timer - items];
    due[timer - items] = NEVER;
    timer_stop(&timers, &items[other]);
    due[other] = NEVER;
}

CORE_TEST(timers_fire_in_order_whatever_is_set_moved_or_stopped)
{
    for (size_t i = 0; i < ITEMS; i++)
        due[i] = NEVER;
    for (unsigned round = 0; round < ROUNDS; round++) {
        const size_t item = world_random(world) % ITEMS;
        due[item] = now + world_random(world) % SPREAD;
        timer_set(&timers, &items[item], due[item], on_fire);
        if (round % 8 == 0)
            timer_run_due(&timers, now += world_random(world) % 16);
        uint64_t least = NEVER;
        for (size_t i = 0; i < ITEMS; i++)
            least = due[i] < least ? due[i] : least;
        ck_assert(timer_next_due(&timers) == least && (round % 8 != 0 || least > now));
    }
}

CORE_TEST(an_index_finds_what_it_holds_as_it_grows)
{
    static struct index_entry entries[ITEMS];
    static size_t keys[ITEMS];
    struct index index;
    ck_assert(index_init(&index, (const unsigned char[INDEX_SECRET_BYTES]){ 1 }));
    for (size_t i = 0; i < ITEMS; i++) {
        keys[i] = i;
        index_add(&index, &entries[i], &keys[i], sizeof keys[i]);
    }
    for (size_t i = 0; i < ITEMS; i += 2)
        index_remove(&index, &entries[i]);
    for (size_t i = 0; i < ITEMS; i++)
        ck_assert_ptr_eq(index_find(&index, &i, sizeof i), i % 2 != 0 ? &entries[i] : NULL);
    index_free(&index);
}
