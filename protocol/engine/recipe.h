/* A recipe is what a code says. Making its puzzle may first need a search table. */
#ifndef RR_RECIPE_H
#define RR_RECIPE_H
#include "protocol/engine/daily.h"
#include "protocol/engine/puzzle.h"

enum { SEED_SIZE = 33 };

struct recipe {
    struct shape shape;
    enum origin origin;
    enum band band;
    uint8_t level;
    uint8_t daily; /* ORIGIN_DAILY: its kind */
    bool sized;    /* ORIGIN_SEEDED: the code named its size */
    bool dated;    /* ORIGIN_DAILY: the code named its day */
    int32_t day;
    char seed[SEED_SIZE];  /* ORIGIN_SEEDED: empty until one is drawn */
    struct position start; /* ORIGIN_POSITION only */
    struct position goal;
};

struct recipe recipe_daily(unsigned kind, int32_t day);
/* `level` is from 1 to family_levels(). */
struct recipe recipe_level(enum family family, uint8_t level);
/* Gives a seeded recipe a short seed that is easy to type, made from random bits. */
void recipe_draw_seed(struct recipe *recipe, uint64_t random);
/* All that is known without a table: a start that has yet to be drawn is the classic one. */
struct setup recipe_setup(const struct recipe *recipe);
#endif
