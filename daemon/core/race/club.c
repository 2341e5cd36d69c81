#include "daemon/core/race/club.h"

#include "daemon/core/base/env.h"
#include "daemon/core/play/runs.h"
#include "daemon/core/player/request.h"
#include "daemon/core/race/ghost_runs.h"
#include "daemon/core/race/race.h"
#include "protocol/engine/code.h"

#include <stdlib.h>
#include <string.h>

struct refresh_job {
    struct club_job club;
    uint64_t joiner;
};

static void release_club(struct job *job)
{
    const struct club_job *const club = (struct club_job *)job;
    run_free_all(club->runs, club->run_count);
    free(club->scores);
}

static struct club_job *club_job(const struct core *core, const struct job_type *type, size_t size,
                                 const char *key)
{
    struct club_job *const job = job_new(type, size);
    if (job != NULL) {
        COPY_TEXT(job->key, key);
        job->now = env_wall_seconds(core);
    }
    return job;
}

const struct club_job *club_request(struct request *request, const char *key)
{
    static const struct job_type type = {
        .queue = QUEUE_READ, .query = QUERY_LOAD_CLUB, .release = release_club, .fetched = true
    };
    const struct club_job *const club = request_fetched(request, &type);
    if (club == NULL)
        request_fetch(request, (struct job *)club_job(request->core, &type, sizeof *club, key));
    return club;
}

void club_save(struct room *room)
{
    static const struct job_type type = { .queue = QUEUE_WRITE, .query = QUERY_SAVE_CLUB };
    struct club_job *const job =
        room->club ? club_job(room->core, &type, sizeof *job, room->name.key) : NULL;
    if (job == NULL)
        return;
    job->unlisted = room->unlisted;
    COPY_TEXT(job->password, room->password);
    env_submit(room->core, &job->job);
}

void club_adopt(struct room *room, const struct club_job *club)
{
    /* If the store is down, the name may be somebody else's locked club, so the room is no club. */
    room->club = club->job.status != JOB_FAILED;
    room->has_history = club->job.status == JOB_DONE;
    if (!room->has_history)
        return;
    room->unlisted = club->unlisted;
    COPY_TEXT(room->password, club->password);
    club_save(room);
}

/* ---- Today's runs, and their ghosts ---- */

static bool is_seated(const struct room *room, const struct run *run)
{
    for (unsigned i = 0; i < room->seat_count; i++) {
        if (!room->seats[i]->absent &&
            strcmp(room->seats[i]->player->who.name.key, run->name.key) == 0)
            return true;
    }
    return false;
}

static void ghosts_loaded(struct core *core, struct job *job, struct player *nobody)
{
    (void)nobody;
    struct load_runs_job *const load = (struct load_runs_job *)job;
    struct room *const room = room_find(core, load->club);
    if (room == NULL || job->status != JOB_DONE || load->run_count == 0 ||
        (room->ghost_runs != NULL && room->ghost_runs->chosen))
        return;
    ghost_runs_take(room, load, false);
    ghost_runs_join_race(room);
}

static void call_ghosts(struct room *room, const struct club_job *club)
{
    static const struct job_type type = { .queue = QUEUE_READ,
                                          .query = QUERY_LOAD_RUNS,
                                          .done = ghosts_loaded,
                                          .release = runs_release };
    char code[PUZZLE_CODE_SIZE];
    char key[PUZZLE_CODE_SIZE];
    struct load_runs_job *const job =
        club->run_count > 0 ? runs_job(room->core, &type, sizeof *job, RUNS_GHOSTS) : NULL;
    if (job == NULL)
        return;
    code_key(race_code(room, code), job->code);
    COPY_TEXT(job->club, room->name.key);
    for (const struct run *run = club->runs;
         run < club->runs + club->run_count && job->ghost_count < MAX_GHOSTS; run++) {
        if (strcmp(code_key(run->code, key), job->code) == 0 && !is_seated(room, run))
            job->ghosts[job->ghost_count++].id = run->id;
    }
    if (job->ghost_count > 0)
        env_submit(room->core, &job->job);
    else
        job_free(&job->job);
}

static void tell_who_played(const struct room *room, struct player *player,
                            const struct club_job *club)
{
    for (size_t i = 0; i < club->run_count; i++) {
        const struct run *const run = &club->runs[i];
        if (!is_seated(room, run))
            reply(player, EV_PLAYED,
                  FIELDS(STR("name", run->name.shown), STR("puzzle", run->code),
                         NUM("moves", run->moves), NUM("ms", run->ms), NUM("run", run->id)));
    }
}

static void refreshed(struct core *core, struct job *job, struct player *nobody)
{
    (void)nobody;
    const struct refresh_job *const refresh = (struct refresh_job *)job;
    struct room *const room = room_find(core, refresh->club.key);
    struct player *const joiner = player_by_id(core, refresh->joiner);
    if (room == NULL || !room->club || job->status != JOB_DONE)
        return;
    if (joiner != NULL && joiner->where.room == room)
        tell_who_played(room, joiner, &refresh->club);
    call_ghosts(room, &refresh->club);
}

void club_refresh(struct room *room, const struct player *joiner)
{
    static const struct job_type type = {
        .queue = QUEUE_READ, .query = QUERY_LOAD_CLUB, .done = refreshed, .release = release_club
    };
    if (!room->has_history || !room_is_alive(room))
        return;
    struct refresh_job *const job =
        (struct refresh_job *)club_job(room->core, &type, sizeof *job, room->name.key);
    if (job != NULL)
        job->joiner = joiner != NULL ? joiner->id : 0;
    env_submit(room->core, (struct job *)job);
}

void club_greet(struct room *room, struct player *player, const struct club_job *club)
{
    if (club == NULL) {
        club_refresh(room, player);
    } else if (club->job.status == JOB_DONE) {
        tell_who_played(room, player, club);
        call_ghosts(room, club);
    }
}
