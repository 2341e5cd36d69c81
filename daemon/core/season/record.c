#include "daemon/core/season/record.h"

#include "daemon/core/base/env.h"
#include "daemon/core/play/results.h"
#include "daemon/core/play/retry.h"
#include "daemon/core/play/tidings.h"
#include "daemon/core/player/player.h"
#include "daemon/core/player/storage.h"
#include "daemon/core/race/race.h"
#include "daemon/core/room/broadcast.h"
#include "daemon/core/season/saving.h"

#include <stdlib.h>
#include <string.h>

static void drop_checkpoint(struct record_job *record)
{
    if (record->checkpoint != NULL)
        saving_release(record->checkpoint);
    free(record->checkpoint);
    record->checkpoint = NULL;
}

static void release(struct job *job)
{
    struct record_job *const record = (struct record_job *)job;
    for (size_t i = 0; i < record->run_count; i++)
        job_free(&record->runs[i]->job);
    free(record->runs);
    free(record->rows);
    free(record->rated);
    free(record->podium.entrants);
    drop_checkpoint(record);
}

/* ---- The cup ---- */

/* Without memory, the last checkpoint stands. `room` may be NULL. */
static void add_checkpoint(struct record_job *record, const struct room *room)
{
    record->of_cup = true;
    if (room == NULL || room->cup == NULL || room->cup->over)
        return;
    record->checkpoint = calloc(1, sizeof *record->checkpoint);
    record->of_cup = record->checkpoint != NULL && saving_checkpoint(record->checkpoint, room);
}

static void add_cup(struct record_job *record, const struct room *room)
{
    const struct cup *const cup = room->cup;
    if (cup == NULL)
        return;
    add_checkpoint(record, room);
    const size_t bytes = cup->entrant_count * sizeof *cup->entrants;
    struct entrant *const table = cup->over && bytes > 0 ? malloc(bytes) : NULL;
    record->job.bytes += bytes + room->seat_count * sizeof(struct saved_seat);
    if (table == NULL)
        return;
    record->podium = *cup;
    record->podium.entrants = memcpy(table, cup->entrants, bytes);
}

/* A later step of the cup may have been stored meanwhile, and must not be undone. */
static void renew(struct core *core, struct job *job)
{
    struct record_job *const record = (struct record_job *)job;
    drop_checkpoint(record);
    if (record->of_cup)
        add_checkpoint(record, room_find(core, record->room.key));
}

/* ---- When it is stored ---- */

static void note_ratings(struct race *race, const struct record_job *record)
{
    const struct rated *rated = record->rated;
    for (struct racer *racer = race->racers; racer < race->racers + race->count; racer++) {
        if (!racer->rated)
            continue;
        const unsigned before = rating_whole(rated->rating);
        racer->rating.value = rating_whole(rated->rating + rated->change);
        racer->rating.deviation = rated->account != 0 ? rating_whole(rated->new_deviation) : 0;
        racer->change = (int)racer->rating.value - (int)before;
        rated++;
    }
}

void record_tell_ratings(struct race *race)
{
    for (const struct racer *racer = race->racers; racer < race->racers + race->count; racer++) {
        /* People have it in the results, so in a crowd they need only their own. */
        if (racer->rating.deviation > 0)
            broadcast_row(race->room, race->count, race->count, EV_RATING,
                          FIELDS(STR("name", racer_lane(racer).name), RATING_FIELDS(&racer->rating),
                                 CHANGE_FIELD(racer->change)));
    }
}

static void tell_of_challenge(const struct core *core, const struct record_job *record)
{
    static const enum news_kind other_side[] = { [NEWS_SENT] = NEWS_CHALLENGED,
                                                 [NEWS_WON] = NEWS_LOST,
                                                 [NEWS_LOST] = NEWS_WON,
                                                 [NEWS_DRAWN] = NEWS_DRAWN };
    const struct challenge_record *const challenge = &record->challenge;
    struct player *const player = player_by_account(core, record->runs[0]->run.account);
    if (!challenge->done) {
        tidings_tell(player, &(struct news_item){ .kind = NEWS_VOID });
        return;
    }
    struct news_item theirs = { .kind = other_side[challenge->outcome.kind],
                                .theirs = challenge->outcome.own,
                                .own = challenge->outcome.theirs };
    COPY_TEXT(theirs.name, challenge->name);
    tidings_tell(player, &challenge->outcome);
    tidings_tell(player_by_account(core, challenge->duel.rival), &theirs);
}

static void stop_waiting(struct timer *timer)
{
    struct room *const room = CONTAINER_OF(timer, struct race, recording)->room;
    timer_stop(&room->core->timers, timer);
    room_unsettle(room);
}

static void recorded(struct core *core, struct job *job, struct player *nobody)
{
    (void)nobody;
    struct record_job *const record = (struct record_job *)job;
    struct room *const room = room_find(core, record->room.key);
    const bool done = job->status == JOB_DONE;
    for (size_t i = 0; i < record->run_count; i++) {
        if (!done)
            record->runs[i]->job.status = JOB_FAILED;
        results_note(record->runs[i]);
    }
    if (done && record->challenge.duel.rival != 0 && record->run_count > 0)
        tell_of_challenge(core, record);
    if (room != NULL && room->race != NULL && room->race->id == record->race &&
        timer_due(&room->race->recording) != NEVER) {
        if (done && record->rated_count > 0)
            note_ratings(room->race, record);
        stop_waiting(&room->race->recording);
    }
    if (!done && !retry_keep(job, sizeof *record))
        env_log(core, LEVEL_ERROR, "result_lost", FIELDS(NUM("race", record->race)));
}

