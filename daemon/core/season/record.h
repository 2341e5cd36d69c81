/* What is kept of a race as a whole. A sprint's runs, its ratings, its challenge, its cup's points
 * and the club's sheet are one commit, which the results wait for. */
#ifndef RR_RECORD_H
#define RR_RECORD_H

struct race;
struct room;

/* For struct race_observer. */
void record_go(struct race *race);
void record_end(struct race *race);
void record_tell_ratings(struct race *race);
/* The room's cup has changed between rounds, or is over. */
void record_cup(struct room *room);
#endif
