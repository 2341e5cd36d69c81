#include "daemon/core/race/racer.h"

#include "daemon/core/player/player.h"
#include "daemon/core/race/race.h"
#include "daemon/core/room/broadcast.h"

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

void racer_retire(struct racer *racer, enum lane_state state)
{
    struct core *const core = racer->race->room->core;
    if (racer->state != LANE_RACING)
        return;
    racer->state = state;
    room_unsettle(racer->race->room);
    play_stop(&racer->play, core->now);
    timer_stop(&core->timers, &racer->pace);
    racer->race->kind->retired(racer);
}

void racer_give_up(struct racer *racer)
{
    racer_retire(racer, LANE_GAVE_UP);
    broadcast(racer->race->room, NULL, EV_GIVEUP, FIELDS(STR("name", racer->name.shown)));
}

void racer_greet(struct racer *racer)
{
    if (racer->state == LANE_RACING && racer->race->kind->greet != NULL)
        racer->race->kind->greet(racer);
}

struct lane_view racer_lane(const struct racer *racer)
{
    const struct room *const room = racer->race->room;
    const struct seat *const seat = racer->seat;
    /* A place is shown only once it has been announced, which waits for the run to be stored. */
    const bool pending = racer->place > racer->race->announced;
    const struct sprint_score *const sprint = play_score(&racer->play);
    return (struct lane_view){
        .name = seat != NULL ? seat->player->who.name.shown : racer->name.shown,
        .state = pending ? LANE_RACING : racer->state,
        .host = seat != NULL && seat == room->host,
        .bot = seat != NULL ? seat->player->who.robot : racer->robot,
        .away = seat != NULL && player_is_away(seat->player),
        .ready = seat != NULL && seat->ready && room->state != ROOM_RACING,
        .place = pending ? 0 : racer->place,
        .moves = sprint->number == 0 ? racer->play.moves : 0,
        .left = racer->play.left,
        .minimum = racer->race->puzzle.minimum,
        .ms = sprint->number == 0 ? play_ms(&racer->play, room->core->now) : sprint->ms,
        .sprint = *sprint,
        .run = racer->run,
        .points = racer->points,
        .score = seat != NULL ? seat->score : racer->points,
    };
}
