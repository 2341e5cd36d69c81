/* What a host decides: the puzzle, the room's settings, the end of a race, who stays. */
#include "daemon/core/base/digest.h"
#include "daemon/core/commands/cups.h"
#include "daemon/core/commands/handlers.h"
#include "daemon/core/commands/ready.h"
#include "daemon/core/player/request.h"
#include "daemon/core/presence/presence.h"
#include "daemon/core/puzzles/tables.h"
#include "daemon/core/race/club.h"
#include "daemon/core/race/describe.h"
#include "daemon/core/race/leave.h"
#include "daemon/core/race/lock.h"
#include "daemon/core/race/race.h"
#include "daemon/core/season/cup.h"

#include <string.h>

enum { LONGEST_RACE_SECONDS = 86400 };

/* In a room made by `race` the host is merely whoever came first, and may not set the rules. True
 * once refused. */
static bool refuse_among_strangers(struct player *host)
{
    const bool strangers = host->where.room->open && !host->where.room->alone;
    if (strangers)
        refuse_because(host, "strangers",
                       N_("In an open room every race runs its course. For your own rules, join a "
                          "room by a name of your choice."));
    return strangers;
}

/* A first attempt at the daily sprint cannot be taken up again, so only its player may end it. Nor
 * may a host choose the moment at which a rated sprint ends. True once refused. */
static bool refuse_for_stake(struct player *host, const struct racer *racer)
{
    if (racer == NULL || racer->state != LANE_RACING)
        return false;
    const bool at_stake =
        racer->attempt && racer->race->puzzle.sprint && racer->seat != host->where.seat;
    if (racer->rated)
        refuse_because(host, "rated",
                       N_("A rated sprint runs its course. Wait until its time is up."));
    else if (at_stake)
        refuse_because(host, "attempt",
                       N_("That would end somebody's first attempt at the daily sprint. Wait until "
                          "its time is up."));
    return racer->rated || at_stake;
}

/* Each returns what EV_ROOM calls the change, or NULL once refused or to run again. */

static const char *set_puzzle(struct request *request, struct room *room)
{
    struct recipe recipe;
    struct puzzle puzzle;
    if (room->alone) {
        reply(request->player, ERR_NOT_IN_ROOM, NO_FIELDS);
        return NULL;
    }
    if (cups_refuse(request->player) ||
        !room_request_puzzle(request, request->rest, &recipe, &puzzle))
        return NULL;
    if (!recipe.sprint && room->next.sprint && room_players(room) > ROOM_SEATS + 1) {
        tables_let_go(request->core, &puzzle);
        reply_words(request->player, ERR_NOT_ALLOWED,
                    N_("Only a sprint takes more than {n:players}."),
                    FIELDS(STR("reason", "crowd"), NUM("n", ROOM_SEATS)));
        return NULL;
    }
    if (recipe.sprint)
        ready_withdraw_all(room);
    room_choose(room, &recipe, puzzle.table);
    tables_let_go(request->core, &puzzle);
    club_refresh(room);
    return "puzzle";
}

static const char *set_time(struct request *request, struct room *room)
{
    uint64_t seconds = 0;
    if (refuse_among_strangers(request->player))
        return NULL;
    if (!word_is(request->rest, "off") &&
        (!parse_number(request->rest, &seconds) || seconds > LONGEST_RACE_SECONDS)) {
        refuse_usage(request->player);
        return NULL;
    }
    race_set_time_limit(room, (uint32_t)seconds);
    return "time";
}

static const char *set_lock(struct request *request, struct room *room, struct lock *lock)
{
    if (!club_may_lock(room->club_owner, request->player)) {
        refuse_because(
            request->player, "owner",
            N_("This club has an owner, who alone can lock it or take it off the list."));
        return NULL;
    }
    lock->change.name = room->name;
    /* A room that `race` made is not remembered, and nobody expects it to be. */
    if (!room->open && !lock_request(request, lock, room->club, room->has_row))
        return NULL;
    club_lock_room(room, &lock->change);
    return lock->change.keeps_password ? "listing" : "password";
}

static const char *set_password(struct request *request, struct room *room, struct lock *lock)
{
    if (*request->rest == '\0') {
        request_ask_secret(request, N_("Type the room's password on the next line."));
        return NULL;
    }
    if (!word_is(request->rest, "off"))
        digest_secret(room->name.key, request->rest, lock->change.password);
    lock->change.keeps_listing = true;
    return set_lock(request, room, lock);
}