/* ---- Making it ---- */

static const struct job_type recording = { .queue = QUEUE_WRITE,
                                           .query = QUERY_RECORD,
                                           .done = recorded,
                                           .release = release,
                                           .renew = renew };

/* With space for so many of each part. NULL when memory runs out. */
static struct record_job *record_new(const struct room *room, const struct job_type *type,
                                     size_t most)
{
    struct record_job *const record = job_new(type, sizeof *record);
    if (record == NULL)
        return NULL;
    record->room = room->name;
    record->now = env_wall_seconds(room->core);
    record->runs = calloc(most + 1, sizeof(struct save_run_job *));
    record->rows = calloc(most + 1, sizeof *record->rows);
    record->rated = calloc(most + 1, sizeof *record->rated);
    record->job.bytes += most * (sizeof *record->rows + sizeof *record->rated);
    if (record->runs != NULL && record->rows != NULL && record->rated != NULL)
        return record;
    job_free(&record->job);
    return NULL;
}

static struct sheet_row *add_row(struct record_job *record, const struct race *race,
                                 enum lane_state state)
{
    struct sheet_row *const row = &record->rows[record->row_count++];
    row->race = race->id;
    row->began = record->now - (int64_t)((race->room->core->now - race->began) / SECOND_MS);
    row->minimum = race->puzzle.sprint ? 0 : race->puzzle.minimum;
    row->state = state;
    return row;
}

void record_go(struct race *race)
{
    static const struct job_type type = { .queue = QUEUE_WRITE,
                                          .query = QUERY_RECORD,
                                          .release = release };
    struct room *const room = race->room;
    struct record_job *const record = room->club ? record_new(room, &type, room->seat_count) : NULL;
    if (record == NULL)
        return;
    record->race = race->id;
    for (unsigned i = 0; i < room->seat_count; i++) {
        const struct seat *const seat = room->seats[i];
        const struct who *const who = &seat->player->who;
        if (who->bot != 0 || seat->absent || seat->stays_out)
            continue;
        if (storage_take(seat->player, STORED_SHEET_BYTES).setting != NULL) {
            if (seat->racer != NULL)
                seat->racer->off_the_sheet = true;
            continue;
        }
        struct sheet_row *const row =
            add_row(record, race, seat->racer != NULL ? LANE_RACING : LANE_OUT);
        race_code(room, row->code);
        row->name = who->name;
        row->owner = (struct owner){ who->account, who->guest };
    }
    if (race->in_cup)
        add_cup(record, room);
    room->has_row |= record->row_count > 0;
    env_submit(room_holder(room), &record->job);
}

static void add_racer(struct record_job *record, const struct racer *racer)
{
    const struct race *const race = racer->race;
    const struct lane_view lane = racer_lane(racer);
    const bool finished = race->puzzle.sprint ? lane.sprint.tally > 0 : racer->place > 0;
    if (racer->rated)
        record->rated[record->rated_count++] = (struct rated){ .account = racer->owner.account,
                                                               .place = finished ? racer->place : 0,
                                                               .suspect = racer->apart };
    if (!race->room->club || racer->bot != 0 || racer->off_the_sheet)
        return;
    struct sheet_row *const row = add_row(record, race, racer->state);
    COPY_TEXT(row->code, race->puzzle.code);
    row->name = racer->name;
    row->owner = racer->owner;
    row->stopped = lane.stopped;
    row->apart = racer->apart;
    row->place = finished ? racer->standing : 0;
    row->moves = race->puzzle.sprint ? lane.sprint.tally : lane.moves;
    row->left = race->puzzle.sprint ? 0 : lane.left;
    row->ms = lane.ms;
}

void record_end(struct race *race)
{
    struct room *const room = race->room;
    struct core *const core = room->core;
    struct holder *const holder = room_holder(room);
    const struct player *const rival = player_by_account(core, race->duel.rival);
    struct record_job *const record =
        room->club || race->puzzle.sprint ? record_new(room, &recording, race->count) : NULL;
    for (struct racer *racer = race->racers; racer < race->racers + race->count; racer++) {
        struct save_run_job *const save =
            results_release(&racer->play, racer->seat != NULL ? racer->seat->player : NULL);
        if (save != NULL && record == NULL) {
            retry_submit(holder, &save->job);
        } else if (save != NULL) {
            record->runs[record->run_count++] = save;
            record->job.bytes += save->job.bytes;
        }
        if (record != NULL)
            add_racer(record, racer);
    }
    if (record == NULL)
        return;
    record->race = race->id;
    record->challenge.duel = race->duel;
    record->challenge.rival_is_here = rival != NULL && rival->link.client != NULL;
    if (race->in_cup)
        add_cup(record, room);
    if (race->puzzle.sprint)
        timer_set(&core->timers, &race->recording,
                  core->now + (uint64_t)core->settings->race_save_wait * SECOND_MS, stop_waiting);
    retry_submit(holder, &record->job);
}

void record_cup(struct room *room)
{
    struct record_job *const record = record_new(room, &recording, 0);
    if (record == NULL)
        return;
    add_cup(record, room);
    retry_submit(room_holder(room), &record->job);
}
