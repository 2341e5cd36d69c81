#include "protocol/engine/bands.h"
#include "protocol/engine/search.h"

/* A count of positions. There are 3^64 of them, and C has no integer for that everywhere. */
struct tally {
    uint64_t high;
    uint64_t low;
};

struct histogram {
    const struct shape *shape;
    const struct search_table *table;
    uint64_t farthest;
};

static struct tally plus(struct tally a, struct tally b)
{
    const uint64_t low = a.low + b.low;
    return (struct tally){ a.high + b.high + (low < a.low), low };
}

static struct tally times(struct tally a, unsigned factor)
{
    struct tally product = { 0, 0 };
    while (factor-- > 0)
        product = plus(product, a);
    return product;
}

static bool less(struct tally a, struct tally b)
{
    return a.high != b.high ? a.high < b.high : a.low < b.low;
}

/* Each 1 in a distance's binary form is a misplaced disc, which has two pegs to be on. So a leading
 * 1 at place k adds the 3^k - 1 shorter distances' positions and doubles those of its lower bits,
 * the goal among them. */
static struct tally three_pegs_within(uint64_t distance)
{
    const struct tally one = { 0, 1 };
    struct tally count = { 0, 0 };
    for (struct tally power = one; distance > 0; distance >>= 1, power = times(power, 3))
        if (distance & 1)
            count = plus(plus(power, one), times(count, 2));
    return count;
}

/* How many positions lie at 1 to `distance`. */
static struct tally within(const struct histogram *histogram, uint64_t distance)
{
    if (histogram->shape->family == FAMILY_RINGS)
        return (struct tally){ 0, distance };
    if (histogram->shape->pegs == 3)
        return three_pegs_within(distance);
    return (struct tally){ 0, search_within(histogram->table, (uint32_t)distance) };
}

/* The distance with most nearly so many quarters of all positions within it; the greater of two. */
static uint64_t quartile(const struct histogram *histogram, unsigned quarters)
{
    const struct tally wanted = times(within(histogram, histogram->farthest), quarters);
    uint64_t short_of = 0;
    uint64_t enough = histogram->farthest;
    while (enough - short_of > 1) {
        const uint64_t middle = short_of + (enough - short_of) / 2;
        if (less(times(within(histogram, middle), 4), wanted))
            short_of = middle;
        else
            enough = middle;
    }
    const struct tally both = plus(within(histogram, short_of), within(histogram, enough));
    return less(wanted, times(both, 2)) ? short_of : enough;
}

struct distances band_range(const struct shape *shape, const struct search_table *table,
                            enum band band)
{
    const struct histogram histogram = { shape, table,
                                         shape->pegs > 3
                                             ? search_farthest(table)
                                             : UINT64_MAX >> (PUZZLE_MAX_SIZE - shape->size) };
    struct distances range = { 0, 0 };
    for (unsigned quarters = BAND_EASY; quarters <= band; quarters++) {
        /* Every band keeps a distance of its own, however few there are. */
        const uint64_t limit = histogram.farthest - (BAND_EXPERT - quarters);
        const uint64_t cut = quartile(&histogram, quarters);
        range.least = range.most + 1;
        range.most = cut < range.least ? range.least : cut > limit ? limit : cut;
    }
    return range;
}
