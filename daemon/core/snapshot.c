#include "daemon/core/snapshot.h"

#include "daemon/core/base/env.h"
#include "daemon/core/play/fair.h"
#include "daemon/core/player/player.h"
#include "daemon/core/presence/names.h"
#include "daemon/core/presence/presence.h"
#include "daemon/core/puzzles/tables.h"
#include "daemon/core/race/bot.h"
#include "daemon/core/race/leave.h"
#include "daemon/core/race/race.h"
#include "daemon/core/race/racing.h"
#include "daemon/core/race/sprint_score.h"
#include "daemon/core/season/cup.h"
#include "daemon/core/season/saving.h"
#include "protocol/engine/code.h"

#include <stdlib.h>

/* A restart drops every connection, so seats are kept this long even if race.grace is shorter. */
enum { LEAST_GRACE_SECONDS = 60 };
enum { FORGET_RETRY_MS = 2000 };

static void release_rooms(struct job *job)
{
    const struct rooms_job *const saved = (struct rooms_job *)job;
    for (size_t i = 0; saved->rooms != NULL && i < saved->room_count; i++)
        saving_release(&saved->rooms[i]);
    free(saved->rooms);
    free(saved->lost);
}

/* ---- Saving ---- */

static void saved_rooms(struct core *core, struct job *job, struct player *nobody)
{
    (void)nobody;
    env_log(core, job->status == JOB_DONE ? LEVEL_INFO : LEVEL_ERROR,
            job->status == JOB_DONE ? "rooms_saved" : "rooms_not_saved",
            FIELDS(NUM("rooms", ((struct rooms_job *)job)->room_count)));
    presence_see_off(core, job->status == JOB_DONE);
}

/* NULL when memory runs out. */
static struct rooms_job *save_rooms(const struct core *core, const struct job_type *type)
{
    const struct room *room = NULL;
    struct rooms_job *const job = job_new(type, sizeof *job);
    if (job == NULL)
        return NULL;
    job->today = core->today;
    job->rooms = calloc(core->room_by_name.count + 1, sizeof *job->rooms);
    bool whole = job->rooms != NULL;
    TAILQ_FOREACH(room, &core->rooms, link) {
        if (whole && (room->seat_count > 0 || room->cup != NULL) &&
            !(room->alone && room->state == ROOM_WAITING))
            whole = saving_whole(&job->rooms[job->room_count++], room);
    }
    if (whole)
        return job;
    job_free(&job->job);
    return NULL;
}

void snapshot_save(struct core *core)
{
    static const struct job_type type = { .queue = QUEUE_WRITE,
                                          .query = QUERY_SAVE_ROOMS,
                                          .done = saved_rooms,
                                          .release = release_rooms };
    if (env_submit(&core->ledger.server, (struct job *)save_rooms(core, &type)))
        return;
    env_log(core, LEVEL_ERROR, "rooms_not_saved", NO_FIELDS);
    presence_see_off(core, false);
}

/* ---- Restoring ---- */

static struct seat *restore_seat(struct room *room, struct saved_seat *saved)
{
    struct core *const core = room->core;
    const uint32_t grace = core->settings->race_grace;
    if (room->seat_count == MOST_SEATS || (saved->token[0] == '\0' && saved->bot == 0))
        return NULL;
    if (saved->bot != 0)
        return saved->guest != 0 ? bot_seat(room, &core->ledger.server, saved->bot, &saved->name)
                                 : NULL;
    /* A crash can leave somebody in the checkpoints of two cups. The later is read last. */
    struct player *const earlier = saved->account != 0 ? player_by_account(core, saved->account)
                                                       : player_by_name(core, saved->name.key);
    if (earlier != NULL && player_is_away(earlier))
        presence_remove(earlier);
    struct player *const player = player_new(&core->ledger.server);
    if (player == NULL)
        return NULL;
    presence_keep(player, grace > LEAST_GRACE_SECONDS ? grace : LEAST_GRACE_SECONDS);
    names_set(player, &saved->name);
    player_set_account(player, saved->account);
    player->who.guest = saved->guest;
    player->style = saved->style;
    player->who.named = saved->named;
    player->who.robot = saved->robot;
    player->who.admitted = saved->admitted;
    player->who.invited = saved->invited;
    player->profile = saved->profile;
    saved->profile = NULL;
    struct seat *const seat = seat_take(room, player);
    if (seat == NULL) {
        presence_remove(player);
        return NULL;
    }
    seat_set_digest(core, seat, saved->token);
    seat->ready = saved->ready;
    seat->paused = !saved->ready;
    seat->stays_out = saved->stays_out;
    seat->was_away = true;
    if (saved->host)
        room->owner = seat;
    return seat;
}

