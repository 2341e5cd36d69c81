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
    uint8_t daily;   /* ORIGIN_DAILY: its kind */
    bool sized;      /* with a seed: the code named its size */
    bool dated;      /* ORIGIN_DAILY: the code named its day */
    bool sprint;     /* as in struct puzzle; ORIGIN_SEEDED or ORIGIN_DAILY */
    bool secret;     /* the seed was drawn ahead of its time, and code_text() leaves it out */
    uint8_t redraws; /* see search_redraw() */
    int32_t day;
    uint32_t distance;     /* ORIGIN_SCRAMBLED */
    char seed[SEED_SIZE];  /* ORIGIN_SEEDED and ORIGIN_SCRAMBLED: empty until one is drawn */
    struct position start; /* ORIGIN_POSITION only */
    struct position goal;
};

struct recipe recipe_daily(unsigned kind, int32_t day);
/* `level` is from 1 to family_levels(). */
struct recipe recipe_level(enum family family, uint8_t level);
/* Whether it takes a seed, and has none yet. */
bool recipe_lacks_seed(const struct recipe *recipe);
/* For another puzzle of the same sort. */
void recipe_forget_seed(struct recipe *recipe);
/* Gives a seeded recipe a short seed that is easy to type, made from random bits. */
void recipe_draw_seed(struct recipe *recipe, uint64_t random);
/* All that is known without a table: a start that has yet to be drawn is the classic one. */
struct setup recipe_setup(const struct recipe *recipe);
#endif
