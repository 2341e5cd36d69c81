/* What a sprint puts on the screen in place of a single puzzle's counts and advice. */
#ifndef RR_SCREEN_SPRINT_H
#define RR_SCREEN_SPRINT_H
#include "daemon/present/screen/frame.h"

/* Drops the picks that run on past that time. */
void sprint_screen_guard(struct hand *hand, uint64_t from);
/* A puzzle has opened in front of the player. */
void sprint_screen_opened(const struct frame *frame);
/* Whether a pick of a peg was meant for the last puzzle, and is to be dropped. */
bool sprint_screen_drops_pick(const struct frame *frame);
/* The words for the status line and their pen: the slip, the clear, or the task. They last as
 * paint_phrase()'s result does. */
const char *sprint_screen_status(const struct frame *frame, unsigned *pen);
/* Adds a ROW_SLIP to the review that is coming in, with its board. */
void sprint_screen_add_slip(const struct frame *frame, struct fields slip);
#endif
