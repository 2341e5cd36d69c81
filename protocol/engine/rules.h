/* What a puzzle family gives the engine. Private to this folder; puzzle.h states each contract. */
#ifndef RR_RULES_H
#define RR_RULES_H
#include "protocol/engine/puzzle.h"

struct rules {
    const char *name;
    struct shape usual;
    bool pegs_vary;
    unsigned levels;
    struct setup (*classic)(const struct shape *);
    char first_place; /* how a position spells place 0 */
    bool (*allows)(const struct shape *, const struct position *, struct move, struct problem *);
    uint8_t (*piece)(const struct shape *, const struct position *, struct move);
    void (*apply)(const struct shape *, struct position *, struct move);
    size_t (*choices)(const struct shape *, const struct position *, struct move *);
    uint64_t (*distance)(const struct puzzle *, const struct position *);
    bool (*next)(const struct puzzle *, const struct position *, struct move *);
    bool (*formula)(const struct puzzle *, uint64_t *);
    void (*write_move)(struct move, char *);
    bool (*read_move)(const struct shape *, const char *, struct move *);
};

/* Fills in `why`, if there is one, and returns false. */
static inline bool refuse(struct problem *why, struct problem problem)
{
    if (why != NULL)
        *why = problem;
    return false;
}
#endif