static const char *set_switch(struct request *request, struct room *room, const char *word,
                              struct lock *lock)
{
    struct seat *const seat = request->player->where.seat;
    if (word_is(word, "unlisted") || word_is(word, "listed")) {
        lock->change.unlisted = word_is(word, "unlisted");
        lock->change.keeps_password = true;
        return set_lock(request, room, lock);
    }
    if (word_is(word, "manual") || word_is(word, "auto")) {
        if (word_is(word, "manual") && refuse_among_strangers(request->player))
            return NULL;
        room->manual = word_is(word, "manual");
        return "start";
    }
    if (word_is(word, "rated") || word_is(word, "unrated")) {
        if (refuse_among_strangers(request->player))
            return NULL;
        /* Nobody is rated who got ready for a race that was not. */
        if (room->unrated && word_is(word, "rated") && !room_in_cup(room))
            ready_withdraw_all(room);
        room->unrated = word_is(word, "unrated");
        return "rating";
    }
    if (word_is(word, "out") || word_is(word, "in")) {
        seat->stays_out = word_is(word, "out");
        seat->ready &= !seat->stays_out;
        return "start";
    }
    refuse_usage(request->player);
    return NULL;
}

/* Closes the command with the room's keys. If something has `changed`, the others hear too. */
static void announce(struct player *player, enum message_id id, const char *changed,
                     const struct lock *lock)
{
    struct room *const room = player->where.room;
    const struct seat *const seat = player->where.seat;
    describe_room(
        room, player, id,
        FIELDS(FLAG("out", id == OK_ROOM && seat != NULL && seat->stays_out), LOCK_FIELDS(lock)));
    if (changed != NULL) {
        room_unsettle(room);
        describe_change(room, player, changed);
    }
}

static void command_room(struct request *request)
{
    struct player *const player = request->player;
    struct room *const room = player->where.room;
    struct lock lock = { 0 };
    char word[WORD_SIZE];
    if (!request_word(request, word)) {
        announce(player, OK_ROOM, NULL, &lock);
        return;
    }
    if (!room_is_host(player)) {
        room_refuse_not_host(player);
        return;
    }
    const char *const changed = word_is(word, "puzzle") ? set_puzzle(request, room)
                                : word_is(word, "time") ? set_time(request, room)
                                : word_is(word, "password")
                                    ? set_password(request, room, &lock)
                                    : set_switch(request, room, word, &lock);
    if (changed != NULL)
        announce(player, OK_ROOM, changed, &lock);
}

/* Naming a puzzle only chooses it, so that the others can look before they say ready. */
static void command_rematch(struct request *request)
{
    struct player *const player = request->player;
    if (*request->rest == '\0') {
        if (!room_request_next(request, player->where.room))
            return;
        if (!player->where.seat->stays_out)
            ready_set(player, true);
        announce(player, OK_REMATCH, NULL, &(struct lock){ 0 });
    } else if (!room_is_host(player)) {
        room_refuse_not_host(player);
    } else if (set_puzzle(request, player->where.room) != NULL) {
        announce(player, OK_REMATCH, "puzzle", &(struct lock){ 0 });
    }
}

static void command_end(struct request *request)
{
    struct room *const room = request->player->where.room;
    if (race_is_round(room) || (room_in_cup(room) && room->cup->played > 0)) {
        if (cups_refuse_passer_by(request->player, false))
            return;
        reply(request->player, OK_END, NO_FIELDS);
        cup_end(room);
        return;
    }
    if (room->state != ROOM_RACING) {
        refuse_because(request->player, "waiting", N_("No race is on."));
        return;
    }
    if (refuse_among_strangers(request->player))
        return;
    for (unsigned i = 0; i < room->race->count; i++) {
        if (refuse_for_stake(request->player, &room->race->racers[i]))
            return;
    }
    reply(request->player, OK_END, NO_FIELDS);
    race_stop(room);
}

static void command_kick(struct request *request)
{
    struct player *const host = request->player;
    struct room *const room = host->where.room;
    char word[WORD_SIZE];
    request_word(request, word);
    struct player *const kicked = room_member(room, word);
    if (kicked == NULL) {
        reply(host, ERR_NO_SUCH_PLAYER, FIELDS(STR("name", word)));
        return;
    }
    if (kicked == host) {
        refuse_because(host, "yourself", N_("To go yourself, type leave."));
        return;
    }
    if (kicked->where.seat != NULL && kicked->where.seat == room->owner) {
        refuse_because(host, "owner", N_("You only stand in for that host, whose seat is kept."));
        return;
    }
    if ((racer_is_entered(kicked) && refuse_among_strangers(host)) ||
        refuse_for_stake(host, racer_of(kicked)))
        return;
    if (!room_bar(room, kicked)) {
        reply(host, ERR_BUSY, NO_FIELDS);
        return;
    }
    reply(host, OK_KICK, FIELDS(STR("name", kicked->who.name.shown)));
    if (kicked->link.client == NULL) {
        presence_remove(kicked);
        return;
    }
    leave_room(kicked);
    if (kicked->extras != NULL)
        kicked->extras->offer = (struct offer){ .dailies = 0 };
    reply(kicked, EV_KICKED, FIELDS(STR("room", room->name.shown)));
}

handler *const host_handlers[COMMAND_COUNT] = {
    [COMMAND_room] = command_room,
    [COMMAND_rematch] = command_rematch,
    [COMMAND_end] = command_end,
    [COMMAND_kick] = command_kick,
};
