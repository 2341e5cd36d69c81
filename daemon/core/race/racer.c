#include "daemon/core/race/racer.h"

#include "daemon/core/play/tidings.h"
#include "daemon/core/player/player.h"
#include "daemon/core/race/race.h"
#include "daemon/core/room/broadcast.h"

enum { STUCK_MS = 30 * SECOND_MS };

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

void racer_note_stored(struct racer *racer, uint64_t run)
{
    struct room *const room = racer->race->room;
    racer->stored = true;
    racer->run = run;
    if (!room->club || run == 0 || racer->bot != 0)
        return;
    room->has_row = true;
    if (racer->seat != NULL)
        tidings_add_club(racer->seat->player, &room->name);
}

bool racer_may_place(const struct racer *racer)
{
    return !racer->apart || racer->race->people == racer->person;
}

unsigned racer_told_place(const struct racer *racer)
{
    return racer->standing > 0 ? racer->standing : racer->place;
}

bool racer_has_moved(const struct racer *racer)
{
    return racer->play.trail.count > 0;
}

struct lane_view racer_lane(const struct racer *racer)
{
    const struct room *const room = racer->race->room;
    const struct seat *const seat = racer->seat;
    /* A place is shown only once it has been announced, which waits for the run to be stored. */
    const bool pending = racer->place > racer->race->announced;
    const bool racing = racer->state == LANE_RACING;
    const uint64_t ms = play_ms(&racer->play, room->core->now);
    const struct sprint_score *const sprint = play_score(&racer->play);
    const uint32_t still_ms =
        racing ? (uint32_t)ms - (sprint->number > 0 ? sprint->ms : racer->nearest_ms) : 0;
    return (struct lane_view){
        .name = seat != NULL ? seat->player->who.name.shown : racer->name.shown,
        .state = pending ? LANE_RACING : racer->state,
        .host = seat != NULL && seat == room->host,
        .bot = seat != NULL ? seat->player->who.robot : racer->robot,
        .away = seat != NULL && player_is_away(seat->player),
        .ready = seat != NULL && seat->ready && room->state != ROOM_RACING,
        .apart = racer->apart && !pending,
        .unplaced = racer->place > 0 && racer->standing == 0 && !pending,
        .stopped = racer->state == LANE_TIMED_OUT && racer->race->cut_short,
        .idle = racing && !racer_has_moved(racer),
        .stuck = racer_has_moved(racer) && still_ms >= STUCK_MS,
        .place = pending ? 0 : racer_told_place(racer),
        .rank = seat != NULL ? seat->cup_rank : 0,
        .still_ms = still_ms,
        .moves = sprint->number == 0 ? racer->play.moves : 0,
        .left = racer->play.left,
        .minimum = racer->race->puzzle.minimum,
        .ms = sprint->number == 0 ? ms : sprint->ms,
        .sprint = *sprint,
        .run = racer->run,
        .rated = racer->rating.deviation > 0,
        .unsure = racer->rating.deviation > SURE_DEVIATION,
        .rating = racer->rating.value,
        .change = racer->change,
        .points = racer->points,
        .score = seat != NULL ? seat->score : racer->points,
    };
}
