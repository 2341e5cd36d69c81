/* A race under way: progress, places, and its end. */
#include "daemon/core/race.h"

#include "daemon/core/base/env.h"
#include "daemon/core/ghost.h"
#include "daemon/core/play/fair.h"
#include "daemon/core/play/results.h"
#include "daemon/core/player/player.h"
#include "daemon/core/puzzles/puzzle_keys.h"
#include "daemon/core/puzzles/tables.h"
#include "daemon/core/room.h"

#include <stdlib.h>

static const struct job_type forget_type = { .queue = QUEUE_WRITE, .query = QUERY_MARK_RACE };

static void on_time_up(struct timer *timer)
{
    race_close(CONTAINER_OF(timer, struct room, timer));
}

void race_set_time_limit(struct room *room, uint32_t seconds)
{
    struct core *const core = room->core;
    room->time_limit = seconds;
    if (room->state != ROOM_RACING)
        return;
    timer_stop(&core->timers, &room->timer);
    if (seconds > 0)
        timer_set(&core->timers, &room->timer, core->now + (uint64_t)seconds * SECOND_MS,
                  on_time_up);
}

struct race *race_new(struct room *room, struct puzzle *puzzle, unsigned racers, uint64_t began,
                      uint64_t deadline)
{
    struct core *const core = room->core;
    struct race *const race = calloc(1, sizeof *race + racers * sizeof race->racers[0]);
    if (race == NULL) {
        tables_let_go(core, puzzle);
        return NULL;
    }
    race->room = room;
    race->id = FIRST_RACE_ID + env_draw(core, END_OF_IDS - FIRST_RACE_ID);
    race->began = began;
    race->puzzle = *puzzle;
    race->by_search = tables_minimum(core, puzzle, false);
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
    ghosts_free(race->ghosts);
    chat_free(race);
    tables_let_go(core, &race->puzzle);
    free(race);
}

/* ---- Progress ---- */

static bool sees_moves(const struct player *player, const void *mover)
{
    return player->where.sees_moves && player != mover;
}

static bool sees_progress(const struct player *player, const void *mover)
{
    return !player->where.sees_moves && player != mover;
}

static size_t audience(const struct play *play)
{
    const struct room *const room = CONTAINER_OF(play, const struct racer, play)->race->room;
    return room->seat_count + room->watcher_count;
}

static void stepped(struct play *play, struct step step)
{
    const struct racer *const racer = CONTAINER_OF(play, struct racer, play);
    struct room *const room = racer->race->room;
    const struct player *const mover = racer->seat->player;
    const struct field name = STR("name", racer->name.shown);
    const struct field moves = NUM("moves", racer->play.moves);
    const struct field left = NUM("left", racer->play.left);
    const struct field ms = NUM("ms", trail_ms(&racer->play.trail));
    if (step.restart) {
        room_tell(room, mover, EV_RESTART, FIELDS(name, moves, left, ms));
        return;
    }
    const struct field move = STR("move", MOVE_TEXT(&racer->race->puzzle, step.move));
    struct message progress = { .id = EV_PROGRESS, .fields = FIELDS(name, moves, left, ms) };
    struct message shown = { .id = EV_MOVE, .fields = FIELDS(name, moves, move, left, ms) };
    /* The finish is announced one commit later, and takes the last move along in its write. */
    progress.unhurried = shown.unhurried = racer->play.left == 0;
    room_send(room, &progress, sees_progress, mover);
    room_send(room, &shown, sees_moves, mover);
}

/* ---- Finishing ---- */

/* An attempt begun before the race is a run of its own: all its moves, and all its time. */
static void close_longer_attempt(const struct racer *racer, struct attempt *attempt)
{
    struct player *const player = racer->seat->player;
    struct run run = results_run(player, &racer->play);
    fair_add_race(player->core, attempt, &racer->play.trail, racer->head_start);
    results_retrace(&run, player, &racer->race->puzzle, trail_take(&attempt->trail));
    run.unlisted = !room_is_public(racer->race->room);
    fair_close(player, &racer->race->puzzle, &run);
    results_store(player, &run);
}

