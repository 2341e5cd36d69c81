#include "daemon/core/account/guesses.h"

#include "daemon/core/account/account.h"
#include "daemon/core/base/env.h"
#include "daemon/core/player/player.h"
#include "daemon/core/player/refuse.h"
#include "daemon/core/player/reply.h"
#include "protocol/wire/range.h"

#include <string.h>

static uint64_t address_wait(const struct player *player)
{
    const struct core *const core = player->core;
    const struct range range = range_around(player->link.peer.address);
    return throttle_wait(&core->accounts->guesses_by_address, core->now, &range, sizeof range,
                         core->settings->limits_guesses_per_address);
}

bool guesses_allow(struct player *player)
{
    if (address_wait(player) == 0)
        return true;
    refuse_limit(player, "limits.guesses_per_address",
                 player->core->settings->limits_guesses_per_address);
    return false;
}

void guesses_count_wrong(struct player *player)
{
    const struct core *const core = player->core;
    const struct range range = range_around(player->link.peer.address);
    throttle_count(&core->accounts->guesses_by_address, core->now, &range, sizeof range, 1);
    env_log(core, LEVEL_INFO, "wrong_secret",
            FIELDS(STR("address", ADDRESS_TEXT(player->link.peer.address))));
}

bool guesses_allow_login(struct player *player, const char *key)
{
    const struct core *const core = player->core;
    const uint64_t for_address = address_wait(player);
    const uint64_t for_name =
        throttle_wait(&core->accounts->guesses_by_name, core->now, key, strlen(key),
                      core->settings->limits_guesses_per_account);
    if (for_address == 0 && for_name == 0)
        return true;
    const bool by_name = for_name > for_address;
    reply_words(player, ERR_BAD_LOGIN,
                N_("There were too many wrong tries ({setting}). Try again in {seconds:span}."),
                FIELDS(STR("reason", "throttled"), NUM("seconds", by_name ? for_name : for_address),
                       STR("setting",
                           by_name ? "limits.guesses_per_account" : "limits.guesses_per_address")));
    return false;
}
