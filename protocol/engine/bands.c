#include "protocol/engine/bands.h"
#include "protocol/engine/families.h"
#include "protocol/engine/search_table.h"

struct histogram {
    const struct rules *rules;
    const struct search_table *table; /* NULL where the rules can count */
    uint64_t farthest;
};

/* How many positions lie at 1 to `distance`. */
static struct tally within(const struct histogram *histogram, uint64_t distance)
{
    if (histogram->table == NULL)
        return histogram->rules->within(distance);
    return (struct tally){ 0, histogram->table->within[distance] };
}

/* The distance with most nearly so many quarters of all positions within it; the greater of two. */
static uint64_t quartile(const struct histogram *histogram, unsigned quarters)
{
    const struct tally wanted = tally_times(within(histogram, histogram->farthest), quarters);
    uint64_t short_of = 0;
    uint64_t enough = histogram->farthest;
    while (enough - short_of > 1) {
        const uint64_t middle = short_of + (enough - short_of) / 2;
        if (tally_less(tally_times(within(histogram, middle), 4), wanted))
            short_of = middle;
        else
            enough = middle;
    }
    const struct tally both = tally_plus(within(histogram, short_of), within(histogram, enough));
    return tally_less(wanted, tally_times(both, 2)) ? short_of : enough;
}

struct distances band_range(const struct shape *shape, const struct search_table *table,
                            enum band band)
{
    const struct rules *const rules = families[shape->family];
    const struct histogram histogram =
        rules->space->needs_table(shape)
            ? (struct histogram){ rules, table, table->farthest }
            : (struct histogram){ rules, NULL, rules->farthest(shape) };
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
