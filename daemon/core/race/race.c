#include "daemon/core/race/race.h"

#include "daemon/core/base/env.h"
#include "daemon/core/play/lane.h"
#include "daemon/core/play/results.h"
#include "daemon/core/player/player.h"
#include "daemon/core/puzzles/puzzle_keys.h"
#include "daemon/core/puzzles/tables.h"
#include "daemon/core/race/talk.h"
#include "daemon/core/room/broadcast.h"
#include "daemon/core/show/ghosts.h"
#include "protocol/engine/code.h"

#include <stdlib.h>

static void on_time_up(struct timer *timer)
{
    race_close(CONTAINER_OF(timer, struct room, timer));
}

void race_set_time_limit(struct room *room, uint32_t seconds)
{
    struct core *const core = room->core;
    room->time_limit = seconds;
    if (room->state != ROOM_RACING || room->race->puzzle.sprint)
        return;
    timer_stop(&core->timers, &room->timer);
    if (seconds > 0)
        timer_set(&core->timers, &room->timer, core->now + (uint64_t)seconds * SECOND_MS,
                  on_time_up);
}

struct race *race_new(struct room *room, const struct race_kind *kind, struct puzzle *puzzle,
                      unsigned racers, uint64_t began, uint64_t deadline)
{
    struct core *const core = room->core;
    struct race *const race = calloc(1, sizeof *race + racers * sizeof race->racers[0]);
    if (race == NULL) {
        tables_let_go(core, puzzle);
        return NULL;
    }
    race->kind = kind;
    race->room = room;
    race->capacity = racers;
    race->id = FIRST_RACE_ID + env_draw(core, END_OF_IDS - FIRST_RACE_ID);
    race->began = began;
    race->puzzle = *puzzle;
    race->by_search = tables_minimum(core, puzzle, false);
    race->seconds = puzzle->sprint ? (uint32_t)((deadline - began) / SECOND_MS) : 0;
    if (kind->prepare != NULL && !kind->prepare(race)) {
        race_free(race);
        return NULL;
    }
    race_free(room->race);
    room->race = race;
    room->state = ROOM_RACING;
    TAILQ_INSERT_HEAD(&core->racing_rooms, room, racing_link);
    core->counts.races++;
    timer_stop(&core->timers, &room->timer);
    if (deadline != NEVER)
        timer_set(&core->timers, &room->timer, deadline, on_time_up);
    return race;
}

void race_free(struct race *race)
{
    if (race == NULL)
        return;
    struct core *const core = race->room->core;
    for (unsigned i = 0; i < race->count; i++) {
        struct racer *const racer = &race->racers[i];
        if (racer->seat != NULL)
            racer->seat->racer = NULL;
        results_forget(&racer->play);
        timer_stop(&core->timers, &racer->pace);
        trail_free(&racer->play.trail);
    }
    if (race->kind->release != NULL)
        race->kind->release(race);
    timer_stop(&core->timers, &race->recording);
    ghosts_free(race->ghosts);
    talk_free(race);
    tables_let_go(core, &race->puzzle);
    free(race);
}

const struct race *race_running(const struct room *room)
{
    return room->state == ROOM_RACING ? room->race : NULL;
}

bool race_is_round(const struct room *room)
{
    return room->state == ROOM_RACING && room->race->in_cup && room->cup != NULL;
}

const char *race_code(const struct room *room, char out[PUZZLE_CODE_SIZE])
{
    struct recipe next = room->next;
    if (room->state == ROOM_RACING && room->race->secret) {
        next = sprint_recipe(room->race->puzzle.shape.family);
    } else if (room->state == ROOM_RACING) {
        copy_text(out, PUZZLE_CODE_SIZE, room->race->puzzle.code);
        return out;
    }
    if (next.origin == ORIGIN_DAILY && !next.dated)
        next.day = room->core->today;
    return code_text(&next, out);
}

uint32_t race_sprint_seconds(const struct room *room)
{
    if (room->state == ROOM_RACING)
        return room->race->seconds;
    return room->next.sprint ? room->core->settings->race_sprint_seconds : 0;
}

enum family race_family(const struct room *room)
{
    return room->state == ROOM_RACING ? room->race->puzzle.shape.family : room->next.shape.family;
}

static unsigned round_of(const struct room *room)
{
    return room->state == ROOM_RACING ? room->race->round : room->round;
}

unsigned race_round(const struct room *room)
{
    return round_of(room) < AFTER_THE_SET ? round_of(room) : 0;
}

bool race_is_starter(const struct room *room)
{
    return round_of(room) >= FIRST_STARTER;
}

/* ---- Noting who races, in case of a crash ---- */

static void release_marks(struct job *job)
{
    free(((struct mark_race_job *)job)->marks);
}