/* Fixes the place. The room hears of it once the run is stored. */
static void score(struct play *play, struct finish *finish)
{
    struct racer *const racer = CONTAINER_OF(play, struct racer, play);
    struct player *const player = racer->seat->player;
    struct race *const race = racer->race;
    const struct room *const room = race->room;
    struct run *const run = &finish->run;
    racer->state = LANE_FINISHED;
    racer->place = ++race->finished;
    /* One for finishing, and one for each rival beaten. */
    racer->points = 1 + race->count - racer->place + ghosts_slower(race->ghosts, play->ms);
    racer->seat->score += racer->points;
    run->race = race->id;
    run->place = racer->place;
    run->racers = race->count;
    run->unlisted = racer->bot != 0 || !room_is_public(room);
    if (room->club && racer->bot == 0) {
        COPY_TEXT(run->club, room->name.key);
        run->points = racer->points;
    }
    struct attempt *const attempt = racer->attempt ? fair_attempt(player, &race->puzzle) : NULL;
    if (attempt != NULL && (racer->head_start > 0 || attempt->trail.count > 0))
        close_longer_attempt(racer, attempt);
    else if (attempt != NULL)
        fair_close(player, &race->puzzle, run);
}

static bool anybody_racing(const struct race *race)
{
    for (unsigned i = 0; i < race->count; i++) {
        if (race->racers[i].state == LANE_RACING)
            return true;
    }
    return false;
}

static void hurry_the_rest(struct room *room)
{
    struct core *const core = room->core;
    const uint32_t seconds = core->settings->race_after_winner;
    const uint64_t deadline = core->now + (uint64_t)seconds * SECOND_MS;
    if (room->time_limit == 0 || deadline >= timer_due(&room->timer) || !anybody_racing(room->race))
        return;
    timer_set(&core->timers, &room->timer, deadline, on_time_up);
    room_tell(room, NULL, EV_CLOSING, FIELDS(NUM("seconds", seconds)));
}

static const struct racer *next_to_announce(const struct race *race)
{
    for (unsigned i = 0; i < race->count; i++) {
        if (race->racers[i].place == race->announced + 1 && race->racers[i].stored)
            return &race->racers[i];
    }
    return NULL;
}

static void stored(struct play *play, uint64_t run)
{
    struct racer *const racer = CONTAINER_OF(play, struct racer, play);
    struct race *const race = racer->race;
    struct room *const room = race->room;
    racer->stored = true;
    racer->run = run;
    room->has_history = room->club;
    room_unsettle(room);
    for (const struct racer *next; (next = next_to_announce(race)) != NULL;) {
        race->announced++;
        room_tell(room, NULL, EV_FINISH,
                  FIELDS(STR("name", next->name.shown), NUM("place", next->place),
                         NUM("moves", next->play.moves), NUM("ms", next->play.ms),
                         next->run != 0 ? NUM("run", next->run) : NUM("saved", 0)));
        if (!race->has_winner && next->bot == 0) {
            race->has_winner = true;
            hurry_the_rest(room);
        }
    }
}

static const struct contest racing = {
    .audience = audience, .stepped = stepped, .score = score, .stored = stored
};

struct racer *race_enter(struct race *race, struct seat *seat, const struct name *name)
{
    struct racer *const racer = &race->racers[race->count++];
    *racer = (struct racer){ .race = race, .seat = seat, .name = *name, .state = LANE_RACING };
    play_begin(&racer->play, race->room->core, &racing, &race->puzzle, true);
    racer->play.began = race->began;
    if (seat != NULL) {
        seat->racer = racer;
        racer->bot = seat->player->who.bot;
    }
    return racer;
}