static void restore_racer(struct race *race, struct seat *seat, struct saved_seat *saved)
{
    const enum lane_state state =
        seat == NULL && saved->state == LANE_RACING ? LANE_GAVE_UP : saved->state;
    struct racer *const racer = racing_enter(race, seat, &saved->name, state, &saved->trail);
    racer->bot = saved->bot;
    racer->robot = saved->robot;
    racer->owner = (struct owner){ saved->account, saved->guest };
    racer->place = saved->place;
    racer->standing = saved->standing;
    racer->apart = saved->apart;
    racer->rated = saved->rated;
    race->rated |= racer->rated;
    racer->points = saved->points;
    racer->run = saved->run;
    racer->stored = racer->place > 0;
    race->finished += racer->stored;
    race->announced += racer->stored;
    race->has_winner |= racer->stored && racer->bot == 0;
    if (racer->state != LANE_RACING) {
        racer->play.over = true;
        racer->play.ms = saved->ms;
        if (race->puzzle.sprint && racer->bot == 0 && !racer->stored &&
            (saved->account != 0 || saved->guest != 0))
            sprint_score_restore(racer, saved);
    } else if (racer->bot != 0) {
        bot_start(racer);
    } else if (saved->first_attempt && seat != NULL) {
        racer->attempt = fair_open_in_race(seat->player, &race->puzzle, &racer->head_start);
        racer->head_start = saved->ms;
        if (saved->assisted)
            fair_mark(seat->player, &race->puzzle);
    }
}

static struct race *restore_race(struct room *room, const struct saved_room *saved)
{
    struct core *const core = room->core;
    struct puzzle puzzle;
    if (saved->racing[0] == '\0' || !tables_make_code(core, saved->racing, true, &puzzle))
        return NULL;
    struct race *const race =
        race_new(room, racing_kind_for(&puzzle), &puzzle, (unsigned)saved->seat_count,
                 core->now - saved->elapsed_ms,
                 saved->remaining_ms > 0 ? core->now + saved->remaining_ms : NEVER);
    if (race != NULL) {
        race->id = saved->race;
        race->secret = saved->secret;
        race->scored = saved->scored;
        race->in_cup = saved->in_cup;
        race->duel = saved->duel;
        race->round =
            race->puzzle.origin == ORIGIN_DAILY && !puzzle.sprint ? 1U + race->puzzle.daily : 0;
    }
    return race;
}

