/* `say` and `ignore`. */
#include "daemon/core/account/sanctions.h"
#include "daemon/core/commands/handlers.h"
#include "daemon/core/player/pace.h"
#include "daemon/core/player/request.h"
#include "daemon/core/race/talk.h"

#include <string.h>

enum { MAX_CHAT_BYTES = 4000 };

static bool over_the_limits(struct player *player, const char *text)
{
    const uint32_t most = player->core->settings->limits_chat_bytes;
    if (strlen(text) > most)
        reply_words(
            player, ERR_LIMIT,
            N_("That is over {limit} bytes ({setting}), so it was not sent. Say it in parts."),
            FIELDS(STR("setting", "limits.chat_bytes"), NUM("limit", most)));
    else if (!pace_take_chat(player))
        refuse_limit(player, "limits.chat_per_second", pace_chat_rate(player->core));
    else
        return false;
    return true;
}

static void command_say(struct request *request)
{
    struct player *const player = request->player;
    char text[MAX_CHAT_BYTES + 1];
    sanctions_bar(player);
    if (player->who.muted) {
        reply(player, ERR_MUTED, NO_FIELDS);
        return;
    }
    if (over_the_limits(player, request->rest))
        return;
    text_clean(request->rest, text, sizeof text);
    talk_say(player, text);
}

static void command_ignore(struct request *request)
{
    struct player *const player = request->player;
    char word[WORD_SIZE];
    struct name name;
    struct problem why;
    request_word(request, word);
    const struct player *const other =
        name_parse(word, 1, &name, &why) ? player_by_name(request->core, name.key) : NULL;
    if (other == NULL || other == player) {
        reply(player, ERR_NO_SUCH_PLAYER, FIELDS(STR("name", word)));
        return;
    }
    uint64_t *slot = player_ignored_slot(player, player_identity(other));
    const bool ignores = slot == NULL;
    if (ignores && player_extras(player) == NULL) {
        reply(player, ERR_BUSY, NO_FIELDS);
    } else if (ignores && (slot = player_ignored_slot(player, 0)) == NULL) {
        reply_words(player, ERR_NOT_ALLOWED,
                    N_("You already ignore {n:players}, which is the most."),
                    FIELDS(STR("reason", "full"), NUM("n", MAX_IGNORED)));
    } else {
        *slot = ignores ? player_identity(other) : 0;
        reply_words(player, OK_IGNORE, ignores ? NULL : N_("You will see what {name} says again."),
                    FIELDS(STR("name", other->who.name.shown), NUM("ignored", ignores)));
    }
}

handler *const say_handlers[COMMAND_COUNT] = {
    [COMMAND_say] = command_say,
    [COMMAND_ignore] = command_ignore,
};
