/* Storing finished runs. A solve is answered only after its commit, or as not saved after a
 * deadline. What could not be saved is tried again. */
#ifndef RR_RESULTS_H
#define RR_RESULTS_H
#include "daemon/core/records/run.h"
#include "protocol/engine/sprint.h"
#include "protocol/wire/message.h"

struct core;
struct play;
struct player;
struct save_run_job;

/* How many of one line's moves were played, and how many of those came no nearer the goal. */
struct tally {
    uint64_t applied;
    uint64_t lost;
};

/* What solving a level has done for the player's campaign. */
struct level_score {
    unsigned best;   /* stars on this level */
    unsigned total;  /* stars in its family */
    unsigned opened; /* the level that this one has just opened, or 0 */
    bool first_star; /* a guest's very first */
};

/* A solve on its way to the store, for its contest to complete. */
struct finish {
    struct run run; /* without its trail */
    struct level_score level;
    struct sprint_score sprint;
    unsigned place; /* in a race, as programs are told it */
    bool aside;     /* it does not become the player's last run */
};

/* The play has reached its goal. Stores the run, and then closes the command with `id`. */
void results_finish(struct player *player, struct play *play, enum message_id id,
                    struct tally tally);
/* The same in two steps, for a sprint, which says EV_SCORE instead. The first makes the run;
 * without memory, none is held. */
void results_hold(struct player *player, struct play *play);
/* Holds a run that was made before a restart. */
void results_hold_again(struct core *core, struct play *play, const struct finish *finish);
/* The run that is held, for its contest to complete; or NULL. */
struct run *results_held(const struct play *play);
/* Hands over its job, for retry_submit() or to go inside another; NULL if there is none to store.
 * `seated` is NULL if its player has left. */
struct save_run_job *results_release(struct play *play, struct player *seated);
/* A job that went inside another has its status. Call it after each try. */
void results_note(struct save_run_job *save);
/* Keeps an unfinished play for `review`. */
void results_remember(struct player *player, const struct play *play);
/* The play is about to be freed; its run is stored all the same. */
void results_forget(struct play *play);
/* The run that a play amounts to so far, without its trail. */
struct run results_run(const struct player *player, const struct play *play);
void results_name_puzzle(struct run *run, const struct puzzle *puzzle);
/* For a run that has its puzzle: sets the count and the time, and whether they are a program's,
 * `declared` or not. */
void results_set_pace(struct run *run, bool declared, uint64_t moves, uint64_t ms);
/* Gives a run these moves, and the count, time and stars that follow from them. */
void results_retrace(struct run *run, const struct player *player, const struct puzzle *puzzle,
                     struct trail trail);
/* Stores a run that answers no command, and takes its trail. */
void results_store(const struct player *player, struct run *run);
#endif
