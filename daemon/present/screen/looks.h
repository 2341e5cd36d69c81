/* How each family of puzzles looks on the screen, how keys pick its pieces, and what it is called.
 * The rest of the screen knows a family only through this table. */
#ifndef RR_SCREEN_LOOKS_H
#define RR_SCREEN_LOOKS_H
#include "daemon/present/screen/frame.h"

enum { LOOK_CHOICES = 4 };

/* A place is what a key or a click picks, counted from 0: a peg, or a ring. Words are English
 * phrases. */
struct family_look {
    /* The rows that it would like in this much room; more only if no form of it fits. */
    int (*height)(const struct frame *frame, int width, int room);
    /* Whether that is its picture, and not its compact form. */
    bool (*is_drawn)(const struct frame *frame, int width, int room);
    /* Whether it has the width to draw the goal too, which then needs no words. Optional. */
    bool (*pictures_goal)(const struct frame *frame);
    /* `step` counts the motion's steps from 0, and is NOWHERE at rest. */
    void (*draw)(const struct frame *frame, struct rect area, int step);
    int (*steps)(const struct motion *motion);

    int (*places)(const struct shape *shape);
    /* The place that the key names, or NOWHERE. */
    int (*place)(const struct frame *frame, uint32_t stroke);
    /* A move takes two picks: one lifts a peg's top piece, and one puts it down. */
    bool lifts;
    /* Appends the sandbox's command, `verb` and its words, for what would be a move in play. */
    void (*add_placing)(const struct frame *frame, const char *verb, struct move move,
                        struct buffer *command);

    const char *rule;
    /* What else this board's keys need said, or NULL. May be NULL itself. */
    const char *(*footnote)(const struct shape *shape);
    const char *name;        /* on the key that turns the sandbox to it */
    const char *places_name; /* on the board's keys */
    const char *levels_name; /* on the key that turns to its campaign, if it has one */
    const char *stars_name;  /* in a player's records, beside `stars` */
    const char *stars;       /* filled in from OK_STATS */
    /* Free play offers every family's bands, then every family's classics. Either may be short. */
    struct choice bands[LOOK_CHOICES];
    struct choice classics[LOOK_CHOICES];
};

struct daily_look {
    const char *board_name; /* in the menu of boards */
    const char *name;       /* on the key that turns the archive to it */
};

extern const struct family_look rings_look, hanoi_look, london_look;

const struct family_look *looks_of(enum family family);
const struct daily_look *looks_of_daily(unsigned kind);
/* The family that a key turns to from this one, going round them all. */
enum family looks_next(enum family family);
#endif
