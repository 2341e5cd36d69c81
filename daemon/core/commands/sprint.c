#include "daemon/core/commands/sprint.h"

#include "daemon/core/base/env.h"
#include "daemon/core/commands/cups.h"
#include "daemon/core/commands/handlers.h"
#include "daemon/core/commands/ready.h"
#include "daemon/core/player/activity.h"
#include "daemon/core/player/request.h"
#include "daemon/core/presence/evict.h"
#include "daemon/core/puzzles/recipes.h"
#include "daemon/core/race/club.h"
#include "daemon/core/race/countdown.h"
#include "daemon/core/race/describe.h"
#include "daemon/core/race/leave.h"
#include "daemon/core/race/settle.h"
#include "daemon/core/race/sprinting.h"
#include "protocol/engine/code.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

struct room *sprint_take_room(struct request *request, const struct recipe *recipe)
{
    struct player *const player = request->player;
    struct name name = { .shown = "sprint" };
    if (player->where.seat != NULL && !player->where.room->alone &&
        request_ask_twice(request, "leave",
                          N_("A sprint alone takes you out of this room. Type it again if you are "
                             "sure. To sprint here together, the host types sprint, or sprint "
                             "daily.")))
        return NULL;
    /* A full server still has room for the next sprint of somebody who has just had one. */
    if (player->where.room != NULL && player->where.room->alone) {
        leave_room(player);
        settle_rooms(request->core);
    }
    /* No name that can be typed has such a key. */
    (void)snprintf(name.key, sizeof name.key, "~%" PRIx64, env_draw(request->core, UINT64_MAX));
    struct room *const room = evict_make_room(player, &name);
    if (room == NULL)
        return NULL;
    room->alone = room->open = room->unlisted = true;
    room_choose(room, recipe, NULL);
    activity_end_all(player);
    leave_room(player);
    room->owner = room->host = seat_take(room, player);
    if (room->host == NULL) {
        reply(player, ERR_BUSY, NO_FIELDS);
        return NULL;
    }
    seat_issue_token(request->core, room->host);
    return room;
}

void sprint_alone(struct request *request, const struct recipe *recipe, enum message_id id)
{
    struct room *const room = sprint_take_room(request, recipe);
    if (room != NULL)
        countdown_go_alone(room, id, NO_FIELD);
}

/* Once the day's set is over, the room's next puzzle is nobody's choice, so anybody may change it.
 * A program cannot be asked, and may know nothing of sprints. */
static bool may_choose(const struct player *player)
{
    const struct room *const room = player->where.room;
    return room_is_host(player) ||
           (room->round == AFTER_THE_SET && !room_has_program(room, player->where.seat));
}

static void sprint_together(struct request *request, const struct recipe *recipe)
{
    struct player *const player = request->player;
    struct room *const room = player->where.room;
    char wanted[PUZZLE_CODE_SIZE];
    char next[PUZZLE_CODE_SIZE];
    const bool chosen =
        room->next.sprint && (*request->rest == '\0' ||
                              strcmp(code_text(recipe, wanted), code_text(&room->next, next)) == 0);
    if (!chosen && !may_choose(player)) {
        room_refuse_not_host(player);
        return;
    }
    if (!chosen && cups_refuse(player))
        return;
    if (!chosen) {
        ready_withdraw_all(room);
        room_choose(room, recipe, NULL);
        room_unsettle(room);
        club_refresh(room);
        describe_change(room, player, "puzzle");
    }
    if (!player->where.seat->stays_out)
        ready_set(player, true);
    describe_room(room, player, OK_SPRINT, NO_FIELDS);
}

static void command_sprint(struct request *request)
{
    const struct player *const player = request->player;
    char code[PUZZLE_CODE_SIZE];
    struct recipe recipe;
    (void)snprintf(code, sizeof code, "sprint %s", request->rest);
    if (!recipes_read(request, code, &recipe))
        return;
    if (player->where.seat != NULL && !player->where.room->alone)
        sprint_together(request, &recipe);
    else
        sprint_alone(request, &recipe, OK_PLAY);
}

static void command_skip(struct request *request)
{
    struct racer *const racer = racer_of(request->player);
    if (racer != NULL && racer->race->puzzle.sprint)
        sprinting_skip(racer);
    else
        reply_words(request->player, ERR_NOT_PLAYING,
                    N_("Only a sprint's puzzles can be skipped. To begin one, type: sprint"),
                    FIELDS(STR("reason", "no_sprint")));
}

handler *const sprint_handlers[COMMAND_COUNT] = {
    [COMMAND_sprint] = command_sprint,
    [COMMAND_skip] = command_skip,
};
