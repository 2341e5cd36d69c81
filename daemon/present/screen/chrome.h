/* What surrounds every scene: the header, and the footer of keys or the typed line. */
#ifndef RR_SCREEN_CHROME_H
#define RR_SCREEN_CHROME_H
#include "daemon/present/screen/frame.h"

/* Draws them, places the status line, and returns what is left for the scene. */
struct rect chrome_draw(const struct frame *frame);
#endif
