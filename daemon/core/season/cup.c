#include "daemon/core/season/cup.h"

#include "daemon/core/base/env.h"
#include "daemon/core/player/player.h"
#include "daemon/core/race/countdown.h"
#include "daemon/core/race/describe.h"
#include "daemon/core/race/race.h"
#include "daemon/core/room/broadcast.h"
#include "daemon/core/season/record.h"
#include "daemon/core/season/standings.h"

#include <stdlib.h>
#include <string.h>

enum { THIN_ROUNDS = 2, FEWEST_STARTERS = 2, RETURN_SECONDS = 60 };

struct timetable {
    struct cup cup;
    struct room *room;
    struct holder *holder;
    struct timer timer;  /* not set from a round's countdown until its end */
    bool awaits_return;  /* of the players, after a start of the server */
    struct timer saving; /* gathers a second's changes to the room under one commit */
    uint64_t company;    /* company_of() the room when that was last set */
};

static struct timetable *timetable_of(const struct room *room)
{
    return CONTAINER_OF(room->cup, struct timetable, cup);
}

static void show_standings(struct room *room)
{
    for (unsigned i = 0; i < room->seat_count; i++) {
        struct seat *const seat = room->seats[i];
        const struct who *const who = &seat->player->who;
        const struct entrant *const entrant =
            standings_find(room->cup, (struct owner){ who->account, who->guest }, who->name.key);
        seat->score = entrant != NULL ? entrant->total : 0;
        seat->cup_rank = entrant != NULL ? (uint16_t)entrant->rank : 0;
    }
}

static void tell(const struct room *room)
{
    const struct cup *const cup = room->cup;
    const char *const state = cup->over     ? "over"
                              : cup->ending ? "ending"
                              : cup->paused ? "paused"
                                            : "due";
    broadcast(room, NULL, EV_CUP, FIELDS(STR("state", state), CUP_FIELDS(cup, room->core->now)));
}

void cup_announce(struct room *room)
{
    /* Then its last round is being stored, and the champion comes next. */
    if (room->cup->over)
        return;
    record_cup(room);
    tell(room);
}

static void dissolve(struct room *room)
{
    struct timetable *const timetable = timetable_of(room);
    timer_stop(&room->core->timers, &timetable->timer);
    timer_stop(&room->core->timers, &timetable->saving);
    ledger_release(timetable->holder, HELD_CUPS, 1);
    free(timetable->cup.entrants);
    free(timetable);
    room->cup = NULL;
    room_unsettle(room);
}

/* It is over, and that has gone to the store. */
static void crown(struct room *room)
{
    const struct cup *const cup = room->cup;
    for (size_t i = 0; i < cup->entrant_count; i++) {
        const struct entrant *const each = &cup->entrants[i];
        if (each->rank == 1 && each->total > 0)
            broadcast_row(room, i, cup->entrant_count, EV_CHAMPION,
                          FIELDS(STR("name", each->name.shown), NUM("points", each->total)));
    }
    tell(room);
    if (cup->holds_room)
        room_reset_ready(room);
    dissolve(room);
}

static void finish(struct room *room)
{
    room->cup->over = true;
    room->cup->due = NEVER;
    record_cup(room);
    crown(room);
}

/* ---- The timetable ---- */

static void on_due(struct timer *timer);

static void take_room(struct room *room)
{
    const struct recipe sprint = sprint_recipe(room->cup->family);
    if (room->state == ROOM_COUNTDOWN)
        countdown_call_off(room);
    room->cup->holds_room = true;
    room_choose(room, &sprint, NULL);
    for (unsigned i = 0; i < room->seat_count; i++)
        room->seats[i]->paused = false;
}

/* The next round goes in so many seconds, which include its countdown if they can. */
static void schedule(struct room *room, uint32_t seconds)
{
    struct core *const core = room->core;
    struct cup *const cup = room->cup;
    if (!cup->holds_room && seconds <= GATHERING_SECONDS)
        take_room(room);
    const uint32_t lead = cup->holds_room ? core->settings->race_countdown : GATHERING_SECONDS;
    cup->due = core->now + (uint64_t)(seconds > lead ? seconds : lead) * SECOND_MS;
    timer_set(&core->timers, &timetable_of(room)->timer, cup->due - (uint64_t)lead * SECOND_MS,
              on_due);
    room_unsettle(room);
}

