/* A stored run, played over step by step: in a replay, or as a ghost. */
#ifndef RR_TRACK_H
#define RR_TRACK_H
#include "daemon/core/play/stage.h"

struct track {
    struct name name;
    uint64_t run;
    unsigned place;
    struct trail trail;
    uint32_t next; /* the step to come */
    uint64_t moves;
    struct position position;
    struct stage stage; /* in a sprint. Only a replay draws its puzzles, and so has a position. */
};

/* Copies the run's steps, as far as the engine allows them. False when memory runs out. */
bool track_load(struct track *track, const struct puzzle *puzzle, const struct run *run);
void track_rewind(struct track *track, const struct puzzle *puzzle);
/* Of the tracks with steps to come, the one whose step comes first; or NULL. */
struct track *track_next(struct track *tracks, size_t count);
/* When the step to come was made. There must be one, here and for track_step(). */
uint32_t track_due(const struct track *track);
struct step track_step(struct track *track, const struct puzzle *puzzle);
/* `ms` is the time so far. A track that has finished shows its own time instead. */
struct lane_view track_lane(const struct track *track, const struct puzzle *puzzle, uint64_t ms);
#endif
