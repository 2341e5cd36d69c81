#include "daemon/core/presence/names.h"

#include "daemon/core/account/roster.h"
#include "daemon/core/base/env.h"
#include "daemon/core/player/player.h"
#include "daemon/core/room/broadcast.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_GUEST_NUMBER = 1000, GUEST_NUMBERS = 9000 };

void names_set(struct player *player, const struct name *name)
{
    const struct name was = player->who.name;
    player_set_name(player, name);
    if (player->where.seat != NULL && strcmp(was.shown, player->who.name.shown) != 0)
        broadcast(player->where.room, player, EV_RENAME,
                  FIELDS(STR("name", player->who.name.shown), STR("was", was.shown)));
}

void names_make_up(struct player *player)
{
    const struct core *const core = player->core;
    struct name name;
    struct problem why;
    /* The range widens with each clash, so a crowd costs a few draws and a few more digits. */
    for (uint64_t range = GUEST_NUMBERS;; range += range < UINT32_MAX ? range : 0) {
        char text[NAME_SIZE];
        (void)snprintf(text, sizeof text, "guest%" PRIu64,
                       FIRST_GUEST_NUMBER + env_draw(core, range));
        if (!name_parse(text, NAME_MIN_LETTERS, &name, &why)) {
            COPY_TEXT(name.shown, text);
            COPY_TEXT(name.key, text);
        }
        if (player_by_name(core, name.key) == NULL && roster_find(core, name.key) == 0)
            break;
    }
    names_set(player, &name);
    player->who.named = false;
}
