/* Scoring a sprint. One who leaves keeps their tally, but no run is stored before the end: its
 * place is not known, and its code would tell the seed to those who still race. */
#ifndef RR_SPRINT_SCORE_H
#define RR_SPRINT_SCORE_H
#include "protocol/base/base.h"

struct finish;
struct play;
struct race;
struct racer;
struct saved_seat;

/* The racer has stopped. Makes their run, and holds it. */
void sprint_score_hold(struct racer *racer);
/* Holds again the run of a person who had stopped before a restart. */
void sprint_score_restore(struct racer *racer, const struct saved_seat *saved);
/* Everybody has stopped. Gives places and points, and completes the runs that are held. */
void sprint_score_decide(struct race *race);
/* The `score` and the `stored` of struct contest. */
void sprint_score_run(struct play *play, struct finish *finish);
void sprint_score_stored(struct play *play, uint64_t run);
#endif
