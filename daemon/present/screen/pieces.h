/* The board in front of the player, whatever its family, and its moves' animation. */
#ifndef RR_SCREEN_PIECES_H
#define RR_SCREEN_PIECES_H
#include "daemon/present/screen/frame.h"

/* The rows that it would like in this much room; 0 if there is no board. */
int pieces_height(const struct frame *frame, int width, int room);
/* Whether that is a picture, and not its compact form. */
bool pieces_are_drawn(const struct frame *frame, int width, int room);
/* The goal, and the goal with the rule; each lasts as paint_phrase()'s result does. */
const char *pieces_goal(const struct frame *frame);
const char *pieces_instructions(const struct frame *frame);
void pieces_draw(const struct frame *frame, struct rect area);
#endif
