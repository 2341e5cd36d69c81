/* Starting a race: the wait for those who are not ready, the countdown, and the go. */
#ifndef RR_COUNTDOWN_H
#define RR_COUNTDOWN_H

struct room;

/* For a room between races: starts or calls off the wait and the countdown, by who is ready. */
void countdown_consider(struct room *room);
/* Counts down now, with whoever is ready. */
void countdown_begin(struct room *room);
/* How many people, not bots, would be in a race that began now. */
unsigned countdown_people_ready(const struct room *room);
#endif
