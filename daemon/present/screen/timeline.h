/* The bar under a demo or a replay: its state, its speed and how far it has come. */
#ifndef RR_SCREEN_TIMELINE_H
#define RR_SCREEN_TIMELINE_H
#include "daemon/present/screen/frame.h"

void timeline_draw(const struct frame *frame, struct rect area);
#endif
