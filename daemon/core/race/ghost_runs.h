/* The stored runs that a room's next race will have as ghosts. */
#ifndef RR_GHOST_RUNS_H
#define RR_GHOST_RUNS_H
#include "protocol/base/base.h"

struct load_runs_job;
struct room;

struct ghost_runs {
    struct run *runs;
    size_t count;
    bool chosen; /* by a player, rather than taken from the club's day */
};

/* Takes the job's runs in place of the room's. */
void ghost_runs_take(struct room *room, struct load_runs_job *job, bool chosen);
/* Makes them ghosts of the running race, if they are of its puzzle and it has none yet. */
void ghost_runs_join_race(struct room *room);
/* How many of them are of the puzzle with that code. */
unsigned ghost_runs_waiting(const struct room *room, const char *code);
/* Accepts NULL. */
void ghost_runs_free(struct ghost_runs *runs);
#endif
