/* Cups: rounds of sprints that run by a timetable. A cup keeps its room open, with nobody in it
 * too. */
#ifndef RR_CUP_H
#define RR_CUP_H
#include "daemon/core/records/cup.h"

struct core;
struct holder;
struct race;
struct room;

enum {
    GATHERING_SECONDS = 600, /* before its start, from when it holds its room */
    LONGEST_PAUSE_SECONDS = 1800,
};

/* Gives the room a cup like that, and takes its entrants. It goes on in so many seconds. Tells and
 * stores nothing. False when memory runs out. */
bool cup_new(struct room *room, struct holder *holder, struct cup *like, uint32_t seconds);
/* The same after a start of the server, once the room has its seats and its race. */
void cup_restore(struct room *room, struct cup *saved);
/* Stores it, and tells the room how it stands. */
void cup_announce(struct room *room);
/* These two are for the time between rounds. */
void cup_pause(struct room *room);
void cup_go_on(struct room *room);
/* A running round is played out first. */
void cup_end(struct room *room);

/* Takes the points that the run's player has so far in the cup that it was part of. */
void cup_strike(struct core *core, const struct run *run);
/* Takes a deleted account off every cup's table, also if it entered as a guest of that name. */
void cup_forget(struct core *core, uint64_t account, const char *key);
void cup_free_all(struct core *core);

/* For struct race_observer. */
void cup_round_began(struct race *race);
void cup_round_scored(struct race *race);
void cup_round_ended(struct race *race);
void cup_room_settles(struct room *room);
#endif
