#include "daemon/core/room.h"

#include "daemon/core/ghost.h"
#include "daemon/core/life.h"
#include "daemon/core/player/player.h"
#include "daemon/core/puzzles/dailies.h"
#include "daemon/core/puzzles/tables.h"
#include "daemon/core/race.h"
#include "daemon/core/show.h"

#include <stdlib.h>
#include <string.h>

struct room *room_find(const struct core *core, const char *key)
{
    struct index_entry *const entry = index_find(&core->room_by_name, key, strlen(key));
    return entry != NULL ? CONTAINER_OF(entry, struct room, entry) : NULL;
}

void room_unsettle(struct room *room)
{
    if (!room->unsettled)
        TAILQ_INSERT_TAIL(&room->core->unsettled, room, unsettled_link);
    room->unsettled = true;
}

struct room *room_new(struct core *core, const struct name *name)
{
    struct room *const room = malloc(sizeof *room);
    if (room == NULL)
        return NULL;
    *room =
        (struct room){ .core = core, .name = *name, .time_limit = core->settings->race_time_limit };
    TAILQ_INIT(&room->watchers);
    room_choose(room, NULL, NULL);
    TAILQ_INSERT_HEAD(&core->rooms, room, link);
    index_add(&core->room_by_name, &room->entry, room->name.key, strlen(room->name.key));
    room_unsettle(room);
    return room;
}

void room_choose(struct room *room, const struct recipe *recipe, const struct search_table *table)
{
    tables_hold(room->core, table);
    tables_release(room->core, room->table);
    room->table = table;
    if (recipe != NULL) {
        room->next = *recipe;
    } else {
        room->next = recipe_daily(0, room->core->today);
        room->next.dated = false;
    }
    room->round = room->next.origin == ORIGIN_DAILY ? 1 + daily_kind(&room->next.shape) : 0;
}

static void room_free(struct room *room)
{
    struct core *const core = room->core;
    if (room->state == ROOM_RACING) {
        TAILQ_REMOVE(&core->racing_rooms, room, racing_link);
        core->counts.races--;
    }
    race_free(room->race);
    show_stop(room->show);
    ghost_runs_free(room->ghost_runs);
    tables_release(core, room->table);
    timer_stop(&core->timers, &room->timer);
    TAILQ_REMOVE(&core->rooms, room, link);
    index_remove(&core->room_by_name, &room->entry);
    free(room);
}

/* ---- Who is here ---- */

unsigned room_players(const struct room *room)
{
    unsigned players = 0;
    for (unsigned i = 0; i < room->seat_count; i++)
        players += !room->seats[i]->absent;
    return players;
}

bool room_is_alive(const struct room *room)
{
    for (unsigned i = 0; i < room->seat_count; i++) {
        if (!room->seats[i]->absent && room->seats[i]->player->who.bot == 0)
            return true;
    }
    return false;
}

bool room_is_public(const struct room *room)
{
    return !room->unlisted && room->password[0] == '\0' && room_is_alive(room);
}

bool room_is_host(const struct player *player)
{
    return player->where.seat != NULL && player->where.seat == player->where.room->host;
}

struct racer *room_racer(const struct player *player)
{
    struct racer *const racer = player->where.seat != NULL ? player->where.seat->racer : NULL;
    return racer != NULL && racer->state == LANE_RACING ? racer : NULL;
}

bool room_is_racing(const struct player *player)
{
    const struct seat *const seat = player->where.seat;
    return room_racer(player) != NULL ||
           (seat != NULL && player->where.room->state == ROOM_COUNTDOWN && seat->ready &&
            !seat->stays_out && !seat->absent);
}

unsigned room_ready(const struct room *room, unsigned *contenders)
{
    unsigned ready = 0;
    *contenders = 0;
    for (unsigned i = 0; i < room->seat_count; i++) {
        const struct seat *const seat = room->seats[i];
        if (!seat->absent && !seat->stays_out) {
            ++*contenders;
            ready += seat->ready;
        }
    }
    return ready;
}

/* ---- Coming and going ---- */

struct seat *room_seat(struct room *room, struct player *player)
{
    struct seat *const seat = calloc(1, sizeof *seat);
    if (seat == NULL)
        return NULL;
    seat->player = player;
    room->seats[room->seat_count++] = seat;
    player->where.room = room;
    player->where.seat = seat;
    player->where.sees_moves = false;
    room_unsettle(room);
    return seat;
}

/* A bot's if there is one, else one that is only kept warm. */
static struct seat *seat_to_spare(const struct room *room)
{
    struct seat *spare = NULL;
    for (unsigned i = 0; i < room->seat_count; i++) {
        struct seat *const seat = room->seats[i];
        if (seat->player->who.bot != 0)
            return seat;
        if (seat->absent && (spare == NULL || spare == room->owner))
            spare = seat;
    }
    return spare;
}

