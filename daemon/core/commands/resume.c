/* `resume`: coming back to a seat with its token. */
#include "daemon/core/account/guesses.h"
#include "daemon/core/account/sanctions.h"
#include "daemon/core/base/digest.h"
#include "daemon/core/base/env.h"
#include "daemon/core/commands/handlers.h"
#include "daemon/core/play/fair.h"
#include "daemon/core/player/activity.h"
#include "daemon/core/player/request.h"
#include "daemon/core/presence/greeting.h"
#include "daemon/core/presence/identity.h"
#include "daemon/core/presence/presence.h"
#include "daemon/core/race/racer.h"
#include "daemon/core/room/seat.h"

#include <ctype.h>
#include <string.h>

static struct race_mark *lost_by_token(const struct core *core, const char *digest)
{
    for (size_t i = 0; i < core->lost_count; i++) {
        if (strcmp(core->lost[i].token, digest) == 0)
            return &core->lost[i];
    }
    return NULL;
}

static void command_resume(struct request *request)
{
    struct player *const player = request->player;
    struct core *const core = request->core;
    char token[WORD_SIZE];
    char digest[DIGEST_SIZE];
    if (!guesses_allow(player))
        return;
    request_word(request, token);
    for (char *sign = token; *sign != '\0'; sign++)
        *sign = (char)tolower((unsigned char)*sign);
    digest_secret("", token, digest);
    struct seat *const seat = seat_find(core, digest);
    const struct race_mark *const lost = seat == NULL ? lost_by_token(core, digest) : NULL;
    if (lost != NULL) {
        reply_words(player, ERR_BAD_TOKEN, message_type(EV_LOST)->words,
                    FIELDS(NUM("lost", 1), STR("room", lost->room)));
        return;
    }
    if (seat == NULL) {
        guesses_count_wrong(player);
        reply(player, ERR_BAD_TOKEN, NO_FIELDS);
        return;
    }
    struct player *const seated = seat->player;
    if (seated != player && racer_is_entered(player)) {
        refuse_racing(player);
        return;
    }
    COPY_TEXT(seat->token, token);
    if (seated != player) {
        /* A new connection's style is whatever its client asked for, or else the old one's. */
        if (player->style.lang == LANG_EN)
            player->style.lang = seated->style.lang;
        player->style.brief |= seated->style.brief;
        activity_end_all(player);
        const uint32_t seen = fair_seen(player);
        identity_take_over(player, seated);
        fair_mark_seen(player, seen);
        player->who.by_token = true;
    }
    if (player->who.account != 0)
        env_log(core, LEVEL_INFO, "resume",
                FIELDS(STR("name", player->who.name.shown),
                       STR("address", ADDRESS_TEXT(player->link.peer.address))));
    greeting_return(player, OK_RESUME);
    if (sanctions_bar(player))
        presence_ban(player);
}

handler *const resume_handlers[COMMAND_COUNT] = {
    [COMMAND_resume] = command_resume,
};
