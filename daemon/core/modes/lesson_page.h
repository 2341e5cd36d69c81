/* What a lesson is made of. */
#ifndef RR_LESSON_PAGE_H
#define RR_LESSON_PAGE_H
#include "protocol/engine/position.h"

struct player;

enum { PAGE_NUMBERS = 4 };

/* A number in a page's words, as {key}. Each is worked out from the minimum of a puzzle, so that no
 * lesson can disagree with the engine. */
struct page_number {
    const char *key;
    const char *code;
    uint64_t (*derive)(uint64_t minimum); /* NULL for the minimum itself */
};

/* A page has a puzzle, or a question, or neither. */
struct lesson_page {
    const char *text;
    void (*figure)(struct player *player); /* follows the text; may be NULL */
    bool live;                             /* the figure is drawn again after every move */
    const char *puzzle;
    const char *question; /* its answer is the first of `numbers` */
    bool guess;           /* any answer will do */
    const char *moral;    /* said once it is solved or answered */
    struct page_number numbers[PAGE_NUMBERS];
};

struct chapter {
    const char *name;
    const char *title;
    const struct lesson_page *pages;
    size_t page_count;
};

/* A `derive`: how many positions lie along a route of so many moves. */
uint64_t lesson_page_plus_one(uint64_t minimum);
/* A figure: the minimums of the family's classic puzzle, from one piece to `pieces`, as {series}
 * in the words, where {n} is `pieces`. None of them may need a search table. */
void lesson_page_series(struct player *player, enum family family, unsigned pieces,
                        const char *words);
#endif
