/* The words under a board: its goal and rule, or the stars and verdict once it is solved. */
#ifndef RR_SCREEN_CAPTION_H
#define RR_SCREEN_CAPTION_H
#include "daemon/present/screen/frame.h"

enum { VERDICT_ROWS = 6, FEWEST_VERDICT_ROWS = 2 };

/* The rows that it takes, of those to spare. */
int caption_height(const struct frame *frame, int width, int spare);
void caption_draw(const struct frame *frame, struct rect area);
#endif
