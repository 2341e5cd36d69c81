/* The status line: a question, a penalty, a notice, the latest news or the room's clock. */
#ifndef RR_SCREEN_STATUS_H
#define RR_SCREEN_STATUS_H
#include "daemon/present/screen/frame.h"

void status_draw(const struct frame *frame, struct rect area);
#endif