static void restore_room(struct core *core, struct saved_room *saved)
{
    struct room *const room = room_new(core, &saved->name);
    struct recipe next;
    struct puzzle puzzle;
    if (room == NULL)
        return;
    if (code_parse(saved->next, core->today, &next, NULL) &&
        tables_make(core, &next, true, &puzzle)) {
        next.dated = next.origin == ORIGIN_DAILY && next.day <= core->today - OPEN_DAYS;
        if (next.origin == ORIGIN_SCRAMBLED && recipe_lacks_seed(&next)) {
            code_parse(puzzle.code, core->today, &next, NULL);
            next.secret = true;
        }
        room_choose(room, &next, puzzle.table);
        tables_let_go(core, &puzzle);
        room->round = saved->round;
    }
    COPY_TEXT(room->password, saved->password);
    room->open = saved->open;
    room->alone = saved->alone;
    room->club = room->has_row = !saved->open;
    room->unlisted = saved->unlisted;
    room->unrated = saved->unrated;
    room->club_owner = saved->owner;
    room->manual = saved->manual;
    room->time_limit = saved->time_limit;
    struct race *const race = restore_race(room, saved);
    for (size_t i = 0; i < saved->seat_count; i++) {
        struct seat *const seat = restore_seat(room, &saved->seats[i]);
        if (seat != NULL) {
            seat->score = saved->seats[i].score;
            seat->late &= saved->seats[i].state < LANE_RACING && !saved->seats[i].host;
        }
        if (race != NULL && saved->seats[i].state >= LANE_RACING && race->count < MOST_SEATS)
            restore_racer(race, seat, &saved->seats[i]);
    }
    if (room->owner == NULL)
        leave_disown(room);
    if (race != NULL)
        race_mark(race);
    if (saved->cup.rounds > 0)
        cup_restore(room, &saved->cup);
}

static void forget_rooms(struct timer *timer);

static void forget_rooms_later(struct core *core)
{
    timer_set(&core->timers, &core->forget_rooms, core->now + FORGET_RETRY_MS, forget_rooms);
}

static void forgotten(struct core *core, struct job *job, struct player *nobody)
{
    (void)nobody;
    const struct room *room = NULL;
    if (job->status != JOB_DONE) {
        forget_rooms_later(core);
        return;
    }
    TAILQ_FOREACH(room, &core->racing_rooms, racing_link)
        race_mark(room->race);
}

/* Saved rooms that stayed in the store would come back once more after a crash. */
static void forget_rooms(struct timer *timer)
{
    static const struct job_type type = { .queue = QUEUE_WRITE,
                                          .query = QUERY_SAVE_ROOMS,
                                          .done = forgotten };
    struct core *const core = CONTAINER_OF(timer, struct core, forget_rooms);
    if (!env_submit(&core->ledger.server, job_new(&type, sizeof(struct rooms_job))))
        forget_rooms_later(core);
}

static void restored(struct core *core, struct job *job, struct player *nobody);

static const struct job_type restoring = {
    .queue = QUEUE_WRITE, .query = QUERY_RESTORE_ROOMS, .done = restored, .release = release_rooms
};
/* The tokens that the stop handed out must work even if nothing can be written now. */
static const struct job_type reading = {
    .queue = QUEUE_READ, .query = QUERY_READ_ROOMS, .done = restored, .release = release_rooms
};

static void ask_for_rooms(struct core *core, const struct job_type *type)
{
    struct rooms_job *const job = job_new(type, sizeof *job);
    if (job != NULL)
        job->today = core->today;
    env_submit(&core->ledger.server, (struct job *)job);
}

static void restored(struct core *core, struct job *job, struct player *nobody)
{
    (void)nobody;
    struct rooms_job *const saved = (struct rooms_job *)job;
    if (job->status != JOB_DONE) {
        if (job->type == &restoring)
            ask_for_rooms(core, &reading);
        else
            env_log(core, LEVEL_WARNING, "rooms_not_restored", NO_FIELDS);
        return;
    }
    for (size_t i = 0; i < saved->room_count; i++)
        restore_room(core, &saved->rooms[i]);
    core->lost = saved->lost;
    core->lost_count = saved->lost_count;
    saved->lost = NULL;
    if (saved->room_count == 0 && saved->lost_count == 0)
        return;
    env_log(core, LEVEL_INFO, "rooms_restored",
            FIELDS(NUM("rooms", saved->room_count), NUM("lost_racers", saved->lost_count)));
    if (job->type == &reading)
        forget_rooms_later(core);
}

void snapshot_restore(struct core *core)
{
    ask_for_rooms(core, &restoring);
}
