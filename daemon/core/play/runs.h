/* Finding the stored runs that a command names. */
#ifndef RR_RUNS_H
#define RR_RUNS_H
#include "daemon/core/records/game_jobs.h"

struct request;

/* Borrowed until the command closes. All are of one puzzle. */
struct found_runs {
    const struct run *runs;
    size_t count;
    /* A board may show a run from an unlisted or locked room. Its race's number would lead to all
     * who were there. */
    bool may_know_race;
};

/* A job that loads runs, up to limits.replay_moves. Its type must have runs_release(). NULL when
 * memory runs out. */
struct load_runs_job *runs_job(const struct core *core, const struct job_type *type, size_t size,
                               enum run_choice choice);
void runs_release(struct job *job);
/* If the job found no runs, closes the command with the reason and returns true. */
bool runs_refused(struct player *player, const struct load_runs_job *job, const char *word);
/* The run or race with the id in `word`, or the player's last run for an empty one, and its puzzle
 * as tables_request() makes it. False once refused, or to run again. */
bool runs_request(struct request *request, const char *word, struct found_runs *found,
                  struct puzzle *puzzle);
#endif
