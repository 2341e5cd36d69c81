/* What the lessons say and ask. */
#ifndef RR_COURSE_H
#define RR_COURSE_H
#include "protocol/base/base.h"

struct player;

enum { PAGE_NUMBERS = 4 };

/* A number in a page's words, as {key}. None is written down: each is a puzzle's minimum. */
struct number {
    const char *key;
    const char *code;
    uint64_t (*derive)(uint64_t minimum); /* NULL for the minimum itself */
};

/* Has a puzzle or a question, or now and then neither. */
struct lesson_page {
    const char *text;
    void (*figure)(struct player *player); /* follows the text; may be NULL */
    bool live;                             /* the figure is drawn again after every move */
    const char *puzzle;
    const char *question; /* its answer is the first of `numbers` */
    bool guess;           /* any answer will do */
    const char *moral;    /* said once it is solved or answered */
    struct number numbers[PAGE_NUMBERS];
};

struct chapter {
    const char *name;
    const char *title;
    const struct lesson_page *pages;
    size_t page_count;
};

/* In order, from 0; NULL past the last. */
const struct chapter *course_chapter(size_t index);
#endif
