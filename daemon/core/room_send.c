/* What a room says, and to whom. */
#include "daemon/core/player/player.h"
#include "daemon/core/player/reply.h"
#include "daemon/core/race.h"
#include "daemon/core/room.h"

/* Beyond this many watchers, a write for each event costs more than it is worth. */
enum { CROWD = 32 };

bool room_is_crowded(const struct room *room)
{
    return room->watcher_count > CROWD;
}

const char *room_state_name(enum room_state state)
{
    static const char *const names[] = {
        [ROOM_WAITING] = "waiting", [ROOM_COUNTDOWN] = "countdown", [ROOM_RACING] = "racing"
    };
    return names[state];
}

/* What a player can make a room hear again and again, moves and chat aside. */
static bool is_change(enum message_id id)
{
    return id == EV_JOIN || id == EV_LEAVE || id == EV_RENAME || id == EV_READY || id == EV_ROOM ||
           id == EV_SHOW || id == EV_CONTROL;
}

void room_send(const struct room *room, struct message *message, room_filter *filter,
               const void *context)
{
    struct player *watcher = NULL;
    message->serial = ++room->core->last_serial;
    room->core->told_of_change |=
        is_change(message->id) && room->seat_count + room->watcher_count > 1;
    for (unsigned i = 0; i < room->seat_count; i++) {
        struct player *const player = room->seats[i]->player;
        if (filter == NULL || filter(player, context))
            reply_send(player, message);
    }
    message->unhurried |= room_is_crowded(room);
    TAILQ_FOREACH(watcher, &room->watchers, where.watcher_link) {
        if (filter == NULL || filter(watcher, context))
            reply_send(watcher, message);
    }
}

static bool is_not(const struct player *player, const void *other)
{
    return player != other;
}

void room_tell(struct room *room, const struct player *except, enum message_id id,
               struct fields fields)
{
    room_send(room, &(struct message){ .id = id, .fields = fields }, is_not, except);
}

const char *room_puzzle(const struct room *room, char out[PUZZLE_CODE_SIZE])
{
    struct recipe next = room->next;
    if (room->state == ROOM_RACING) {
        copy_text(out, PUZZLE_CODE_SIZE, room->race->puzzle.code);
        return out;
    }
    if (next.origin == ORIGIN_DAILY && !next.dated)
        next.day = room->core->today;
    return code_text(&next, out);
}

unsigned room_round(const struct room *room)
{
    const unsigned round = room->state == ROOM_RACING ? room->race->round : room->round;
    return round == AFTER_THE_SET ? 0 : round;
}

static void describe(const struct room *room, struct player *to, const struct player *except,
                     enum message_id id, struct fields more)
{
    char code[PUZZLE_CODE_SIZE];
    unsigned contenders = 0;
    const unsigned ready = room_ready(room, &contenders);
    const unsigned round = room_round(room);
    const struct fields own =
        FIELDS(STR("room", room->name.shown), STR("puzzle", room_puzzle(room, code)),
               STR("state", room_state_name(room->state)),
               WHEN(room->host != NULL, STR("host", room->host->player->who.name.shown)),
               NUM("players", room_players(room)), NUM("ready", ready),
               NUM("watchers", room->watcher_count), WHEN(round > 0, NUM("round", round)),
               WHEN(round > 0, NUM("rounds", DAILY_KINDS)), FLAG("unlisted", room->unlisted),
               FLAG("manual", room->manual), FLAG("password", room->password[0] != '\0'),
               NUM("timelimit", room->time_limit));
    struct field all[MAX_JOINED_FIELDS];
    struct message message = { .id = id, .fields = reply_join(all, own, more) };
    if (to != NULL)
        reply_send(to, &message);
    else
        room_send(room, &message, is_not, except);
}

void room_describe(const struct room *room, struct player *to, enum message_id id,
                   struct fields more)
{
    describe(room, to, NULL, id, more);
}

void room_changed(struct room *room, const struct player *except, const char *what)
{
    room_unsettle(room);
    describe(room, NULL, except, EV_ROOM, FIELDS(STR("changed", what)));
}

void room_refuse_not_host(struct player *player)
{
    const struct seat *const host = player->where.room->host;
    reply(player, ERR_NOT_HOST,
          FIELDS(STR("host", host != NULL ? host->player->who.name.shown : "-")));
}
