/* What the screen tells or asks the player, on top of any scene. */
#ifndef RR_SCREEN_DIALOG_H
#define RR_SCREEN_DIALOG_H
#include "daemon/present/screen/state.h"

/* Sets the status line's answer to the last key. */
void dialog_notice(struct screen *screen, unsigned pen, const char *text);
/* Asks for a line; `pattern` is the command that its {answer} goes into. */
void dialog_prompt(struct screen *screen, const char *pattern, const char *words, bool secret);
/* Drops what is left of a paste, if one is arriving. */
void dialog_refuse_paste(struct screen *screen);
/* Makes the incoming pane the one that is shown. */
void dialog_show_pane(struct screen *screen);
void dialog_ask_name(struct screen *screen);
/* Asks for a name, the first time that one who has chosen none is seated in a lobby. */
void dialog_greet_guest(struct screen *screen);
#endif
