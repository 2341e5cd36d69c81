/* Where each of the core's messages shows: most need only a frame, since frames are drawn from the
 * game itself. */
#ifndef RR_SCREEN_NEWS_H
#define RR_SCREEN_NEWS_H
#include "daemon/present/screen/state.h"

/* See screen_message(). */
void news_hear(struct screen *screen, const struct message *message);
#endif