static void skip_empty_round(struct room *room)
{
    if (++room->cup->thin >= THIN_ROUNDS) {
        finish(room);
        return;
    }
    schedule(room, room->core->settings->race_cup_pause);
    cup_announce(room);
}

static void on_due(struct timer *timer)
{
    struct timetable *const timetable = CONTAINER_OF(timer, struct timetable, timer);
    struct room *const room = timetable->room;
    struct cup *const cup = room->cup;
    timetable->awaits_return = cup->paused = false;
    if (!cup->holds_room) {
        schedule(room, GATHERING_SECONDS);
        describe_change(room, NULL, "puzzle");
        cup_announce(room);
    } else if (room->state == ROOM_RACING) {
        /* A race from before the cup took the room. Nobody may end a sprint that counts. */
        if (!room->race->puzzle.sprint)
            race_stop(room);
        schedule(room, room->core->settings->race_countdown + 1);
    } else if (room->state == ROOM_WAITING && countdown_people_ready(room) == 0) {
        skip_empty_round(room);
    } else if (room->state == ROOM_WAITING) {
        countdown_begin(room);
    }
}

/* It differs when a seat is taken, left or signed in to, or the rating is switched. */
static uint64_t company_of(const struct room *room)
{
    uint64_t sum = room->unrated;
    for (unsigned i = 0; room_in_cup(room) && i < room->seat_count; i++) {
        uint64_t token = 0;
        memcpy(&token, room->seats[i]->digest, sizeof token);
        sum += token + 2 * player_identity(room->seats[i]->player);
    }
    return sum;
}

static void save_company(struct timer *timer)
{
    struct room *const room = CONTAINER_OF(timer, struct timetable, saving)->room;
    if (!room->cup->over)
        record_cup(room);
}

/* So that a crash finds the seats of those who came since the cup's last step. */
static void watch_company(struct room *room)
{
    struct timetable *const timetable = timetable_of(room);
    const uint64_t company = company_of(room);
    if (company != timetable->company && timer_due(&timetable->saving) == NEVER)
        timer_set(&room->core->timers, &timetable->saving, room->core->now + SECOND_MS,
                  save_company);
    timetable->company = company;
}

void cup_room_settles(struct room *room)
{
    if (room->cup == NULL || room->core->stopping)
        return;
    watch_company(room);
    if (!room->cup->holds_room || room->state == ROOM_RACING)
        return;
    struct timetable *const timetable = timetable_of(room);
    const uint32_t pause = room->core->settings->race_cup_pause;
    bool all_here = room->seat_count > 0;
    for (unsigned i = 0; i < room->seat_count; i++) {
        struct seat *const seat = room->seats[i];
        seat->ready = !seat->paused && !seat->stays_out;
        all_here &= !seat->ready || !player_is_away(seat->player);
    }
    if (room->state == ROOM_WAITING && timer_due(&timetable->timer) == NEVER) {
        skip_empty_round(room); /* its countdown was called off */
    } else if (timetable->awaits_return && all_here) {
        timetable->awaits_return = false;
        if (room->cup->due > room->core->now + (uint64_t)pause * SECOND_MS)
            cup_go_on(room);
    }
}

bool cup_new(struct room *room, struct holder *holder, struct cup *like, uint32_t seconds)
{
    struct timetable *const timetable = malloc(sizeof *timetable);
    if (timetable == NULL)
        return false;
    *timetable = (struct timetable){ .cup = *like, .room = room, .holder = holder };
    *like = (struct cup){ 0 };
    ledger_charge(holder, HELD_CUPS, 1);
    room->cup = &timetable->cup;
    schedule(room, seconds);
    timetable->company = company_of(room);
    return true;
}

void cup_restore(struct room *room, struct cup *saved)
{
    struct core *const core = room->core;
    const int64_t wait = saved->paused        ? LONGEST_PAUSE_SECONDS
                         : saved->played == 0 ? saved->starts - env_wall_seconds(core)
                                              : 0;
    if (!cup_new(room, &core->ledger.server, saved,
                 wait > RETURN_SECONDS ? (uint32_t)wait : RETURN_SECONDS))
        return;
    timetable_of(room)->awaits_return = wait <= 0;
    standings_rank(room->cup);
    if (room->cup->played > 0)
        show_standings(room);
    if (race_is_round(room))
        cup_round_began(room->race);
    /* What the stop saved has been used, and a crash must not bring it back. */
    record_cup(room);
}

