#include "daemon/core/commands/ready.h"

#include "daemon/core/commands/cups.h"
#include "daemon/core/commands/handlers.h"
#include "daemon/core/modes/lesson.h"
#include "daemon/core/player/request.h"
#include "daemon/core/presence/evict.h"
#include "daemon/core/race/bot.h"
#include "daemon/core/race/countdown.h"
#include "daemon/core/race/race.h"
#include "daemon/core/race/settle.h"
#include "daemon/core/room/broadcast.h"
#include "daemon/core/solo/solo.h"

/* Nobody need wait for a computer to finish. */
static void end_if_only_bots_race(struct room *room)
{
    const struct race *const race = room->race;
    for (unsigned i = 0; i < race->count; i++) {
        if (race->racers[i].state == LANE_RACING && race->racers[i].bot == 0)
            return;
    }
    race_close(room);
    settle_rooms(room->core);
}

static void announce(struct room *room, const struct seat *seat, const struct player *except)
{
    unsigned contenders = 0;
    const unsigned count = room_ready(room, &contenders);
    room_unsettle(room);
    broadcast(room, except, EV_READY,
              FIELDS(STR("name", seat->player->who.name.shown), NUM("ready", seat->ready),
                     NUM("waiting", contenders - count)));
}

void ready_set(struct player *player, bool ready)
{
    struct room *const room = player->where.room;
    const struct solo *const solo = solo_of(player);
    player->where.seat->paused = !ready;
    if (ready && room->state == ROOM_RACING)
        end_if_only_bots_race(room);
    if (room->state == ROOM_RACING || player->where.seat->ready == ready)
        return;
    player->where.seat->ready = ready;
    player->where.seat->stays_out &= !ready;
    if (racer_is_entered(player) || (solo != NULL && solo->play.over && lesson_of(player) == NULL))
        activity_end_all(player);
    announce(room, player->where.seat, player);
}

void ready_withdraw_all(struct room *room)
{
    for (unsigned i = 0; i < room->seat_count && room->state != ROOM_RACING; i++) {
        struct seat *const seat = room->seats[i];
        if (seat->ready && seat->player->who.bot == 0) {
            seat->ready = false;
            announce(room, seat, NULL);
        }
    }
}

static void command_ready(struct request *request)
{
    struct player *const player = request->player;
    struct room *const room = player->where.room;
    const bool off = word_is(request->rest, "off");
    unsigned contenders = 0;
    if (!off && *request->rest != '\0') {
        refuse_usage(player);
        return;
    }
    if (!off && !room_request_next(request, room))
        return;
    ready_set(player, !off);
    const unsigned ready = room_ready(room, &contenders);
    const char *words = off ? N_("You are not ready.") : NULL;
    if (room_in_cup(room))
        words = off ? N_("You sit the cup out, until you type ready.")
                    : N_("You are in the cup's next round.");
    else if (room->state == ROOM_RACING)
        words = N_("A race is on. Type ready again when it has ended.");
    reply_words(player, OK_READY, words,
                FIELDS(NUM("ready", player->where.seat->ready), NUM("waiting", contenders - ready),
                       NUM("players", contenders), STR("state", room_state_name(room->state)),
                       FLAG("cup", room_in_cup(room))));
}

static void command_start(struct request *request)
{
    struct player *const player = request->player;
    struct room *const room = player->where.room;
    if ((room_in_cup(room) && cups_refuse_passer_by(player, !room->cup->paused)) ||
        !room_request_next(request, room))
        return;
    if (!player->where.seat->stays_out)
        ready_set(player, true);
    if (room->state == ROOM_RACING) {
        refuse_because(player, "racing",
                       N_("The race is already on. The host can finish it with end."));
    } else if (countdown_people_ready(room) == 0) {
        refuse_because(
            player, "nobody",
            N_("Nobody is ready yet. Players type ready; to race yourself, type: room in"));
    } else {
        reply(player, OK_START, NO_FIELDS);
        if (room->state == ROOM_WAITING)
            countdown_begin(room);
    }
}

static void command_giveup(struct request *request)
{
    struct player *const player = request->player;
    struct racer *const racer = racer_of(player);
    const struct solo *const solo = solo_of(player);
    if (racer != NULL) {
        racer_retire(racer, LANE_GAVE_UP);
        reply(player, OK_GIVEUP, NO_FIELDS);
        broadcast(player->where.room, player, EV_GIVEUP, FIELDS(STR("name", racer->name.shown)));
    } else if (racer_is_entered(player)) {
        ready_set(player, false);
        reply(player, OK_GIVEUP, NO_FIELDS);
    } else if (solo != NULL && !solo->play.over) {
        activity_end_all(player);
        reply(player, OK_GIVEUP, NO_FIELDS);
    } else {
        reply(player, ERR_NOT_PLAYING, NO_FIELDS);
    }
}

static void remove_bots(struct player *player)
{
    const struct room *const room = player->where.room;
    unsigned removed = 0;
    player->where.seat->wants_rival = false;
    for (unsigned i = room->seat_count; i > 0; i--) {
        if (room->seats[i - 1]->player->who.bot != 0) {
            bot_dismiss(room->seats[i - 1]->player);
            removed++;
        }
    }
    reply_words(player, OK_BOT, N_("No bots are left here."), FIELDS(NUM("removed", removed)));
}

static void add_bot(struct player *player, uint8_t level)
{
    struct room *const room = player->where.room;
    const struct seat *const seat = bot_add(room, player->holder, level);
    if (seat == NULL) {
        reply(player, ERR_BUSY, NO_FIELDS);
        return;
    }
    const struct field name = STR("name", seat->player->who.name.shown);
    reply(player, OK_BOT, FIELDS(name, STR("level", bot_level_name(level))));
    broadcast(room, player, EV_JOIN,
              FIELDS(name, NUM("bot", 1), NUM("players", room_players(room))));
}

static void command_bot(struct request *request)
{
    struct player *const player = request->player;
    const struct room *const room = player->where.room;
    const bool off = word_is(request->rest, "off");
    const uint8_t level = bot_level(request->rest);
    if (level == 0 && !off)
        refuse_usage(player);
    else if ((off || room->manual) && !room_is_host(player))
        room_refuse_not_host(player);
    else if (off)
        remove_bots(player);
    else if (room_taken(room) >= ROOM_SEATS - 1)
        refuse_because(player, "full", N_("The last seats are kept for people."));
    else if (!evict_for_bot(player->holder))
        refuse_limit(
            player, "limits.seats_per_address",
            ledger_share(player->holder, request->core->settings->limits_seats_per_address));
    else
        add_bot(player, level);
}

handler *const ready_handlers[COMMAND_COUNT] = {
    [COMMAND_ready] = command_ready,
    [COMMAND_start] = command_start,
    [COMMAND_giveup] = command_giveup,
    [COMMAND_bot] = command_bot,
};