/* The racer stopped short: the attempt stays open, with the race's moves in it. */
static void keep_attempt_open(const struct racer *racer)
{
    struct player *const player = racer->seat->player;
    struct attempt *const attempt =
        racer->attempt ? fair_attempt(player, &racer->race->puzzle) : NULL;
    if (attempt != NULL && attempt->state == ATTEMPT_OPEN) {
        fair_add_race(player->core, attempt, &racer->play.trail, racer->head_start);
        fair_save(player, attempt);
    }
}

void race_retire(struct racer *racer, enum lane_state state)
{
    struct core *const core = racer->race->room->core;
    if (racer->state != LANE_RACING)
        return;
    racer->state = state;
    room_unsettle(racer->race->room);
    play_stop(&racer->play, core->now);
    timer_stop(&core->timers, &racer->pace);
    if (racer->bot == 0 && racer->seat != NULL) {
        keep_attempt_open(racer);
        results_remember(racer->seat->player, &racer->play);
    }
}

void race_close(struct room *room)
{
    for (unsigned i = 0; i < room->race->count; i++)
        race_retire(&room->race->racers[i], LANE_TIMED_OUT);
}

/* ---- The end ---- */

static void send_results(struct race *race)
{
    struct lane_view lanes[MAX_LANES];
    size_t count = 0;
    for (unsigned i = 0; i < race->count; i++)
        lanes[count++] = race_lane(&race->racers[i]);
    count += ghosts_lanes(race->ghosts, lanes + count);
    lane_rank(lanes, count);
    for (const struct lane_view *lane = lanes; lane < lanes + count; lane++) {
        room_tell(race->room, NULL, EV_RESULT,
                  FIELDS(STR("name", lane->name), STR("state", lane_state_name(lane->state)),
                         WHEN(lane->place > 0, NUM("place", lane->place)),
                         NUM("moves", lane->moves), NUM("left", lane->left), NUM("ms", lane->ms),
                         NUM("points", lane->points), NUM("score", lane->score),
                         WHEN(lane->run != 0, NUM("run", lane->run)), FLAG("bot", lane->bot),
                         FLAG("ghost", lane->ghost)));
    }
}

static void forget_marks(const struct race *race)
{
    struct mark_race_job *const job = job_new(&forget_type, sizeof *job);
    if (job != NULL)
        job->race = race->id;
    env_submit(race->room->core, (struct job *)job);
}

void race_check(struct room *room)
{
    struct core *const core = room->core;
    struct race *const race = room->race;
    const struct race_observer *const observers = core->race_observers;
    const struct race_observer *const last = observers + core->race_observer_count;
    char next[PUZZLE_CODE_SIZE];
    if (race->announced < race->finished || anybody_racing(race))
        return;
    ghosts_finish(race->ghosts);
    send_results(race);
    for (const struct race_observer *each = observers; each < last; each++) {
        if (each->decided != NULL)
            each->decided(race);
    }
    room->state = ROOM_WAITING;
    TAILQ_REMOVE(&core->racing_rooms, room, racing_link);
    core->counts.races--;
    timer_stop(&core->timers, &room->timer);
    for (unsigned i = 0; i < room->seat_count; i++)
        room->seats[i]->ready = room->seats[i]->player->who.bot != 0;
    for (unsigned i = 0; i < race->count; i++)
        trail_free(&race->racers[i].play.trail);
    const unsigned round = room_round(room);
    room_tell(room, NULL, EV_END,
              FIELDS(NUM("race", race->id), STR("next", room_puzzle(room, next)),
                     WHEN(round > 0, NUM("round", round)),
                     WHEN(round > 0, NUM("rounds", DAILY_KINDS)),
                     FLAG("set", race->round == DAILY_KINDS)));
    forget_marks(race);
    room->ghosts_due = true;
    for (const struct race_observer *each = observers; each < last; each++) {
        if (each->ended != NULL)
            each->ended(race);
    }
}