void room_disown(struct room *room)
{
    room->owner = NULL;
    room->manual = false;
    if (room->time_limit == 0)
        race_set_time_limit(room, room->core->settings->race_time_limit);
}

bool room_find_space(struct room *room)
{
    const struct seat *const spare = room->seat_count == ROOM_SEATS ? seat_to_spare(room) : NULL;
    if (spare != NULL) {
        presence_remove(spare->player);
    }
    return room->seat_count < ROOM_SEATS;
}

void room_add_watcher(struct room *room, struct player *player)
{
    TAILQ_INSERT_TAIL(&room->watchers, player, where.watcher_link);
    room->watcher_count++;
    player->where.room = room;
    player->where.following = 0;
    player->where.sees_moves = false;
}

static void announce_leaving(struct room *room, const struct player *player)
{
    room_tell(room, player, EV_LEAVE,
              FIELDS(STR("name", player->who.name.shown), NUM("players", room_players(room))));
}

static void unseat(struct room *room, struct seat *seat)
{
    unsigned i = 0;
    while (room->seats[i] != seat)
        i++;
    for (room->seat_count--; i < room->seat_count; i++)
        room->seats[i] = room->seats[i + 1];
    if (seat->racer != NULL) {
        race_retire(seat->racer, LANE_GAVE_UP);
        seat->racer->robot = seat->player->who.robot;
        seat->racer->seat = NULL;
    }
    if (!seat->absent)
        announce_leaving(room, seat->player);
    if (room->owner == seat)
        room_disown(room);
    if (room->host == seat)
        room->host = NULL;
    index_remove(&room->core->seat_by_token, &seat->entry);
    free(seat);
}

void room_leave(struct player *player)
{
    struct room *const room = player->where.room;
    if (room == NULL)
        return;
    if (player->where.seat != NULL) {
        unseat(room, player->where.seat);
    } else {
        TAILQ_REMOVE(&room->watchers, player, where.watcher_link);
        room->watcher_count--;
    }
    player->where.room = NULL;
    player->where.seat = NULL;
    player->where.sees_moves = false;
    room_unsettle(room);
}

void room_line_dropped(struct player *player)
{
    player->where.seat->was_away = true;
    room_unsettle(player->where.room);
    if (room_is_racing(player))
        room_tell(player->where.room, player, EV_AWAY,
                  FIELDS(STR("name", player->who.name.shown),
                         NUM("seconds", player->core->settings->race_grace)));
}

void room_hand_seat(struct player *from, struct player *to)
{
    to->where.room = from->where.room;
    to->where.seat = from->where.seat;
    to->where.sees_moves = false;
    to->where.seat->player = to;
    to->where.seat->returning = true;
    from->where.room = NULL;
    from->where.seat = NULL;
    room_unsettle(to->where.room);
}

/* ---- Settling ---- */

static void mark_absentees(struct room *room)
{
    for (unsigned i = 0; i < room->seat_count; i++) {
        struct seat *const seat = room->seats[i];
        const struct player *const player = seat->player;
        if (!seat->absent && player->link.client == NULL && player->who.bot == 0 &&
            !room_is_racing(player)) {
            seat->absent = true;
            announce_leaving(room, player);
        }
    }
}

static void pass_the_host(struct room *room)
{
    struct seat *host = room->owner;
    for (unsigned i = 0;
         i < room->seat_count && (host == NULL || host->player->link.client == NULL); i++)
        host = room->seats[i];
    if (host != NULL && host->player->link.client == NULL)
        host = NULL;
    if (room->owner == NULL)
        room->owner = host;
    if (host == room->host)
        return;
    room->host = host;
    if (host != NULL)
        room_changed(room, NULL, "host");
}

/* Bots stay only while a person has a seat. */
static void dismiss_lonely_bots(struct room *room)
{
    for (unsigned i = 0; i < room->seat_count; i++) {
        if (room->seats[i]->player->who.bot == 0)
            return;
    }
    while (room->seat_count > 0)
        presence_remove(room->seats[0]->player);
}

static void settle(struct room *room)
{
    dismiss_lonely_bots(room);
    if (room->state == ROOM_RACING)
        race_check(room);
    mark_absentees(room);
    pass_the_host(room);
    if (room->host == NULL)
        show_stop(room->show);
    if (room->state != ROOM_RACING)
        race_consider(room);
}

void rooms_settle(struct core *core)
{
    for (struct room *room; (room = TAILQ_FIRST(&core->unsettled)) != NULL;) {
        settle(room);
        TAILQ_REMOVE(&core->unsettled, room, unsettled_link);
        room->unsettled = false;
        if (room->seat_count == 0 && room->watcher_count == 0)
            room_free(room);
    }
}
