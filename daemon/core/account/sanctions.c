#include "daemon/core/account/sanctions.h"

#include "daemon/core/account/account.h"
#include "daemon/core/base/env.h"
#include "daemon/core/player/player.h"
#include "daemon/core/records/account_jobs.h"

#include <stdlib.h>
#include <string.h>

bool sanctions_in_force(const struct core *core, const struct sanction *sanction)
{
    return sanction->until == 0 || sanction->until > env_wall_seconds(core);
}

struct sanction *sanctions_find(const struct core *core, const struct sanction *like)
{
    for (size_t i = 0; i < core->accounts->sanction_count; i++) {
        struct sanction *const sanction = &core->accounts->sanctions[i];
        if (sanction->kind == like->kind && sanction->account == like->account &&
            memcmp(&sanction->range, &like->range, sizeof like->range) == 0)
            return sanction;
    }
    return NULL;
}

void sanctions_drop(struct core *core, struct sanction *sanction)
{
    struct accounts *const accounts = core->accounts;
    const struct sanction *const end = accounts->sanctions + --accounts->sanction_count;
    memmove(sanction, sanction + 1, (size_t)(end - sanction) * sizeof *sanction);
}

bool sanctions_add(struct core *core, const struct sanction *sanction)
{
    struct accounts *const accounts = core->accounts;
    struct sanction *place = sanctions_find(core, sanction);
    if (place == NULL) {
        struct sanction *const grown =
            realloc(accounts->sanctions, (accounts->sanction_count + 1) * sizeof *grown);
        if (grown == NULL)
            return false;
        accounts->sanctions = grown;
        place = &grown[accounts->sanction_count++];
    }
    *place = *sanction;
    return true;
}

void sanctions_forget_account(struct core *core, uint64_t account)
{
    for (size_t i = core->accounts->sanction_count; i-- > 0;) {
        if (core->accounts->sanctions[i].account == account)
            sanctions_drop(core, &core->accounts->sanctions[i]);
    }
}

bool sanctions_is_banned(const struct core *core, uint64_t account)
{
    const struct sanction *const ban =
        sanctions_find(core, &(struct sanction){ .kind = SANCTION_BAN, .account = account });
    return ban != NULL && sanctions_in_force(core, ban);
}

bool sanctions_bar(struct player *player)
{
    const struct accounts *const accounts = player->core->accounts;
    bool under[] = { [SANCTION_BAN] = false, [SANCTION_MUTE] = false };
    for (size_t i = 0; i < accounts->sanction_count; i++) {
        const struct sanction *const sanction = &accounts->sanctions[i];
        const bool applies = sanction->account != 0
                                 ? sanction->account == player->who.account
                                 : range_holds(&sanction->range, player->link.peer.address);
        if (applies && sanctions_in_force(player->core, sanction))
            under[sanction->kind] = true;
    }
    player->who.muted = under[SANCTION_MUTE];
    return under[SANCTION_BAN];
}
