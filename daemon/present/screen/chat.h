/* The log of what was said and what has happened lately. */
#ifndef RR_SCREEN_CHAT_H
#define RR_SCREEN_CHAT_H
#include "daemon/present/screen/frame.h"

void chat_add(struct screen *screen, uint64_t now, unsigned pen, const char *text);
/* The newest entry, of which there must be one. */
const char *chat_latest(const struct screen *screen, unsigned *pen);
/* Draws as many of the newest entries as fit. */
void chat_draw(const struct frame *frame, struct rect area);
/* Opens the whole log as a pane. */
void chat_open(const struct frame *frame);
#endif
