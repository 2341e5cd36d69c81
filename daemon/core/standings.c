/* Looking on: who is where, and following a racer's board. */
#include "daemon/core/handlers.h"
#include "daemon/core/play/fair.h"
#include "daemon/core/player/pace.h"
#include "daemon/core/player/request.h"
#include "daemon/core/puzzles/puzzle_keys.h"
#include "daemon/core/race.h"
#include "daemon/core/room.h"
#include "daemon/core/show.h"

#include <string.h>

enum { TEXT_PAGE = 20, MACHINE_PAGE = 1000 };

struct lane_view race_lane(const struct racer *racer)
{
    const struct room *const room = racer->race->room;
    const struct seat *const seat = racer->seat;
    /* Said means stored: a place is shown once it has been announced. */
    const bool pending = racer->place > racer->race->announced;
    return (struct lane_view){
        .name = seat != NULL ? seat->player->who.name.shown : racer->name.shown,
        .state = pending ? LANE_RACING : racer->state,
        .host = seat != NULL && seat == room->host,
        .bot = seat != NULL ? seat->player->who.robot : racer->robot,
        .away = seat != NULL && racer->bot == 0 && seat->player->link.client == NULL,
        .ready = seat != NULL && seat->ready && room->state != ROOM_RACING,
        .place = pending ? 0 : racer->place,
        .moves = racer->play.moves,
        .left = racer->play.left,
        .minimum = racer->race->puzzle.minimum,
        .ms = play_ms(&racer->play, room->core->now),
        .run = racer->run,
        .points = racer->points,
        .score = seat != NULL ? seat->score : racer->points,
    };
}

bool race_admit_onlooker(const struct race *race, struct player *player)
{
    const bool at_stake = fair_at_stake(player, &race->puzzle);
    /* A program that says `watch` has asked for the moves; a person asks with `follow`. */
    const bool wants = player->where.seat == NULL
                           ? player->style.machine || !at_stake
                           : player->where.seat->stays_out && !player->style.machine && !at_stake;
    player->where.sees_moves = wants;
    player->where.following = 0;
    if (wants && at_stake)
        fair_mark(player, &race->puzzle);
    return wants && at_stake && player->who.account != 0;
}

void race_send_standings(const struct race *race, struct player *player)
{
    for (const struct racer *racer = race->racers; racer < race->racers + race->count; racer++) {
        const struct lane_view lane = race_lane(racer);
        reply(player, EV_STANDING,
              FIELDS(STR("name", lane.name), STR("state", lane_state_name(lane.state)),
                     NUM("moves", lane.moves), NUM("left", lane.left), NUM("ms", lane.ms),
                     WHEN(lane.place > 0, NUM("place", lane.place)),
                     WHEN(player->where.sees_moves,
                          STR("position", POSITION_TEXT(&race->puzzle, &racer->play.position)))));
    }
}

/* The leader is the one nearest the goal among those still on the way. */
static bool leads(const struct racer *a, const struct racer *b)
{
    if ((a->state == LANE_RACING) != (b->state == LANE_RACING))
        return a->state == LANE_RACING;
    if (a->play.left != b->play.left)
        return a->play.left < b->play.left;
    return trail_ms(&a->play.trail) < trail_ms(&b->play.trail);
}

const struct racer *race_followed(const struct player *player)
{
    const struct room *const room = player->where.room;
    if (room == NULL || room->state != ROOM_RACING || !player->where.sees_moves)
        return NULL;
    const struct race *const race = room->race;
    if (player->where.following > 0 && player->where.following <= race->count)
        return &race->racers[player->where.following - 1];
    const struct racer *leader = race->racers;
    for (unsigned i = 1; i < race->count; i++) {
        if (leads(&race->racers[i], leader))
            leader = &race->racers[i];
    }
    return leader;
}

void command_follow(struct request *request)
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
    } else if (fair_assist(request, &race->puzzle, &assisted)) {
        player->where.sees_moves = true;
        player->where.following = leader ? 0 : (uint8_t)(index + 1);
        reply(player, OK_FOLLOW,
              FIELDS(STR("name", race_followed(player)->name.shown), FLAG("leader", leader),
                     FLAG("assisted", assisted)));
    }
}

/* ---- Lists ---- */

static size_t page_size(const struct player *player)
{
    return player->style.machine ? MACHINE_PAGE : TEXT_PAGE;
}

void command_rooms(struct request *request)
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
        if (room->unlisted || !room_is_alive(room) || seen++ / size + 1 < page)
            continue;
        if ((more = shown == size))
            break;
        room_describe(room, player, ROW_ROOM, NO_FIELDS);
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
          FIELDS(NUM("count", other != NULL ? player->core->counts.players : shown),
                 FLAG("more", other != NULL)));
}

void command_who(struct request *request)
{
    struct player *const player = request->player;
    const struct room *const room = player->where.room;
    if (room == NULL) {
        who_is_online(player);
        return;
    }
    struct lane_view lanes[MAX_LANES];
    const size_t count = room_lanes(player, lanes);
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
                     FLAG("you", lane->you), NUM("score", lane->score),
                     WHEN(raced, NUM("moves", lane->moves)), WHEN(raced, NUM("left", lane->left)),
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
