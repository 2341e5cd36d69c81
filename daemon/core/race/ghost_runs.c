#include "daemon/core/race/ghost_runs.h"

#include "daemon/core/race/race.h"
#include "daemon/core/show/ghosts.h"

#include <stdlib.h>
#include <string.h>

void ghost_runs_free(struct ghost_runs *runs)
{
    if (runs != NULL)
        run_free_all(runs->runs, runs->count);
    free(runs);
}

void ghost_runs_take(struct room *room, struct load_runs_job *job, bool chosen)
{
    ghost_runs_free(room->ghost_runs);
    room->ghost_runs = malloc(sizeof *room->ghost_runs);
    if (room->ghost_runs == NULL)
        return;
    *room->ghost_runs = (struct ghost_runs){ job->runs, job->run_count, chosen };
    job->runs = NULL;
    job->run_count = 0;
}

static bool races_in_person(const struct race *race, const struct run *run)
{
    for (unsigned i = 0; i < race->count; i++) {
        if (strcmp(race->racers[i].name.key, run->name.key) == 0)
            return true;
    }
    return false;
}

unsigned ghost_runs_waiting(const struct room *room, const char *code)
{
    const struct ghost_runs *const wanted = room->ghost_runs;
    return wanted != NULL && run_is_of(wanted->runs, code) ? (unsigned)wanted->count : 0;
}

void ghost_runs_join_race(struct room *room)
{
    struct race *const race = room->race;
    struct ghost_runs *const wanted = room->ghost_runs;
    if (wanted == NULL || room->state != ROOM_RACING || race->ghosts != NULL ||
        !run_is_of(wanted->runs, race->puzzle.code))
        return;
    struct ghosts *const ghosts = ghosts_new(room->core, &race->puzzle, wanted->count, room, NULL);
    for (size_t i = 0; ghosts != NULL && i < wanted->count; i++) {
        if (wanted->chosen || !races_in_person(race, &wanted->runs[i]))
            ghosts_add(ghosts, &wanted->runs[i]);
    }
    ghost_runs_free(wanted);
    room->ghost_runs = NULL;
    if (ghosts_count(ghosts) == 0) {
        ghosts_free(ghosts);
        return;
    }
    ghosts_start(ghosts, race->began);
    race->ghosts = ghosts;
}
