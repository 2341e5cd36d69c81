#include "daemon/core/operator/rooms.h"

#include "daemon/core/base/env.h"
#include "daemon/core/player/request.h"
#include "daemon/core/presence/presence.h"
#include "daemon/core/race/club.h"
#include "daemon/core/race/describe.h"
#include "daemon/core/race/leave.h"
#include "daemon/core/race/race.h"
#include "daemon/core/race/settle.h"
#include "daemon/core/room/room.h"
#include "daemon/core/season/cup.h"
#include "daemon/core/season/sheet.h"

/* False once answered. */
static bool read_room(const char *room, struct name *name, struct answer answer)
{
    if (name_parse(room, 1, name, NULL))
        return true;
    order_answer(answer, false, "\"%s\" is not a room's name.", TYPED_TEXT(room));
    return false;
}

void rooms_list(const struct core *core, struct answer answer)
{
    struct buffer lines = { 0 };
    const struct room *room = NULL;
    facts_list(answer.facts, "rooms");
    TAILQ_FOREACH(room, &core->rooms, link) {
        char code[PUZZLE_CODE_SIZE];
        const char *const host = room->host != NULL ? room->host->player->who.name.shown : NULL;
        const bool locked = room->password[0] != '\0';
        if (room->alone)
            continue;
        if (lines.length == 0)
            buffer_text(&lines, "ROOM                 STATE     PLAYERS WATCHERS "
                                "HOST                 PUZZLE\n");
        order_add_column(&lines, room->name.shown, NAME_COLUMNS);
        buffer_printf(&lines, "%-10s%-8u%-9u", room_state_name(room->state), room_players(room),
                      room->watcher_count);
        order_add_column(&lines, host != NULL ? host : "-", NAME_COLUMNS);
        buffer_printf(&lines, "%s%s%s%s\n", race_code(room, code), locked ? " locked" : "",
                      room->unlisted ? " unlisted" : "", room->cup != NULL ? " cup" : "");
        facts_row(answer.facts,
                  FIELDS(STR("name", room->name.shown), STR("state", room_state_name(room->state)),
                         NUM("players", room_players(room)), NUM("watchers", room->watcher_count),
                         WHEN(host != NULL, STR("host", host)), STR("puzzle", code),
                         TRUTH("locked", locked), TRUTH("unlisted", room->unlisted),
                         TRUTH("cup", room->cup != NULL)));
    }
    order_answer_list(answer, &lines, "There are no rooms.");
}

/* ---- Closing ---- */

/* Nobody chose to stop, so nobody's rating changes. */
static void stop_race(struct room *room)
{
    struct race *const race = room->race;
    for (unsigned i = 0; i < race->count && !race->scored; i++)
        race->racers[i].rated = race->rated = false;
    race_stop(room);
}

static void put_out(struct player *player, const struct name *room, const char *reason)
{
    if (player->link.client == NULL) {
        presence_remove(player);
        return;
    }
    leave_room(player);
    reply_words(player, EV_KICKED, N_("The operator has closed room {room}."),
                FIELDS(STR("room", room->shown), NUM("closed", 1)));
    if (reason[0] != '\0')
        reply_send(player, &(struct message){ .id = EV_NOTICE, .text = reason });
}

void rooms_close(struct core *core, const char *name, const char *reason, struct answer answer)
{
    struct name parsed;
    if (!read_room(name, &parsed, answer))
        return;
    struct room *const room = room_find(core, parsed.key);
    if (room == NULL) {
        order_answer(answer, false, "No room named %s is open. See: ringracectl rooms",
                     parsed.shown);
        return;
    }
    unsigned people = room->watcher_count;
    parsed = room->name;
    if (room->state == ROOM_RACING)
        stop_race(room);
    if (room->cup != NULL && !room->cup->over)
        cup_end(room);
    /* The watchers go first, so that a crowd is not told of each racer who leaves. */
    while (!TAILQ_EMPTY(&room->watchers))
        put_out(TAILQ_FIRST(&room->watchers), &parsed, reason);
    for (unsigned i = room->seat_count; i-- > 0;) {
        people += room->seats[i]->player->who.bot == 0;
        put_out(room->seats[i]->player, &parsed, reason);
    }
    room_unsettle(room);
    settle_rooms(core);
    env_log(core, LEVEL_INFO, "close",
            FIELDS(STR("room", parsed.shown), NUM("players", people),
                   WHEN(reason[0] != '\0', STR("reason", reason))));
    facts_add(answer.facts, FIELDS(STR("room", parsed.shown), NUM("players", people)));
    order_answer(answer, true, "Room %s is closed. Players put out: %u.", parsed.shown, people);
}

/* ---- Locked rooms ---- */

struct unlock_order {
    struct club_job club;
    struct answer answer;
    struct name name;
};

static void unlocked(struct core *core, struct job *job, struct player *player)
{
    (void)player;
    const struct unlock_order *const order = (struct unlock_order *)job;
    struct room *const room = room_find(core, order->name.key);
    const bool locked_now = room != NULL && room->password[0] != '\0';
    if (job->status == JOB_FAILED) {
        order_answer_store_failed(order->answer);
        return;
    }
    if (job->status == JOB_NOT_FOUND && !locked_now) {
        order_answer(order->answer, false, "No room named %s has a password.", order->name.shown);
        return;
    }
    club_lock_stored(core, &order->club);
    if (locked_now)
        describe_change(room, NULL, "password");
    env_log(core, LEVEL_INFO, "unlock", FIELDS(STR("room", order->name.shown)));
    order_answer(order->answer, true, "Room %s has no password now.", order->name.shown);
}

void rooms_unlock(struct core *core, const char *room, struct answer answer)
{
    static const struct job_type type = { .queue = QUEUE_WRITE,
                                          .query = QUERY_UNLOCK_CLUB,
                                          .done = unlocked };
    struct name name;
    if (!read_room(room, &name, answer))
        return;
    struct unlock_order *const order = job_new(&type, sizeof *order);
    if (order != NULL) {
        order->answer = answer;
        order->name = name;
        order->club.name = name;
        order->club.keeps_listing = true;
    }
    order_submit(core, order, answer);
}

/* ---- A club's results ---- */

struct results_order {
    struct sheet_job sheet;
    struct answer answer;
    bool semicolons;
};

static void sheet_loaded(struct core *core, struct job *job, struct player *player)
{
    (void)player;
    const struct results_order *const order = (struct results_order *)job;
    struct buffer file = { 0 };
    if (job->status != JOB_DONE) {
        order_answer_store_failed(order->answer);
    } else if (order->sheet.row_count == 0 && room_find(core, order->sheet.key) == NULL) {
        order_answer(order->answer, false, "No room of that name has results.");
    } else {
        sheet_write_csv(&file, core, &order->sheet, order->semicolons);
        order_answer_list(order->answer, &file, "");
    }
}

void rooms_results(struct core *core, const char *room, bool semicolons, struct answer answer)
{
    /* By the write queue, to see a race that has only just ended. */
    static const struct job_type type = { .queue = QUEUE_WRITE,
                                          .query = QUERY_LOAD_SHEET,
                                          .done = sheet_loaded,
                                          .release = sheet_release };
    struct name name;
    if (!read_room(room, &name, answer))
        return;
    struct results_order *const order =
        (struct results_order *)sheet_job_new(core, &type, sizeof *order, name.key);
    if (order != NULL) {
        order->answer = answer;
        order->semicolons = semicolons;
    }
    order_submit(core, order, answer);
}
