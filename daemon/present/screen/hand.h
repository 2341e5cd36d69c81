/* Picking the board's pieces with keys and clicks. */
#ifndef RR_SCREEN_HAND_H
#define RR_SCREEN_HAND_H
#include "daemon/present/screen/frame.h"

/* Empties the hand: the board is another one now. */
void hand_reset(struct hand *hand);
/* False if the key is not for the board. Appends the command, if the key completes one. */
bool hand_stroke(const struct frame *frame, uint32_t stroke, struct buffer *command);
void hand_pick(const struct frame *frame, int place, struct buffer *command);
#endif
