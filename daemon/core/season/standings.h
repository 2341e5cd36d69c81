/* A cup's table. */
#ifndef RR_STANDINGS_H
#define RR_STANDINGS_H
#include "daemon/core/records/cup.h"

struct race;

/* For use inside FIELDS(). */
#define ENTRANT_FIELDS(cup, e)                                                       \
    NUM("rank", (e)->rank), STR("name", (e)->name.shown), NUM("points", (e)->total), \
        NUM("round", (cup)->played), NUM("last", (e)->points[(cup)->played - 1]),    \
        WHEN((cup)->played >= DROPPING_FROM, NUM("dropped", (e)->dropped)),          \
        NUM("tallies", (e)->tallies)

enum { DROPPING_FROM = 4 }; /* rounds, after which each player's worst does not count */

/* Adds a round, and gives each racer its points. */
void standings_add_round(struct cup *cup, struct race *race);
/* Adds the points up, and sorts the entrants. */
void standings_rank(struct cup *cup);
/* A guest who comes back on a new connection is known by name. NULL if there is none. */
struct entrant *standings_find(const struct cup *cup, struct owner owner, const char *key);
/* Bots play along, and are no part of the cup. */
unsigned standings_starters(const struct race *race);
#endif
