/* The row of numbers beside a board: moves, moves left, the minimum and the time. */
#ifndef RR_SCREEN_COUNTERS_H
#define RR_SCREEN_COUNTERS_H
#include "daemon/present/screen/frame.h"

/* Whether each label fits beside its value. Otherwise the labels need the row above. */
bool counters_fit_inline(const struct frame *frame, int width);
/* Takes the row of values off the top of the body. */
void counters_place(const struct frame *frame, struct rect *body, bool inline_labels);
void counters_draw(const struct frame *frame, struct rect area);
#endif
