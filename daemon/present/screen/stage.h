/* The scenes around a board, and the countdown before one. */
#ifndef RR_SCREEN_STAGE_H
#define RR_SCREEN_STAGE_H
#include "daemon/present/screen/frame.h"

/* Solo play, the sandbox, a race, watching and a show. */
void stage_draw(struct frame *frame, struct rect body);
void stage_draw_lesson(struct frame *frame, struct rect body);
void stage_draw_countdown(struct frame *frame, struct rect body);
/* The countdown's large digits. */
void stage_draw_seconds(const struct frame *frame, struct rect area);
#endif
