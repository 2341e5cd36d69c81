#include "daemon/core/race/leave.h"

#include "daemon/core/player/player.h"
#include "daemon/core/race/race.h"
#include "daemon/core/room/broadcast.h"

void leave_announce(struct room *room, const struct player *player)
{
    broadcast(room, player, EV_LEAVE,
              FIELDS(STR("name", player->who.name.shown), NUM("players", room_players(room))));
}

void leave_disown(struct room *room)
{
    room->owner = NULL;
    room->unclaimed = false;
    room->manual = false;
    if (room->time_limit == 0)
        race_set_time_limit(room, room->core->settings->race_time_limit);
}

void leave_room(struct player *player)
{
    struct room *const room = player->where.room;
    struct seat *const seat = player->where.seat;
    if (seat == NULL) {
        room_look_away(player);
        return;
    }
    const bool seen = !seat->absent;
    const bool owned = seat == room->owner;
    if (seat->racer != NULL) {
        racer_retire(seat->racer, LANE_GAVE_UP);
        seat->racer->robot = player->who.robot;
        seat->racer->seat = NULL;
    }
    seat_remove(seat);
    if (owned)
        leave_disown(room);
    if (seen)
        leave_announce(room, player);
}

void leave_if_moved_on(struct player *player)
{
    if (player->activity != NULL && player->where.room != NULL && player->where.room->alone)
        leave_room(player);
}

void leave_seat_kept(struct player *player)
{
    player->where.seat->was_away = true;
    room_unsettle(player->where.room);
    if (racer_is_entered(player))
        broadcast(player->where.room, player, EV_AWAY,
                  FIELDS(STR("name", player->who.name.shown),
                         NUM("seconds", player->core->settings->race_grace)));
}
