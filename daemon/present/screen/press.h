/* Keys and clicks become the commands that a player could have typed. */
#ifndef RR_SCREEN_PRESS_H
#define RR_SCREEN_PRESS_H
#include "daemon/present/screen/screen.h"

/* See screen_key(). */
enum screen_action press_take(struct screen *screen, const struct key *key, struct buffer *command);
#endif
