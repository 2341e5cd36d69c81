#include "daemon/core/operator/operator.h"

#include "daemon/core/player/player.h"
#include "daemon/core/player/reply.h"
#include "daemon/core/presence/presence.h"
#include "daemon/core/race/settle.h"
#include "daemon/core/view/view.h"

static const char *const activity_words[] = {
    [ACTIVITY_DOOR] = "at-door",      [ACTIVITY_HOME] = "home",        [ACTIVITY_SOLO] = "playing",
    [ACTIVITY_SANDBOX] = "sandbox",   [ACTIVITY_LESSON] = "lesson",    [ACTIVITY_SHOW] = "watching",
    [ACTIVITY_ROOM] = "waiting",      [ACTIVITY_COUNTDOWN] = "racing", [ACTIVITY_RACING] = "racing",
    [ACTIVITY_WATCHING] = "watching",
};

void operator_who(const struct core *core,
                  void (*visit)(void *context, const struct player_summary *player), void *context)
{
    const struct player_list *const lists[] = { &core->players, &core->away };
    for (size_t i = 0; i < COUNT(lists); i++) {
        const struct player *player = NULL;
        TAILQ_FOREACH(player, lists[i], link.entry) {
            struct room_view room;
            const struct player_summary summary = {
                .name = player->who.name.shown,
                .room = view_room(player, &room) ? room.name : NULL,
                .doing =
                    player_is_away(player) ? "away" : activity_words[view_self(player).activity],
                .address = player->link.peer.address,
                .idle_ms = core->now - player->link.last_heard,
                .registered = player->who.account != 0,
                .muted = player->who.muted,
            };
            visit(context, &summary);
        }
    }
}

bool operator_kick(struct core *core, const char *name, const char *reason)
{
    struct name parsed;
    struct problem why;
    struct player *const player =
        name_parse(name, 1, &parsed, &why) ? player_by_name(core, parsed.key) : NULL;
    if (player == NULL)
        return false;
    if (reason[0] != '\0' && player->link.client != NULL)
        reply_send(player, &(struct message){ .id = EV_NOTICE, .text = reason });
    presence_dismiss(player, "kicked", N_("The operator has disconnected you."));
    settle_rooms(core);
    return true;
}

uint64_t operator_announce(struct core *core, const char *text)
{
    const struct message notice = {
        .id = EV_NOTICE, .text = text, .serial = ++core->last_serial, .unhurried = true
    };
    uint64_t heard = 0;
    struct player *player = NULL;
    TAILQ_FOREACH(player, &core->players, link.entry) {
        if (!player->link.leaving && view_self(player).activity != ACTIVITY_DOOR) {
            reply_send(player, &notice);
            heard++;
        }
    }
    return heard;
}
