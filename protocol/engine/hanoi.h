/* What the Tower of Hanoi's files share. */
#ifndef RR_HANOI_H
#define RR_HANOI_H
#include "protocol/engine/search.h"
#include "protocol/engine/tally.h"

enum { HANOI_USUAL_DISCS = 7 };

struct route;

extern const struct notation hanoi_notation;
extern const struct space hanoi_space;

struct plan {
    uint64_t length;
    struct move first; /* meaningless when the length is 0, like what follows */
    uint8_t tower;     /* three pegs: the route begins by shifting so many of the smallest discs, */
    uint8_t tower_to;  /* which stand together, to this peg */
};

/* A shortest route on three pegs, in time linear in the discs. */
struct plan three_pegs_plan(const struct puzzle *puzzle, const struct position *position);
/* The `stride` and the `within` of rules.h. */
size_t three_pegs_stride(struct route *route, struct hop *hops, size_t most);
struct tally three_pegs_within(uint64_t distance);
/* A correct route on four pegs or more. From a tower it is Frame-Stewart's. */
struct plan many_pegs_plan(const struct puzzle *puzzle, const struct position *position);

/* The moves that Frame and Stewart's method needs for a tower: 2^discs - 1 on three pegs. */
uint64_t frame_stewart(unsigned discs, unsigned pegs);

/* The most discs that can be searched on so many pegs. */
static inline uint8_t search_max_size(uint8_t pegs)
{
    return search_most_pieces(&(struct shape){ .family = FAMILY_HANOI, .pegs = pegs });
}
#endif
