/* From the ready marks to the go. */
#ifndef RR_COUNTDOWN_H
#define RR_COUNTDOWN_H

struct room;

/* For a room between races: starts, keeps or calls off the wait for the unready and the countdown.
 */
void countdown_consider(struct room *room);
/* Counts down now, with whoever is ready. */
void countdown_begin(struct room *room);
/* Bots aside. */
unsigned countdown_people_ready(const struct room *room);
#endif
