#include "daemon/core/race/club.h"

#include "daemon/core/base/env.h"
#include "daemon/core/play/runs.h"
#include "daemon/core/player/request.h"
#include "daemon/core/race/ghost_runs.h"
#include "daemon/core/race/race.h"
#include "protocol/engine/code.h"

#include <stdlib.h>
#include <string.h>

/* A command's copy of a club. A change of lock may be stored after it is read, and is noted here.
 */
struct club_read {
    struct club_job club;
    struct club_job since;
    LIST_ENTRY(club_read) link;
};

static void release_club(struct job *job)
{
    const struct club_job *const club = (struct club_job *)job;
    run_free_all(club->runs, club->run_count);
    free(club->scores);
}

static struct club_job *club_job_new(const struct core *core, const struct job_type *type,
                                     size_t size, const char *key)
{
    struct club_job *const job = job_new(type, size);
    if (job != NULL) {
        COPY_TEXT(job->key, key);
        job->now = env_wall_seconds(core);
    }
    return job;
}

static void release_read(struct job *job)
{
    LIST_REMOVE((struct club_read *)job, link);
    release_club(job);
}

static void apply_change(const struct club_job *change, bool *unlisted, char password[DIGEST_SIZE])
{
    if (!change->keeps_listing)
        *unlisted = change->unlisted;
    if (!change->keeps_password)
        copy_text(password, DIGEST_SIZE, change->password);
}

const struct club_job *club_request(struct request *request, const char *key)
{
    static const struct job_type type = {
        .queue = QUEUE_READ, .query = QUERY_LOAD_CLUB, .release = release_read, .fetched = true
    };
    struct club_read *read = request_fetched(request, &type);
    if (read != NULL) {
        apply_change(&read->since, &read->club.unlisted, read->club.password);
        return &read->club;
    }
    read = (struct club_read *)club_job_new(request->core, &type, sizeof *read, key);
    if (read != NULL) {
        read->since.keeps_listing = read->since.keeps_password = true;
        LIST_INSERT_HEAD(&request->core->club_reads, read, link);
    }
    request_fetch(request, (struct job *)read);
    return NULL;
}

void club_lock_room(struct room *room, const struct club_job *change)
{
    apply_change(change, &room->unlisted, room->password);
}

struct room *club_lock_stored(struct core *core, const struct club_job *change)
{
    struct room *const room = room_find(core, change->key);
    struct club_read *read = NULL;
    LIST_FOREACH(read, &core->club_reads, link) {
        if (strcmp(read->club.key, change->key) != 0)
            continue;
        apply_change(change, &read->since.unlisted, read->since.password);
        read->since.keeps_listing &= change->keeps_listing;
        read->since.keeps_password &= change->keeps_password;
    }
    if (room != NULL)
        club_lock_room(room, change);
    return room;
}

void club_adopt(struct room *room, const struct club_job *club)
{
    static const struct job_type type = { .queue = QUEUE_WRITE, .query = QUERY_SAVE_CLUB };
    /* If the store is down, the name may be somebody else's locked club, so the room is no club. */
    room->club = club->job.status != JOB_FAILED;
    const bool found = club->job.status == JOB_DONE;
    room->has_row = found || club->password[0] != '\0'; /* locked since it was read */
    club_lock_room(room, club);
    struct club_job *const use =
        found ? club_job_new(room->core, &type, sizeof *use, club->key) : NULL;
    if (use != NULL) {
        use->keeps_listing = use->keeps_password = true;
        env_submit(club->job.holder, &use->job);
    }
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

/* A room has one read out at a time. It is abandoned if the room is freed. */
static void submit_refresh(struct room *room, struct job *job)
{
    if (env_submit(room_holder(room), job))
        room->refresh = job;
}

/* The room that sent the job; NULL if it is gone. */
static struct room *take_refresh(const struct core *core, const struct job *job, const char *key)
{
    struct room *const room = job->abandoned ? NULL : room_find(core, key);
    if (room != NULL)
        room->refresh = NULL;
    return room;
}

static void ghosts_loaded(struct core *core, struct job *job, struct player *nobody)
{
    (void)nobody;
    struct load_runs_job *const load = (struct load_runs_job *)job;
    struct room *const room = take_refresh(core, job, load->club);
    if (room == NULL)
        return;
    if (job->status == JOB_DONE && load->run_count > 0 &&
        (room->ghost_runs == NULL || !room->ghost_runs->chosen)) {
        ghost_runs_take(room, load, false);
        ghost_runs_join_race(room);
    }
    if (room->refresh_again)
        club_refresh(room);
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
        submit_refresh(room, &job->job);
    else
        job_free(&job->job);
}

static void tell_who_played(const struct room *room, struct player *player,
                            const struct club_job *club)
{
    for (size_t i = 0; i < club->run_count; i++) {
        const struct run *const run = &club->runs[i];
        if (!is_seated(room, run))
            reply_words(player, EV_PLAYED,
                        run->seconds > 0 ? N_("{name} played {puzzle} here: tally {tally}.") : NULL,
                        FIELDS(STR("name", run->name.shown), STR("puzzle", run->code),
                               NUM("moves", run->moves), NUM("ms", run->ms), NUM("run", run->id),
                               RUN_TALLY_FIELD(run)));
    }
}

static void refreshed(struct core *core, struct job *job, struct player *nobody)
{
    (void)nobody;
    const struct club_job *const club = (struct club_job *)job;
    struct room *const room = take_refresh(core, job, club->key);
    if (room == NULL)
        return;
    for (unsigned i = 0; i < room->seat_count && job->status == JOB_DONE; i++) {
        if (room->seats[i]->owed_club_news)
            tell_who_played(room, room->seats[i]->player, club);
        room->seats[i]->owed_club_news = false;
    }
    if (job->status == JOB_DONE)
        call_ghosts(room, club);
    if (room->refresh_again)
        club_refresh(room);
}

void club_refresh(struct room *room)
{
    static const struct job_type type = {
        .queue = QUEUE_READ, .query = QUERY_LOAD_CLUB, .done = refreshed, .release = release_club
    };
    room->refresh_again = room->refresh != NULL;
    if (room->refresh == NULL && room->has_row && room_is_alive(room))
        submit_refresh(room, (struct job *)club_job_new(room->core, &type, sizeof(struct club_job),
                                                        room->name.key));
}

void club_greet(struct room *room, struct player *player, const struct club_job *club)
{
    if (club == NULL) {
        player->where.seat->owed_club_news = room->has_row;
        club_refresh(room);
    } else if (club->job.status == JOB_DONE) {
        tell_who_played(room, player, club);
        call_ghosts(room, club);
    }
}
