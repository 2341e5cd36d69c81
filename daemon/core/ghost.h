/* Ghosts: stored runs raced as if their players were here. They show how far, never which move, so
 * racing one assists nobody. Every function here accepts NULL for its ghosts. */
#ifndef RR_GHOST_H
#define RR_GHOST_H
#include "protocol/base/base.h"

struct ghosts;
struct lane_view;
struct load_runs_job;
struct room;

/* The runs that a room's next race will have as ghosts. */
struct ghost_runs {
    struct run *runs;
    size_t count;
    bool chosen; /* by a player, rather than from the club's day */
};

/* Takes the job's runs in place of the room's. */
void ghost_runs_take(struct room *room, struct load_runs_job *job, bool chosen);
void ghost_runs_free(struct ghost_runs *runs);
/* Gives the running race those of the room's ghost runs that fit it, unless it has ghosts. */
void ghosts_join_race(struct room *room);
void ghosts_free(struct ghosts *ghosts);
/* Starts them again, now. */
void ghosts_rewind(struct ghosts *ghosts);
/* Puts them all at the goal, without a word. */
void ghosts_finish(struct ghosts *ghosts);
size_t ghosts_count(const struct ghosts *ghosts);
unsigned ghosts_slower(const struct ghosts *ghosts, uint64_t ms);
/* Writes at most MAX_GHOSTS lanes. */
size_t ghosts_lanes(const struct ghosts *ghosts, struct lane_view *lanes);
#endif
