#include "daemon/core/account/sanctions.h"

#include "daemon/core/account/account.h"
#include "daemon/core/base/env.h"
#include "daemon/core/player/player.h"
#include "daemon/core/records/account_jobs.h"

#include <stdlib.h>
#include <string.h>

bool sanctions_is_on_range(const struct sanction *sanction)
{
    return sanction->account == 0 && sanction->guest == 0;
}

static bool is_meant_for(const struct sanction *sanction, const struct who *who)
{
    return sanction->serial == who->mute ||
           (sanction->account != 0 && sanction->account == who->account) ||
           (sanction->guest != 0 && sanction->guest == who->guest);
}

static bool holds_any(const struct sanction *sanction, const struct player_list *players)
{
    const struct player *player = NULL;
    TAILQ_FOREACH(player, players, link.entry) {
        if (is_meant_for(sanction, &player->who) && !player->link.leaving)
            return true;
    }
    return false;
}

bool sanctions_is_idle(const struct core *core, const struct sanction *sanction)
{
    return sanction->guest != 0 && !holds_any(sanction, &core->players) &&
           !holds_any(sanction, &core->away);
}

bool sanctions_in_force(const struct core *core, const struct sanction *sanction)
{
    return sanction->until == 0 || sanction->until > env_wall_seconds(core);
}

bool sanctions_outlasts(const struct sanction *sanction, const struct sanction *other)
{
    return other->until != 0 && (sanction->until == 0 || sanction->until > other->until);
}

struct sanction *sanctions_find(const struct core *core, const struct sanction *like)
{
    for (size_t i = 0; i < core->accounts->sanction_count; i++) {
        struct sanction *const sanction = &core->accounts->sanctions[i];
        if (sanction->kind == like->kind && sanction->account == like->account &&
            sanction->guest == like->guest &&
            memcmp(&sanction->range, &like->range, sizeof like->range) == 0)
            return sanction;
    }
    return NULL;
}

const struct sanction *sanctions_carried(const struct player *player)
{
    const struct accounts *const accounts = player->core->accounts;
    for (size_t i = 0; i < accounts->sanction_count; i++) {
        if (accounts->sanctions[i].serial == player->who.mute)
            return &accounts->sanctions[i];
    }
    return NULL;
}

void sanctions_drop(struct core *core, struct sanction *sanction)
{
    struct accounts *const accounts = core->accounts;
    const struct sanction *const end = accounts->sanctions + --accounts->sanction_count;
    memmove(sanction, sanction + 1, (size_t)(end - sanction) * sizeof *sanction);
}

const struct sanction *sanctions_add(struct core *core, const struct sanction *sanction)
{
    struct accounts *const accounts = core->accounts;
    struct sanction *place = sanctions_find(core, sanction);
    const uint32_t serial = place != NULL ? place->serial : ++accounts->last_serial;
    if (place == NULL) {
        struct sanction *const grown =
            realloc(accounts->sanctions, (accounts->sanction_count + 1) * sizeof *grown);
        if (grown == NULL)
            return NULL;
        accounts->sanctions = grown;
        place = &grown[accounts->sanction_count++];
    }
    *place = *sanction;
    place->serial = serial;
    return place;
}

void sanctions_forget_account(struct core *core, uint64_t account)
{
    for (size_t i = core->accounts->sanction_count; i-- > 0;) {
        struct sanction *const sanction = &core->accounts->sanctions[i];
        if (sanction->account != account)
            continue;
        /* A number that no guest has, so that only its serial leads to it. */
        sanction->account = 0;
        sanction->guest = UINT64_MAX - sanction->serial;
        if (sanctions_is_idle(core, sanction))
            sanctions_drop(core, sanction);
    }
}

bool sanctions_is_banned(const struct core *core, uint64_t account)
{
    const struct sanction *const ban =
        sanctions_find(core, &(struct sanction){ .kind = SANCTION_BAN, .account = account });
    return ban != NULL && sanctions_in_force(core, ban);
}

/* A connection carries one mute: the operator's before a moderator's, and then the longer. */
static bool outweighs(const struct sanction *sanction, const struct sanction *other)
{
    if (sanction == NULL || other == NULL)
        return sanction != NULL;
    if ((sanction->by[0] == '\0') != (other->by[0] == '\0'))
        return sanction->by[0] == '\0';
    return sanctions_outlasts(sanction, other);
}

void sanctions_carry(struct player *player, const struct sanction *mute)
{
    if (outweighs(mute, sanctions_carried(player)))
        player->who.mute = mute->serial;
}

bool sanctions_bar(struct player *player)
{
    const struct accounts *const accounts = player->core->accounts;
    const struct sanction *carried = NULL;
    bool under[] = { [SANCTION_BAN] = false, [SANCTION_MUTE] = false };
    for (size_t i = 0; i < accounts->sanction_count; i++) {
        const struct sanction *const sanction = &accounts->sanctions[i];
        const bool meant = is_meant_for(sanction, &player->who);
        const bool applies = meant || (sanctions_is_on_range(sanction) &&
                                       range_holds(&sanction->range, player->link.peer.address));
        if (!applies || !sanctions_in_force(player->core, sanction))
            continue;
        under[sanction->kind] = true;
        if (meant && sanction->kind == SANCTION_MUTE && outweighs(sanction, carried))
            carried = sanction;
    }
    player->who.muted = under[SANCTION_MUTE];
    player->who.mute = carried != NULL ? carried->serial : 0;
    return under[SANCTION_BAN];
}
