/* From the ready marks to the go. */
#include "daemon/core/base/env.h"
#include "daemon/core/club.h"
#include "daemon/core/ghost.h"
#include "daemon/core/handlers.h"
#include "daemon/core/learn/learn.h"
#include "daemon/core/play/fair.h"
#include "daemon/core/player/request.h"
#include "daemon/core/puzzles/dailies.h"
#include "daemon/core/puzzles/puzzle_keys.h"
#include "daemon/core/puzzles/tables.h"
#include "daemon/core/race.h"
#include "daemon/core/room.h"
#include "daemon/core/show.h"
#include "daemon/core/solo.h"

#include <stdlib.h>

static bool will_race(const struct seat *seat)
{
    return seat->ready && !seat->stays_out && !seat->absent;
}

static unsigned people_ready(const struct room *room)
{
    unsigned ready = 0;
    for (unsigned i = 0; i < room->seat_count; i++)
        ready += will_race(room->seats[i]) && room->seats[i]->player->who.bot == 0;
    return ready;
}

/* The daily set goes through the day's three, then through fresh seeds of the same three kinds. */
static void choose_the_one_after(struct room *room, const struct puzzle *racing)
{
    static const char *const fresh[DAILY_KINDS] = { "rings/easy", "hanoi/easy", "hanoi4/medium" };
    struct recipe next = room->next;
    const unsigned kind = (daily_kind(&racing->shape) + 1) % DAILY_KINDS;
    if (room->round == 0) {
        next.seed[0] = '\0';
        room->next = next;
        return;
    }
    const bool in_set = room->round < DAILY_KINDS;
    if (in_set) {
        next = recipe_daily(kind, racing->day);
        next.dated = room->next.dated;
    } else {
        code_parse(fresh[kind], room->core->today, &next, NULL);
    }
    room_choose(room, &next, NULL);
    if (!in_set)
        room->round = AFTER_THE_SET;
}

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
    env_submit(race->room->core, &job->job);
}

static void send_go(const struct race *race, struct player *player)
{
    const struct room *const room = race->room;
    const struct racer *const racer = room_racer(player);
    const unsigned round = room_round(room);
    if (racer == NULL)
        race_admit_onlooker(race, player);
    reply_send(
        player,
        &(struct message){
            .id = EV_GO,
            .fields = FIELDS(
                PUZZLE_FIELDS(&race->puzzle, race->by_search), NUM("race", race->id),
                NUM("racers", race->count), NUM("racing", racer != NULL),
                FLAG("ranked", racer != NULL && racer->attempt && player->who.account != 0),
                WHEN(race->ghosts != NULL, NUM("ghosts", ghosts_count(race->ghosts))),
                WHEN(round > 0, NUM("round", round)), WHEN(round > 0, NUM("rounds", DAILY_KINDS)),
                NUM("timelimit", room->time_limit)),
            .unhurried = player->where.seat == NULL && room_is_crowded(room) });
}

static void call_off(struct room *room)
{
    timer_stop(&room->core->timers, &room->timer);
    room->state = ROOM_WAITING;
    for (unsigned i = 0; i < room->seat_count; i++)
        room->seats[i]->ready = room->seats[i]->player->who.bot != 0;
    room_unsettle(room);
    room_tell(room, NULL, EV_CANCELLED, NO_FIELDS);
}

static void enter_racers(struct race *race)
{
    const struct room *const room = race->room;
    for (unsigned i = 0; i < room->seat_count; i++) {
        struct seat *const seat = room->seats[i];
        if (!will_race(seat))
            continue;
        activity_end_all(seat->player);
        seat->player->where.sees_moves = false;
        struct racer *const racer = race_enter(race, seat, &seat->player->who.name);
        if (racer->bot != 0)
            bot_start(racer);
        else
            racer->attempt = fair_open_in_race(seat->player, &race->puzzle, &racer->head_start);
    }
}

static void go(struct room *room)
{
    struct core *const core = room->core;
    struct puzzle puzzle;
    struct player *watcher = NULL;
    unsigned contenders = 0;
    if (room->next.origin == ORIGIN_DAILY && !room->next.dated)
        room->next.day = core->today;
    const uint64_t deadline =
        room->time_limit > 0 ? core->now + (uint64_t)room->time_limit * SECOND_MS : NEVER;
    struct race *const race =
        tables_make(core, &room->next, false, &puzzle)
            ? race_new(room, &puzzle, room_ready(room, &contenders), core->now, deadline)
            : NULL;
    if (race == NULL) {
        call_off(room);
        return;
    }
    race->round = room->round;
    choose_the_one_after(room, &race->puzzle);
    enter_racers(race);
    ghosts_join_race(room);
    race_mark(race);
    for (unsigned i = 0; i < room->seat_count; i++)
        send_go(race, room->seats[i]->player);
    TAILQ_FOREACH(watcher, &room->watchers, where.watcher_link)
        send_go(race, watcher);
}

