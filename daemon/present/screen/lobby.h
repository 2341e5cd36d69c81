/* A room between races: the last results, who is ready for the next, and the chat. */
#ifndef RR_SCREEN_LOBBY_H
#define RR_SCREEN_LOBBY_H
#include "daemon/present/screen/frame.h"

void lobby_draw(struct frame *frame, struct rect body);
#endif
