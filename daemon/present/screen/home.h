/* The home scene: the logo and the main menu. */
#ifndef RR_SCREEN_HOME_H
#define RR_SCREEN_HOME_H
#include "daemon/present/screen/frame.h"

/* The name of the club under the cursor, or "". */
const char *home_club(const struct frame *frame);
void home_draw(struct frame *frame, struct rect body);
/* Moves the menu's cursor; false if the key does not. */
bool home_key(struct screen *screen, enum key_kind kind);
struct action home_choice(const struct screen *screen);
#endif
