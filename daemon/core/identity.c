/* Who a player is: names, accounts, and one connection taking over from another. */
#include "daemon/core/account/roster.h"
#include "daemon/core/base/env.h"
#include "daemon/core/handlers.h"
#include "daemon/core/life.h"
#include "daemon/core/play/fair.h"
#include "daemon/core/player/pace.h"
#include "daemon/core/player/request.h"
#include "daemon/core/race.h"
#include "daemon/core/room.h"
#include "daemon/core/show.h"
#include "daemon/core/solo.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_GUEST_NUMBER = 1000, GUEST_NUMBERS = 9000 };

void names_set(struct player *player, const struct name *name)
{
    const struct name was = player->who.name;
    player_file_name(player, name);
    if (player->where.seat != NULL && strcmp(was.shown, player->who.name.shown) != 0)
        room_tell(player->where.room, player, EV_RENAME,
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

void command_name(struct request *request)
{
    struct player *const player = request->player;
    struct name name;
    struct problem why = { 0 };
    if (!name_parse(request->rest, NAME_MIN_LETTERS, &name, &why)) {
        refuse(player, ERR_BAD_NAME, &why);
        return;
    }
    struct player *const holder = player_by_name(request->core, name.key);
    const bool own = holder != NULL && holder == player;
    if (!own && roster_find(request->core, name.key) != 0) {
        reply_words(player, ERR_NAME_TAKEN,
                    N_("{name} is registered. If it is yours, type: login {name}"),
                    FIELDS(STR("name", name.shown), NUM("registered", 1)));
    } else if (holder != NULL && !own && (holder->link.client != NULL || room_is_racing(holder))) {
        reply_words(player, ERR_NAME_TAKEN,
                    holder->link.client != NULL
                        ? NULL
                        : N_("{name} dropped out of a race, and the seat is kept. If it is yours, "
                             "type resume and your token."),
                    FIELDS(STR("name", name.shown), FLAG("away", holder->link.client == NULL)));
    } else if (!own && player->who.account != 0) {
        refuse_because(player, "registered",
                       N_("An account keeps its name. To play under another, type logout first."));
    } else if (room_is_racing(player)) {
        refuse_racing(player);
    } else {
        /* A seat that is merely kept warm does not reserve a name. */
        if (holder != NULL && !own)
            names_make_up(holder);
        if (player->who.account == 0)
            names_set(player, &name);
        player->who.named = true;
        reply(player, OK_NAME, FIELDS(STR("name", player->who.name.shown)));
    }
}

void player_take_over(struct player *to, struct player *from)
{
    const struct name name = from->who.name;
    const uint64_t account = from->who.account;
    activity_end_all(from);
    activity_end_all(to);
    if (from->where.seat != NULL) {
        room_leave(to);
        /* It may be the same room, which must have a host again before it is described. */
        rooms_settle(to->core);
        room_hand_seat(from, to);
    }
    player_forget_progress(to);
    to->profile = from->profile;
    to->extras = from->extras;
    from->profile = NULL;
    from->extras = NULL;
    to->who.guest = from->who.guest;
    to->who.named = from->who.named;
    to->who.admitted = true;
    to->who.robot |= from->who.robot;
    to->who.muted |= from->who.muted;
    pace_penalise(to, from->pace.penalty_until);
    player_dismiss(from, "replaced",
                   N_("You have connected from somewhere else, so this connection closes."));
    /* The room already knows the seat by this name. */
    if (to->where.seat != NULL && to->where.seat->returning)
        to->who.name = name;
    names_set(to, &name);
    player_set_account(to, account);
}

/* The account has now seen whatever the guest was looking at. */
static void mark_what_is_on_view(struct player *player)
{
    if (show_own(player) != NULL)
        fair_mark(player, &show_own(player)->puzzle);
    if (race_followed(player) != NULL)
        fair_mark(player, &player->where.room->race->puzzle);
}

void player_sign_in(struct player *player, uint64_t account, const struct name *name,
                    struct profile *profile)
{
    struct player *const older = player_by_account(player->core, account);
    if (player->who.account != 0 && player->who.account != account)
        activity_end_all(player);
    if (player->who.account == 0 && player->profile != NULL && profile != NULL)
        fair_merge(player, account, profile);
    if (older != NULL && older != player) {
        /* The store knows what the guest brought; the older connection knows its attempts best. */
        activity_end_all(older);
        if (profile != NULL && older->profile != NULL)
            profile_absorb(older->profile, profile);
        player_take_over(player, older);
    }
    if (profile != NULL && (older == NULL || player->profile == NULL)) {
        profile_free(player->profile);
        player->profile = profile;
    } else {
        profile_free(profile);
    }
    struct player *const squatter = player_by_name(player->core, name->key);
    if (squatter != NULL && squatter != player)
        names_make_up(squatter);
    names_set(player, name);
    player_set_account(player, account);
    player->who.named = player->who.admitted = true;
    player->who.by_token = false;
    solo_signed_in(player);
    mark_what_is_on_view(player);
}

void player_sign_out(struct player *player)
{
    player_step_down(player);
    player_forget_progress(player);
    player->who.guest = 1 + env_draw(player->core, INT64_MAX);
    names_make_up(player);
}