void race_mark(const struct race *race)
{
    static const struct job_type type = { .queue = QUEUE_WRITE,
                                          .query = QUERY_MARK_RACE,
                                          .release = release_marks };
    struct mark_race_job *const job = job_new(&type, sizeof *job);
    if (job == NULL || (job->marks = calloc(race->count, sizeof *job->marks)) == NULL) {
        job_free((struct job *)job);
        return;
    }
    job->race = race->id;
    for (unsigned i = 0; i < race->count; i++) {
        const struct seat *const seat = race->racers[i].seat;
        if (seat == NULL || seat->player->who.bot != 0)
            continue;
        struct race_mark *const mark = &job->marks[job->mark_count++];
        COPY_TEXT(mark->token, seat->digest);
        COPY_TEXT(mark->room, race->room->name.shown);
        mark->account = seat->player->who.account;
    }
    job->job.bytes += race->count * sizeof *job->marks;
    env_submit(room_holder(race->room), &job->job);
}

static void forget_marks(const struct race *race)
{
    static const struct job_type type = { .queue = QUEUE_WRITE, .query = QUERY_MARK_RACE };
    struct mark_race_job *const job = job_new(&type, sizeof *job);
    if (job != NULL)
        job->race = race->id;
    env_submit(room_holder(race->room), (struct job *)job);
}

/* ---- The end ---- */

/* People do not wait for the bots that they have beaten. A program expects every racer's finish. */
static bool is_undecided(const struct race *race)
{
    const bool bots_count = !race->has_winner || room_has_program(race->room, NULL);
    for (unsigned i = 0; i < race->count; i++) {
        if (race->racers[i].state == LANE_RACING && (bots_count || race->racers[i].bot == 0))
            return true;
    }
    return false;
}

void race_hurry(struct room *room)
{
    struct core *const core = room->core;
    const uint32_t seconds = core->settings->race_after_winner;
    const uint64_t deadline = core->now + (uint64_t)seconds * SECOND_MS;
    if (room->time_limit == 0 || deadline >= timer_due(&room->timer) || !is_undecided(room->race))
        return;
    timer_set(&core->timers, &room->timer, deadline, on_time_up);
    broadcast(room, NULL, EV_CLOSING, FIELDS(NUM("seconds", seconds)));
}

void race_close(struct room *room)
{
    for (unsigned i = 0; i < room->race->count; i++)
        racer_retire(&room->race->racers[i], LANE_TIMED_OUT);
}

void race_stop(struct room *room)
{
    room->race->cut_short |= !room->race->puzzle.sprint;
    race_close(room);
}

void race_notify(struct race *race, enum race_moment moment)
{
    const struct core *const core = race->room->core;
    for (size_t i = 0; i < core->race_observer_count; i++) {
        if (core->race_observers[i].at[moment] != NULL)
            core->race_observers[i].at[moment](race);
    }
}

static void send_results(struct race *race)
{
    struct lane_view lanes[MAX_LANES];
    size_t count = 0;
    for (unsigned i = 0; i < race->count; i++)
        lanes[count++] = racer_lane(&race->racers[i]);
    count += ghosts_lanes(race->ghosts, lanes + count);
    lane_rank(lanes, count);
    for (size_t i = 0; i < count; i++) {
        const struct lane_view *const lane = &lanes[i];
        broadcast_row(
            race->room, i, count, EV_RESULT,
            FIELDS(STR("name", lane->name), STR("state", lane_state_name(lane->state)),
                   WHEN(lane->place > 0, NUM("place", lane->place)), LANE_FIELDS(lane, true),
                   NUM("ms", lane->ms), NUM("points", lane->points), NUM("score", lane->score),
                   WHEN(lane->run != 0, NUM("run", lane->run)), FLAG("bot", lane->bot),
                   FLAG("ghost", lane->ghost), MARKS_FIELDS(lane), LANE_RATING_FIELDS(lane)));
    }
}

void race_check(struct room *room)
{
    struct core *const core = room->core;
    struct race *const race = room->race;
    char next[PUZZLE_CODE_SIZE];
    /* A stop has saved the race with its room. */
    if (is_undecided(race) || core->stopping)
        return;
    race_close(room);
    if (!race->scored) {
        race->scored = true;
        if (race->kind->decide != NULL)
            race->kind->decide(race);
        race_notify(race, RACE_SCORED);
    }
    if (race->announced < race->finished || timer_due(&race->recording) != NEVER)
        return;
    ghosts_finish(race->ghosts);
    send_results(race);
    race_notify(race, RACE_DECIDED);
    room->state = ROOM_WAITING;
    TAILQ_REMOVE(&core->racing_rooms, room, racing_link);
    core->counts.races--;
    timer_stop(&core->timers, &room->timer);
    room_reset_ready(room);
    for (unsigned i = 0; i < race->count; i++)
        trail_free(&race->racers[i].play.trail);
    const unsigned round = race_round(room);
    broadcast(room, NULL, EV_END,
              FIELDS(NUM("race", race->id), STR("puzzle", race->puzzle.code),
                     WHEN(race->seconds > 0, NUM("seconds", race->seconds)),
                     FLAG("stopped", race->cut_short), STR("next", race_code(room, next)),
                     WHEN(round > 0, NUM("round", round)),
                     WHEN(round > 0, NUM("rounds", DAILY_SET)),
                     FLAG("set", race->round == DAILY_SET), FLAG("cup", race->in_cup)));
    forget_marks(race);
    room->ghosts_due = true;
    race_notify(race, RACE_ENDED);
}
