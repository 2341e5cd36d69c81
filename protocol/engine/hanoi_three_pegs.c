/* Shortest routes on three pegs, between any two positions. */
#include "protocol/engine/hanoi.h"
#include "protocol/engine/route.h"

static uint8_t third_peg(uint8_t one, uint8_t other)
{
    return (uint8_t)(3 - one - other);
}

static uint64_t add_capped(uint64_t a, uint64_t b)
{
    return a > UINT64_MAX - b ? UINT64_MAX : a + b;
}

/* Stacks the smallest `discs` on `peg`. A disc that is elsewhere moves once, and the smaller ones
 * then follow it as a tower: 2^disc moves in all. Before that they must stand on the third peg. */
static struct plan gather(const struct position *position, uint8_t discs, uint8_t peg)
{
    uint8_t together = 1;
    while (together < discs && position->at[together] == position->at[0])
        together++;

    struct plan plan = { 0 };
    for (uint8_t disc = discs; disc-- > 0;) {
        const uint8_t from = position->at[disc];
        if (from == peg)
            continue;
        plan.length += UINT64_C(1) << disc;
        plan.first = (struct move){ from, peg };
        if (disc + 1 == together) {
            plan.tower = together;
            plan.tower_to = peg;
        }
        peg = third_peg(from, peg);
    }
    return plan;
}

/* Clears the way for `disc`, makes its move, and counts `rest` more. */
static struct plan shift(const struct position *position, uint8_t disc, uint8_t to, uint64_t rest)
{
    const uint8_t from = position->at[disc];
    struct plan plan = gather(position, disc, third_peg(from, to));
    if (plan.length == 0)
        plan.first = (struct move){ from, to };
    plan.length = add_capped(plan.length + 1, rest);
    return plan;
}

static struct plan plan_between(uint8_t size, const struct position *position,
                                const struct position *goal)
{
    while (size > 0 && position->at[size - 1] == goal->at[size - 1])
        size--;
    if (size == 0)
        return (struct plan){ 0 };

    /* The largest misplaced disc goes straight home, or by way of the spare peg while the smaller
     * ones cross over once. Only the second sum can pass 2^64 - 1, and then it loses. */
    const uint8_t disc = size - 1;
    const uint8_t from = position->at[disc];
    const uint8_t to = goal->at[disc];
    const uint8_t spare = third_peg(from, to);
    const struct plan once = shift(position, disc, to, gather(goal, disc, spare).length);
    const struct plan twice =
        shift(position, disc, spare, (UINT64_C(1) << disc) + gather(goal, disc, from).length);
    return twice.length < once.length ? twice : once;
}

struct plan three_pegs_plan(const struct puzzle *puzzle, const struct position *position)
{
    const uint8_t size = puzzle->shape.size;
    if (!puzzle->any_goal)
        return plan_between(size, position, &puzzle->goal);
    const struct plan last = gather(position, size, 2);
    const struct plan middle = gather(position, size, 1);
    return middle.length < last.length ? middle : last;
}

/* While a tower is shifted, the move's number in binary ends in as many zeros as the disc's number,
 * and each disc circles the pegs the opposite way to the next. The route's pattern is how many pegs
 * onward the even and the odd discs go. */
static bool begin_tower(struct route *route)
{
    const struct plan plan = three_pegs_plan(route->puzzle, &route->position);
    if (plan.tower == 0)
        return false;
    const uint8_t turn = (uint8_t)((plan.tower_to + 3 - route->position.at[0]) % 3);
    route->pattern[(plan.tower - 1) % 2] = turn;
    route->pattern[plan.tower % 2] = (uint8_t)(3 - turn);
    route->made = 0;
    route->total = frame_stewart(plan.tower, 3);
    return true;
}

static size_t read_tower(struct route *route, struct hop *restrict hops, size_t most)
{
    static const uint8_t round_the_pegs[] = { 0, 1, 2, 0, 1 };
    const uint64_t made = route->made;
    const size_t count = route->total - made < most ? (size_t)(route->total - made) : most;
    for (size_t i = 0; i < count; i++) {
        const uint8_t disc = (uint8_t)__builtin_ctzll(made + i + 1);
        const uint8_t from = route->position.at[disc];
        const uint8_t to = round_the_pegs[from + route->pattern[disc % 2]];
        route->position.at[disc] = to;
        hops[i] = (struct hop){ disc, from, to };
    }
    route->made += count;
    return count;
}

size_t three_pegs_stride(struct route *route, struct hop *hops, size_t most)
{
    return route->made < route->total || begin_tower(route) ? read_tower(route, hops, most) : 0;
}

/* Each 1 in a distance's binary form is a misplaced disc, which has two pegs to be on. So a leading
 * 1 at place k adds the 3^k - 1 shorter distances' positions and doubles those of its lower bits,
 * the goal among them. */
struct tally three_pegs_within(uint64_t distance)
{
    const struct tally one = { 0, 1 };
    struct tally count = { 0, 0 };
    for (struct tally power = one; distance > 0; distance >>= 1, power = tally_times(power, 3))
        if (distance & 1)
            count = tally_plus(tally_plus(power, one), tally_times(count, 2));
    return count;
}
