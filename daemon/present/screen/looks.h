/* How each family of puzzles looks on the screen, and how keys pick its pieces. */
#ifndef RR_SCREEN_LOOKS_H
#define RR_SCREEN_LOOKS_H
#include "daemon/present/screen/frame.h"

enum { NUMBERED_RINGS = 9 };

struct family_look {
    /* The rows that it would like in this much room; more only if no form of it fits. */
    int (*height)(const struct frame *frame, int width, int room);
    /* Whether that is its picture, and not its compact form. */
    bool (*is_drawn)(const struct frame *frame, int width, int room);
    /* `step` counts the motion's steps from 0, and is NOWHERE at rest. */
    void (*draw)(const struct frame *frame, struct rect area, int step);
    int (*steps)(const struct motion *motion);
    /* The place that the key names, or NOWHERE. */
    int (*place)(const struct frame *frame, uint32_t stroke);
    const char *rule;
};

extern const struct family_look rings_look, hanoi_look;

const struct family_look *looks_of(enum family family);
#endif
