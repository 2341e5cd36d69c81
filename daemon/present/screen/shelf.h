/* A campaign's levels, drawn as tiles with their stars. */
#ifndef RR_SCREEN_SHELF_H
#define RR_SCREEN_SHELF_H
#include "daemon/present/screen/frame.h"

void shelf_draw(struct frame *frame, struct pane *pane, struct rect area);
#endif
