#include "daemon/core/race/describe.h"

#include "daemon/core/player/player.h"
#include "daemon/core/player/reply.h"
#include "daemon/core/puzzles/puzzle_keys.h"
#include "daemon/core/race/race.h"
#include "daemon/core/race/rated.h"
#include "daemon/core/room/broadcast.h"

/* Sends `id` to `to`, or if that is NULL to everybody but `except`. */
static void describe(const struct room *room, struct player *to, const struct player *except,
                     enum message_id id, struct fields more)
{
    char code[PUZZLE_CODE_SIZE];
    unsigned contenders = 0;
    const unsigned ready = room_ready(room, &contenders);
    const unsigned round = race_round(room);
    const uint64_t now = room->core->now;
    const uint32_t seconds = race_sprint_seconds(room);
    const uint64_t due = timer_due(&room->timer);
    const struct cup *const cup = room->cup;
    const struct fields own =
        FIELDS(STR("room", room->name.shown), STR("puzzle", race_code(room, code)),
               STR("state", room_state_name(room->state)),
               WHEN(room->host != NULL, STR("host", room->host->player->who.name.shown)),
               NUM("players", room_players(room)), NUM("ready", ready),
               NUM("watchers", room->watcher_count), WHEN(round > 0, NUM("round", round)),
               WHEN(round > 0, NUM("rounds", DAILY_SET)), FLAG("unlisted", room->unlisted),
               FLAG("manual", room->manual), FLAG("password", room->password[0] != '\0'),
               NUM("timelimit", room->time_limit), STR("family", family_name(race_family(room))),
               WHEN(seconds > 0, NUM("seconds", seconds)), FLAG("alone", room->alone),
               RATED_FIELD(room), WHEN(cup != NULL, NUM("cup", cup->rounds)),
               WHEN(cup != NULL, NUM("cup_round", CUP_ROUND(cup))),
               WHEN(cup != NULL && cup->due != NEVER, NUM("cup_in", CUP_SECONDS(cup, now))),
               FLAG("cup_paused", cup != NULL && cup->paused),
               WHEN(due != NEVER, NUM("remaining", due > now ? due - now : 0)));
    struct field all[MAX_JOINED_FIELDS];
    if (to != NULL)
        reply(to, id, reply_join(all, own, more));
    else
        broadcast(room, except, id, reply_join(all, own, more));
}

void describe_room(const struct room *room, struct player *to, enum message_id id,
                   struct fields more)
{
    describe(room, to, NULL, id, more);
}

void describe_change(const struct room *room, const struct player *except, const char *what)
{
    describe(room, NULL, except, EV_ROOM, FIELDS(STR("changed", what)));
}

void describe_arrival(struct player *player, enum message_id id, struct fields more)
{
    const struct room *const room = player->where.room;
    struct field all[MAX_JOINED_FIELDS];
    if (room->state != ROOM_RACING) {
        describe_room(room, player, id, more);
        return;
    }
    const struct race *const race = room->race;
    const struct racer *const own = player->where.seat != NULL ? player->where.seat->racer : NULL;
    const uint64_t now = room->core->now;
    const struct fields racing =
        FIELDS(GOAL_FIELDS(&race->puzzle),
               NUM("ms", own != NULL ? play_ms(&own->play, now) : now - race->began),
               FLAG("hidden", !player->where.sees_moves && racer_of(player) == NULL));
    describe_room(room, player, id, reply_join(all, racing, more));
}
