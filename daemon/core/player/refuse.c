#include "daemon/core/player/refuse.h"

#include "daemon/core/player/player.h"
#include "daemon/core/player/reply.h"

void refuse(struct player *player, enum message_id id, const struct problem *why)
{
    reply_words(
        player, id, why->phrase,
        FIELDS(PROBLEM_FIELDS(why), WHEN(id == ERR_USAGE, STR("command", player_command(player)))));
}

void refuse_usage(struct player *player)
{
    reply(player, ERR_USAGE, FIELDS(STR("command", player_command(player))));
}

void refuse_because(struct player *player, const char *reason, const char *words)
{
    reply_words(player, ERR_NOT_ALLOWED, words, FIELDS(STR("reason", reason)));
}

void refuse_racing(struct player *player)
{
    refuse_because(player, "racing", N_("Not during your race. Finish it, or type giveup."));
}

void refuse_limit(struct player *player, const char *setting, uint64_t limit)
{
    reply(player, ERR_LIMIT, FIELDS(STR("setting", setting), NUM("limit", limit)));
}

bool refuse_guest(struct player *player)
{
    if (player->who.account == 0)
        refuse_because(player, "guest", N_("You are a guest. Type register to make an account."));
    return player->who.account == 0;
}
