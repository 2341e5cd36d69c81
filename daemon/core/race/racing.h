/* A race as a contest: what the room hears of each move, and what a finish earns. */
#ifndef RR_RACING_H
#define RR_RACING_H

struct name;
struct race;
struct seat;

/* Adds a racer at the start. `seat` is NULL for one who had left before a restart. */
struct racer *racing_enter(struct race *race, struct seat *seat, const struct name *name);
#endif
