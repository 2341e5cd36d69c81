#include "daemon/core/race/quick.h"

#include "daemon/core/player/player.h"
#include "daemon/core/race/bot.h"
#include "daemon/core/race/race.h"
#include "daemon/core/room/broadcast.h"
#include "protocol/engine/code.h"

enum { BOT_WAIT_MS = 4 * SECOND_MS };

/* One for each rule in the daily set, the more familiar first. */
static const char *const starters[] = { "hanoi-3", "rings-4" };

void quick_choose_starter(struct room *room, unsigned round)
{
    struct recipe recipe;
    const bool chosen =
        round - FIRST_STARTER < COUNT(starters) &&
        code_parse(starters[round - FIRST_STARTER], room->core->today, &recipe, NULL);
    room_choose(room, chosen ? &recipe : NULL, NULL);
    if (chosen)
        room->round = round;
}

bool quick_has_shaped(const struct room *room)
{
    for (unsigned i = 0; i < room->seat_count; i++) {
        if (room->seats[i]->stand_in)
            return true;
    }
    return race_is_starter(room);
}

/* The seat of one who has asked for a rival and has none; or NULL. */
static struct seat *lonely_seat(const struct room *room)
{
    if (!room->open || room->state != ROOM_WAITING || room_players(room) != 1 ||
        room->seat_count >= ROOM_SEATS || room_has_program(room, room->host))
        return NULL;
    return room->host != NULL && room->host->wants_rival ? room->host : NULL;
}

static void on_nobody_came(struct timer *timer)
{
    struct room *const room = CONTAINER_OF(timer, struct room, bot_wait);
    struct seat *const lonely = lonely_seat(room);
    if (lonely == NULL)
        return;
    struct holder *const holder = lonely->player->holder;
    lonely->wants_rival = false;
    if (holder->held[HELD_KEPT_SEATS] + holder->held[HELD_BOTS] >=
        ledger_share(holder, room->core->settings->limits_seats_per_address))
        return;
    struct seat *const bot = bot_add(room, holder, bot_level(race_is_starter(room) ? "easy" : ""));
    if (bot == NULL)
        return;
    bot->stand_in = true;
    broadcast(room, NULL, EV_JOIN,
              FIELDS(STR("name", bot->player->who.name.shown), NUM("bot", 1),
                     NUM("players", room_players(room)), NUM("stand_in", 1)));
}

void quick_consider(struct room *room)
{
    struct core *const core = room->core;
    if (lonely_seat(room) == NULL)
        timer_stop(&core->timers, &room->bot_wait);
    else if (timer_due(&room->bot_wait) == NEVER)
        timer_set(&core->timers, &room->bot_wait,
                  core->now + (core->settings->server_solo ? 0 : BOT_WAIT_MS), on_nobody_came);
}