void cup_pause(struct room *room)
{
    room->cup->paused = true;
    timetable_of(room)->awaits_return = false;
    if (!race_is_round(room)) {
        if (room->state == ROOM_COUNTDOWN)
            countdown_call_off(room);
        schedule(room, LONGEST_PAUSE_SECONDS);
    }
    cup_announce(room);
}

void cup_go_on(struct room *room)
{
    room->cup->paused = false;
    if (!race_is_round(room))
        schedule(room, room->core->settings->race_cup_pause);
    cup_announce(room);
}

void cup_end(struct room *room)
{
    room->cup->ending = true;
    if (!race_is_round(room))
        finish(room);
    else
        cup_announce(room);
}

/* ---- Rounds ---- */

void cup_round_began(struct race *race)
{
    struct room *const room = race->room;
    struct cup *const cup = room->cup;
    if (!race_is_round(room))
        return;
    const int64_t began =
        env_wall_seconds(room->core) - (int64_t)((room->core->now - race->began) / SECOND_MS);
    timer_stop(&room->core->timers, &timetable_of(room)->timer);
    timetable_of(room)->awaits_return = false;
    cup->due = NEVER;
    if (cup->played == 0 && began < cup->starts)
        cup->starts = began;
    show_standings(room);
}

void cup_round_scored(struct race *race)
{
    struct room *const room = race->room;
    struct cup *const cup = room->cup;
    if (!race_is_round(room))
        return;
    standings_add_round(cup, race);
    show_standings(room);
    for (const struct racer *racer = race->racers; racer < race->racers + race->count; racer++) {
        if (racer->seat != NULL && racer->bot == 0 && !racer_has_moved(racer))
            racer->seat->paused = true;
    }
    cup->thin = standings_starters(race) < FEWEST_STARTERS ? cup->thin + 1 : 0;
    cup->over = cup->ending || cup->played == cup->rounds || cup->thin >= THIN_ROUNDS;
}

void cup_round_ended(struct race *race)
{
    struct room *const room = race->room;
    const struct cup *const cup = room->cup;
    if (!race->in_cup || cup == NULL || room->core->stopping)
        return;
    for (size_t i = 0; i < cup->entrant_count; i++)
        broadcast_row(room, i, cup->entrant_count, EV_TABLE,
                      FIELDS(ENTRANT_FIELDS(cup, &cup->entrants[i])));
    if (cup->over) {
        crown(room);
    } else if (cup->ending) {
        finish(room);
    } else {
        schedule(room, cup->paused ? LONGEST_PAUSE_SECONDS : room->core->settings->race_cup_pause);
        tell(room);
    }
}

/* ---- Changes from outside ---- */

static void rank_again(struct room *room)
{
    standings_rank(room->cup);
    show_standings(room);
    if (!room->cup->over)
        record_cup(room);
}

void cup_strike(struct core *core, const struct run *run)
{
    struct room *const room = room_find(core, run->club);
    if (room == NULL || room->cup == NULL || run->seconds == 0 || run->daily ||
        run->finished < room->cup->starts)
        return;
    struct entrant *const entrant =
        standings_find(room->cup, (struct owner){ run->account, run->guest }, run->name.key);
    if (entrant == NULL)
        return;
    *entrant = (struct entrant){ .owner = entrant->owner, .name = entrant->name };
    rank_again(room);
}

void cup_forget(struct core *core, uint64_t account, const char *key)
{
    struct room *room = NULL;
    TAILQ_FOREACH(room, &core->rooms, link) {
        if (room->cup == NULL)
            continue;
        for (unsigned i = 0; race_is_round(room) && i < room->race->count; i++) {
            struct racer *const racer = &room->race->racers[i];
            racer->deleted |= racer->owner.account == account || strcmp(racer->name.key, key) == 0;
        }
        struct entrant *const entrant =
            standings_find(room->cup, (struct owner){ account, 0 }, key);
        if (entrant == NULL)
            continue;
        *entrant = room->cup->entrants[--room->cup->entrant_count];
        rank_again(room);
    }
}

void cup_free_all(struct core *core)
{
    struct room *room = NULL;
    TAILQ_FOREACH(room, &core->rooms, link) {
        if (room->cup != NULL)
            dissolve(room);
    }
}
