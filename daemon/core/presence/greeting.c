#include "daemon/core/presence/greeting.h"

#include "daemon/core/account/sanctions.h"
#include "daemon/core/player/player.h"
#include "daemon/core/player/reply.h"
#include "daemon/core/presence/presence.h"
#include "daemon/core/puzzles/puzzle_keys.h"
#include "daemon/core/race/club.h"
#include "daemon/core/race/describe.h"
#include "daemon/core/race/onlooker.h"
#include "daemon/core/race/race.h"
#include "daemon/core/room/broadcast.h"
#include "daemon/core/show/show.h"

#include <string.h>

void greeting_send_motd(struct player *player, enum message_id id, struct fields fields)
{
    for (const char *rest = player->core->facts.motd; *rest != '\0';) {
        char line[sizeof player->core->facts.motd];
        const size_t length = strcspn(rest, "\n");
        copy_text(line, length + 1, rest);
        reply_send(player, &(struct message){ .id = id, .fields = fields, .text = line });
        rest += length + (rest[length] == '\n');
    }
}

static void send_motd(struct player *player)
{
    player->link.owed_motd = false;
    greeting_send_motd(player, EV_NOTICE, FIELDS(NUM("motd", 1)));
}

void greeting_welcome(struct player *player)
{
    const struct core *const core = player->core;
    if (sanctions_bar(player)) {
        presence_ban(player);
        return;
    }
    reply(player, EV_WELCOME,
          FIELDS(STR("server", core->settings->server_name), FLAG("private", !player->who.admitted),
                 STR("name", player->who.name.shown),
                 WHEN(player->who.admitted, NUM("online", core->ledger.total[HELD_CONNECTIONS])),
                 WHEN(player->who.admitted, NUM("racing", core->counts.races))));
    player->link.owed_motd = true;
    if (player->who.admitted)
        send_motd(player);
}

void greeting_return(struct player *player, enum message_id id)
{
    struct room *const room = player->where.room;
    struct seat *const seat = player->where.seat;
    const struct race *const race = race_running(room);
    const struct field name = STR("name", player->who.name.shown);
    const struct field token = WHEN(seat->token[0] != '\0', STR("token", seat->token));
    const bool was_absent = seat->absent;
    const bool hosts_again = seat == room->owner && seat != room->host;
    seat->absent = seat->returning = false;
    room_unsettle(room);
    if (hosts_again)
        room->host = seat;
    if (race != NULL && seat->racer != NULL) {
        const struct play *const play = &seat->racer->play;
        const uint64_t now = player->core->now;
        const uint64_t penalty_ms =
            player->pace.penalty_until > now ? player->pace.penalty_until - now : 0;
        describe_arrival(
            player, id,
            FIELDS(name, token, NUM("racing", !play->over), PLAY_FIELDS(play),
                   FLAG("ranked", seat->racer->attempt && player->who.account != 0),
                   WHEN(penalty_ms > 0, NUM("penalty", (penalty_ms + SECOND_MS - 1) / SECOND_MS))));
    } else {
        describe_arrival(player, id, FIELDS(name, token));
    }
    if (race != NULL)
        onlooker_send_standings(race, player);
    if (race != NULL && seat->racer != NULL)
        racer_greet(seat->racer);
    show_catch_up(player);
    if (was_absent)
        broadcast(room, player, EV_JOIN,
                  FIELDS(name, FLAG("bot", player->who.robot), NUM("players", room_players(room))));
    else if (seat->was_away)
        broadcast(room, player, EV_BACK, FIELDS(name));
    if (hosts_again)
        describe_change(room, player, "host");
    seat->was_away = false;
    /* Ghosts are not saved with a room. */
    if (race == NULL ? room->ghost_runs == NULL : race->ghosts == NULL)
        club_refresh(room);
}

void greeting_admit(struct player *player)
{
    const struct core *const core = player->core;
    if (player->link.owed_motd)
        send_motd(player);
    if (player->where.seat != NULL && player->where.seat->returning)
        greeting_return(player, EV_RESUMED);
    for (size_t i = 0; i < core->lost_count && player->who.account != 0; i++) {
        if (core->lost[i].account == player->who.account) {
            core->lost[i].account = 0;
            reply(player, EV_LOST, FIELDS(STR("room", core->lost[i].room)));
        }
    }
}