static void on_countdown_over(struct timer *timer)
{
    go(CONTAINER_OF(timer, struct room, timer));
}

/* Not at the end of the race before: most rooms never race again, and some friends leave first. */
static void call_ghosts_if_due(struct room *room)
{
    if (room->ghosts_due)
        club_refresh(room, NULL);
    room->ghosts_due = false;
}

static void count_down(struct room *room)
{
    struct core *const core = room->core;
    const uint32_t seconds = core->settings->race_countdown;
    call_ghosts_if_due(room);
    show_stop(room->show);
    for (unsigned i = 0; i < room->seat_count; i++) {
        if (will_race(room->seats[i]))
            activity_end_all(room->seats[i]->player);
    }
    room->state = ROOM_COUNTDOWN;
    timer_set(&core->timers, &room->timer, core->now + (uint64_t)seconds * SECOND_MS,
              on_countdown_over);
    room_tell(room, NULL, EV_COUNTDOWN, FIELDS(NUM("seconds", seconds)));
    if (seconds == 0)
        go(room);
}

static void on_wait_over(struct timer *timer)
{
    count_down(CONTAINER_OF(timer, struct room, timer));
}

void race_consider(struct room *room)
{
    struct core *const core = room->core;
    unsigned contenders = 0;
    const unsigned ready = room_ready(room, &contenders);
    const bool wanted = people_ready(room) > 0 && !core->stopping;
    if (wanted)
        call_ghosts_if_due(room);
    if (room->state == ROOM_COUNTDOWN) {
        if (!wanted)
            call_off(room);
    } else if (!wanted || room->manual || contenders < 2) {
        timer_stop(&core->timers, &room->timer);
    } else if (ready == contenders) {
        count_down(room);
    } else if (timer_due(&room->timer) == NEVER) {
        const uint32_t seconds = core->settings->race_ready_wait;
        timer_set(&core->timers, &room->timer, core->now + (uint64_t)seconds * SECOND_MS,
                  on_wait_over);
        room_tell(room, NULL, EV_STARTING, FIELDS(NUM("seconds", seconds)));
    }
}

/* Nobody need wait for a computer to finish. */
static void end_if_only_bots_race(struct room *room)
{
    const struct race *const race = room->race;
    for (unsigned i = 0; i < race->count; i++) {
        if (race->racers[i].state == LANE_RACING && race->racers[i].bot == 0)
            return;
    }
    race_close(room);
    rooms_settle(room->core);
}

void race_set_ready(struct player *player, bool ready)
{
    struct room *const room = player->where.room;
    const struct solo *const solo = solo_of(player);
    unsigned contenders = 0;
    if (ready && room->state == ROOM_RACING)
        end_if_only_bots_race(room);
    if (room->state == ROOM_RACING || player->where.seat->ready == ready)
        return;
    room_unsettle(room);
    player->where.seat->ready = ready;
    player->where.seat->stays_out &= !ready;
    if (room_is_racing(player) || (solo != NULL && solo->play.over && lesson_of(player) == NULL))
        activity_end_all(player);
    const unsigned count = room_ready(room, &contenders);
    room_tell(room, player, EV_READY,
              FIELDS(STR("name", player->who.name.shown), NUM("ready", ready),
                     NUM("waiting", contenders - count)));
}

void command_ready(struct request *request)
{
    struct player *const player = request->player;
    struct room *const room = player->where.room;
    const bool off = word_is(request->rest, "off");
    unsigned contenders = 0;
    if (!off && *request->rest != '\0') {
        refuse_usage(player);
        return;
    }
    race_set_ready(player, !off);
    const unsigned ready = room_ready(room, &contenders);
    const char *words = off ? N_("You are not ready.") : NULL;
    if (room->state == ROOM_RACING)
        words = N_("A race is on. Type ready again when it has ended.");
    reply_words(player, OK_READY, words,
                FIELDS(NUM("ready", player->where.seat->ready), NUM("waiting", contenders - ready),
                       NUM("players", contenders), STR("state", room_state_name(room->state))));
}

void command_start(struct request *request)
{
    struct player *const player = request->player;
    struct room *const room = player->where.room;
    if (!player->where.seat->stays_out)
        race_set_ready(player, true);
    if (room->state == ROOM_RACING) {
        refuse_because(player, "racing",
                       N_("The race is already on. The host can finish it with end."));
    } else if (people_ready(room) == 0) {
        refuse_because(
            player, "nobody",
            N_("Nobody is ready yet. Players type ready; to race yourself, type: room in"));
    } else {
        reply(player, OK_START, NO_FIELDS);
        if (room->state == ROOM_WAITING)
            count_down(room);
    }
}
