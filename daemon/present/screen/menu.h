/* The menus under the home scene. */
#ifndef RR_SCREEN_MENU_H
#define RR_SCREEN_MENU_H
#include "daemon/present/screen/frame.h"

/* Makes the pane that menu, keeping the cursor if it was that already. */
void menu_open(const struct frame *frame, const char *name);
#endif
