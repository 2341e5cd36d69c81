/* Looking around: `follow`, `rooms` and `who`. */
#include "daemon/core/commands/handlers.h"
#include "daemon/core/play/fair.h"
#include "daemon/core/play/lane.h"
#include "daemon/core/player/pace.h"
#include "daemon/core/player/request.h"
#include "daemon/core/puzzles/puzzle_keys.h"
#include "daemon/core/race/describe.h"
#include "daemon/core/race/onlooker.h"
#include "daemon/core/race/race.h"
#include "daemon/core/show/show.h"

#include <string.h>

enum { TEXT_PAGE = 20, MACHINE_PAGE = 1000 };

static void command_follow(struct request *request)
{
    struct player *const player = request->player;
    char word[WORD_SIZE];
    struct name name = { 0 };
    struct problem why;
    const bool leader = !request_word(request, word) || word_is(word, "leader");
    if (!leader)
        name_parse(word, 1, &name, &why);
    if (show_of(player) != NULL) {
        show_follow(player, leader ? NULL : name.key, word);
        return;
    }
    if (player->where.room == NULL || player->where.room->state != ROOM_RACING) {
        refuse_because(player, "waiting", N_("There is no race here to follow. Try: rooms, or tv"));
        return;
    }
    const struct race *const race = player->where.room->race;
    unsigned index = 0;
    while (!leader && index < race->count && strcmp(race->racers[index].name.key, name.key) != 0)
        index++;
    bool assisted = false;
    if (index == race->count) {
        reply(player, ERR_NO_SUCH_PLAYER, FIELDS(STR("name", word)));
    } else if (race->rated) {
        refuse_because(
            player, "rated",
            N_("The boards of a rated sprint are hidden. You can replay it afterwards."));
    } else if (fair_assist(request, &race->puzzle, &assisted)) {
        onlooker_follow(player, leader ? NULL : &race->racers[index]);
        const struct racer *const racer = onlooker_followed(player);
        struct board_view board = play_board(&racer->play, request->core->now, race->by_search);
        board.name = racer->name.shown;
        reply(player, OK_FOLLOW,
              FIELDS(BOARD_FIELDS(&board), FLAG("leader", leader), FLAG("assisted", assisted)));
    }
}

static size_t page_size(const struct player *player)
{
    return player->style.machine ? MACHINE_PAGE : TEXT_PAGE;
}

static void command_rooms(struct request *request)
{
    struct player *const player = request->player;
    const size_t size = page_size(player);
    const char *const equals = strchr(request->rest, '=');
    uint64_t page = 1;
    if (*request->rest != '\0' &&
        (!parse_number(equals != NULL ? equals + 1 : request->rest, &page) || page == 0)) {
        refuse_usage(player);
        return;
    }
    const struct room *room = NULL;
    uint64_t seen = 0;
    uint64_t shown = 0;
    bool more = false;
    TAILQ_FOREACH(room, &request->core->rooms, link) {
        if (room->unlisted || !room_is_open(room) || seen++ / size + 1 < page)
            continue;
        if ((more = shown == size))
            break;
        describe_room(room, player, ROW_ROOM, NO_FIELDS);
        shown++;
    }
    pace_charge(player, seen / TEXT_PAGE);
    reply(player, OK_ROOMS, FIELDS(NUM("count", shown), NUM("page", page), FLAG("more", more)));
}

static void send_name(struct player *player, const struct player *other, const char *state)
{
    reply(player, ROW_WHO,
          FIELDS(STR("name", other->who.name.shown), STR("state", state),
                 FLAG("bot", other->who.robot), FLAG("you", other == player)));
}

static void who_is_online(struct player *player)
{
    const struct player *other = NULL;
    size_t shown = 0;
    TAILQ_FOREACH(other, &player->core->players, link.entry) {
        if (shown == page_size(player))
            break;
        if (other->who.admitted && !other->link.leaving) {
            send_name(player, other, "online");
            shown++;
        }
    }
    pace_charge(player, shown / TEXT_PAGE);
    reply(player, OK_WHO,
          FIELDS(NUM("count", other != NULL ? player->core->ledger.total[HELD_CONNECTIONS] : shown),
                 FLAG("more", other != NULL)));
}

static void command_who(struct request *request)
{
    struct player *const player = request->player;
    const struct room *const room = player->where.room;
    if (room == NULL || (room->alone && room->state != ROOM_RACING)) {
        who_is_online(player);
        return;
    }
    struct lane_view lanes[MAX_LANES];
    const size_t count = onlooker_lanes(player, true, lanes);
    for (const struct lane_view *lane = lanes; lane < lanes + count; lane++) {
        const bool raced = room->state == ROOM_RACING && lane->state >= LANE_RACING;
        const enum lane_state between = lane->ready ? LANE_READY : LANE_WAITING;
        if (lane->ghost)
            continue;
        reply(player, ROW_WHO,
              FIELDS(STR("name", lane->name),
                     STR("state",
                         lane_state_name(raced || lane->state == LANE_OUT ? lane->state : between)),
                     FLAG("host", lane->host), FLAG("bot", lane->bot), FLAG("away", lane->away),
                     FLAG("you", lane->you), NUM("score", lane->score), LANE_FIELDS(lane, raced),
                     WHEN(raced, NUM("ms", lane->ms)),
                     WHEN(raced && lane->place > 0, NUM("place", lane->place))));
    }
    const struct player *watcher = TAILQ_FIRST(&room->watchers);
    for (size_t i = 0; watcher != NULL && i < page_size(player); i++) {
        send_name(player, watcher, "watching");
        watcher = TAILQ_NEXT(watcher, where.watcher_link);
    }
    reply(player, OK_WHO,
          FIELDS(STR("room", room->name.shown), NUM("count", room_players(room)),
                 NUM("watchers", room->watcher_count), FLAG("more", watcher != NULL)));
}

handler *const look_handlers[COMMAND_COUNT] = {
    [COMMAND_follow] = command_follow,
    [COMMAND_rooms] = command_rooms,
    [COMMAND_who] = command_who,
};
