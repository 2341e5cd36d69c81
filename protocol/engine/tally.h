/* A count of positions. There can be 3^64 of them, and C has no integer for that everywhere. */
#ifndef RR_TALLY_H
#define RR_TALLY_H
#include "protocol/base/base.h"

struct tally {
    uint64_t high;
    uint64_t low;
};

static inline struct tally tally_plus(struct tally a, struct tally b)
{
    const uint64_t low = a.low + b.low;
    return (struct tally){ a.high + b.high + (low < a.low), low };
}

static inline struct tally tally_times(struct tally a, unsigned factor)
{
    struct tally product = { 0, 0 };
    while (factor-- > 0)
        product = tally_plus(product, a);
    return product;
}

static inline bool tally_less(struct tally a, struct tally b)
{
    return a.high != b.high ? a.high < b.high : a.low < b.low;
}
#endif
