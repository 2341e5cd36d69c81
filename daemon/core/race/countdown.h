/* Starting a race: the wait for those who are not ready, the countdown, and the go. */
#ifndef RR_COUNTDOWN_H
#define RR_COUNTDOWN_H
#include "protocol/wire/message.h"

struct room;

/* For a room between races: starts or calls off the wait and the countdown, by who is ready. */
void countdown_consider(struct room *room);
/* Counts down now, with whoever is ready. */
void countdown_begin(struct room *room);
/* Starts a room that is `alone` at once, and closes its player's command with `id`. */
void countdown_go_alone(struct room *room, enum message_id id, struct field more);
void countdown_call_off(struct room *room);
/* How many people, not bots, would be in a race that began now. */
unsigned countdown_people_ready(const struct room *room);
#endif
