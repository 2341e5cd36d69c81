/* Lays a pane out for the width it has now, and draws the lines that are in sight. */
#ifndef RR_SCREEN_PANE_DRAW_H
#define RR_SCREEN_PANE_DRAW_H
#include "daemon/present/screen/frame.h"

/* The lines that the pane takes at this width. */
int pane_draw_height(struct pane *pane, int width);
void pane_draw(struct frame *frame, struct pane *pane, struct rect area);
#endif
