/* A live lane for each racer and ghost. Rivals' moves are most of a race's frames, so a lane that
 * has not changed is not even drawn. */
#ifndef RR_SCREEN_LANES_H
#define RR_SCREEN_LANES_H
#include "daemon/present/screen/frame.h"

/* The rows that so many lanes would like, with their heading. */
int lanes_height(size_t count, int width);
/* Whether the player is ready for the next race. */
bool lanes_say_ready(const struct frame *frame);
void lanes_draw(const struct frame *frame, struct rect area);
#endif
