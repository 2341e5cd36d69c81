/* What a puzzle family gives the engine: one `struct rules`, listed in families.def. Private to
 * this folder. Where a member has a namesake in puzzle.h or family.h, that states its contract.
 * Every member is required unless it says otherwise.
 *
 * A family's files lie below the table, so they call only the helpers: position.h, places.h,
 * pegs.h, stacks.h, stream.h, tally.h and search_table.h. */
#ifndef RR_RULES_H
#define RR_RULES_H
#include "protocol/engine/puzzle.h"
#include "protocol/engine/stream.h"
#include "protocol/engine/tally.h"

struct route;

/* How boards, positions and moves are written, in codes and on the wire. */
struct notation {
    /* What may begin a typed code, in small letters, up to a NULL. The longest is taken. */
    const char *const *words;

    /* A variant is the number that clings to the name, as the 4 of hanoi4 does. The reader gives
     * that board at its usual size. Both are NULL for a family with one board. */
    uint32_t (*variant)(const struct shape *);
    bool (*read_variant)(uint32_t, struct shape *, struct problem *);
    /* Optional: the refusal of a code that ends after its variant, {n}. */
    const char *bare_variant;
    /* Sets the size, if the board can take so many pieces. */
    bool (*resize)(struct shape *, size_t, struct problem *);

    /* How many pieces a position's text lists. Its letters are capitals. */
    size_t (*count_pieces)(const char *);
    bool (*read_position)(const struct shape *, const char *, struct position *, struct problem *);
    void (*write_position)(const struct shape *, const struct position *, char *);
    /* The refusal of a start with no goal; NULL if that means the classic goal. */
    const char *no_goal;

    bool (*read_move)(const struct shape *, const char *, struct move *);
    void (*write_move)(struct move, char *);
};

/* How the search numbers a board's positions. */
struct space {
    /* Whether play needs a table, for want of a formula. Distances must then be below 255. */
    bool (*needs_table)(const struct shape *);
    /* Every index is below this; some may go unused. Past 2^32 it need not be exact. */
    uint64_t (*count)(const struct shape *);
    uint32_t (*index)(const struct shape *, const struct position *);
    struct position (*position)(const struct shape *, uint32_t index);
    /* Renames the position's pegs or pieces, in a way that depends on the goal alone and keeps
     * all distances. Goals that come out the same share a table. Optional. */
    void (*rename)(const struct shape *, struct position *, const struct position *goal);
    /* An optional pair, for speed: lists the indexes one move away without making the moves.
     * `guide` is what the first prepared: one block from malloc(), or NULL for want of memory. */
    void *(*prepare)(const struct shape *);
    size_t (*neighbours)(const void *guide, uint32_t index, uint32_t *);
};

struct rules {
    const char *name;
    struct shape usual;
    bool pegs_vary;
    const struct notation *notation;
    const struct space *space;

    /* Moves. */
    bool (*allows)(const struct shape *, const struct position *, struct move, struct problem *);
    struct hop (*hop)(const struct shape *, const struct position *, struct move);
    void (*apply)(const struct shape *, struct position *, struct move);
    size_t (*choices)(const struct shape *, const struct position *, struct move *);
    struct move (*hop_move)(struct hop);

    /* Solving. A board that needs a table has one, unless the family `estimates`: then these also
     * work without, by upper bounds, and `resize` may allow boards too large to search. */
    bool estimates;
    uint64_t (*distance)(const struct puzzle *, const struct position *);
    bool (*next)(const struct puzzle *, const struct position *, struct move *);
    bool (*formula)(const struct puzzle *, uint64_t *); /* optional */
    /* Optional: advances a route by as many hops as come cheaply, perhaps none. */
    size_t (*stride)(struct route *, struct hop *, size_t most);

    /* Making puzzles. People share codes, so these may never change their results. */
    struct setup (*classic)(const struct shape *);
    /* Two positions as far apart as any. Optional where the classic ones are. A board that needs a
     * table goes by its classic goal. */
    struct setup (*longest)(const struct shape *);
    /* Any position, each as likely as the next. */
    struct position (*draw)(const struct shape *, struct stream *);
    unsigned levels;
    /* Optional without levels. `campaign` makes them all at once, so none may need a table. */
    struct setup (*level)(unsigned from_1);
    bool levels_have_bands;
    /* The greatest distance from the classic goal, and for the bands of a board that needs no
     * table, how many positions lie at 1 to `distance`. Optional if every board needs one. */
    uint64_t (*farthest)(const struct shape *);
    struct tally (*within)(uint64_t distance);
};

/* Fills in `why`, if there is one, and returns false. */
static inline bool refuse(struct problem *why, struct problem problem)
{
    if (why != NULL)
        *why = problem;
    return false;
}
#endif
