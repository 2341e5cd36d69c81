#include "daemon/core/race/racer.h"

#include "daemon/core/play/fair.h"
#include "daemon/core/play/results.h"
#include "daemon/core/player/player.h"
#include "daemon/core/race/race.h"

struct racer *racer_of(const struct player *player)
{
    struct racer *const racer = player->where.seat != NULL ? player->where.seat->racer : NULL;
    return racer != NULL && racer->state == LANE_RACING ? racer : NULL;
}

bool racer_is_entered(const struct player *player)
{
    const struct seat *const seat = player->where.seat;
    return racer_of(player) != NULL ||
           (seat != NULL && player->where.room->state == ROOM_COUNTDOWN && seat_will_race(seat));
}

/* The racer did not finish, so their attempt stays open, with the race's moves added to it. */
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

void racer_retire(struct racer *racer, enum lane_state state)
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

struct lane_view racer_lane(const struct racer *racer)
{
    const struct room *const room = racer->race->room;
    const struct seat *const seat = racer->seat;
    /* A place is shown only once it has been announced, which waits for the run to be stored. */
    const bool pending = racer->place > racer->race->announced;
    return (struct lane_view){
        .name = seat != NULL ? seat->player->who.name.shown : racer->name.shown,
        .state = pending ? LANE_RACING : racer->state,
        .host = seat != NULL && seat == room->host,
        .bot = seat != NULL ? seat->player->who.robot : racer->robot,
        .away = seat != NULL && player_is_away(seat->player),
        .ready = seat != NULL && seat->ready && room->state != ROOM_RACING,
        .place = pending ? 0 : racer->place,
        .moves = racer->play.moves,
        .left = racer->play.left,
        .minimum = racer->race->puzzle.minimum,
        .ms = play_ms(&racer->play, room->core->now),
        .run = racer->run,
        .points = racer->points,
        .score = seat != NULL ? seat->score : racer->points,
    };
}
