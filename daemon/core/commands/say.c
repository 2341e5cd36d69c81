#include "daemon/core/commands/say.h"

#include "daemon/core/account/roster.h"
#include "daemon/core/account/sanctions.h"
#include "daemon/core/commands/handlers.h"
#include "daemon/core/play/retry.h"
#include "daemon/core/play/tidings.h"
#include "daemon/core/player/pace.h"
#include "daemon/core/player/request.h"
#include "daemon/core/race/talk.h"

#include <string.h>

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

bool say_take_text(struct request *request, char text[SAY_TEXT_SIZE])
{
    struct player *const player = request->player;
    sanctions_bar(player);
    if (player->who.muted) {
        reply(player, ERR_MUTED, NO_FIELDS);
        return false;
    }
    if (over_the_limits(player, request->rest))
        return false;
    text_clean(request->rest, text, SAY_TEXT_SIZE);
    return true;
}

static void command_say(struct request *request)
{
    char text[SAY_TEXT_SIZE];
    if (say_take_text(request, text))
        talk_say(request->player, text);
}

static void ignore_stored(struct core *core, struct job *job, struct player *player)
{
    (void)core, (void)player;
    if (job->status == JOB_FAILED)
        (void)retry_keep(job, sizeof(struct ignore_job));
}

/* Between accounts it is stored, so that it stops challenges while the player is away. */
static void store_ignoring(const struct player *player, uint64_t other, bool ignores)
{
    static const struct job_type type = { .queue = QUEUE_WRITE,
                                          .query = QUERY_IGNORE,
                                          .done = ignore_stored };
    struct ignore_job *const job =
        player->who.account != 0 && other != 0 ? job_new(&type, sizeof *job) : NULL;
    if (job == NULL)
        return;
    job->account = player->who.account;
    job->other = other;
    job->ignores = ignores;
    retry_submit(player->holder, &job->job);
}

void say_keep_ignoring(const struct player *player)
{
    for (size_t i = 0; player->extras != NULL && i < MAX_IGNORED; i++)
        store_ignoring(player, player->extras->ignored[i], true);
}

static void command_ignore(struct request *request)
{
    struct player *const player = request->player;
    char word[WORD_SIZE];
    struct name name = { 0 };
    request_word(request, word);
    (void)name_parse(word, 1, &name, NULL);
    const struct player *const present = player_by_name(request->core, name.key);
    const uint64_t account = roster_find(request->core, name.key);
    const uint64_t other = present != NULL ? player_identity(present) : account;
    if (other == 0 || present == player) {
        reply(player, ERR_NO_SUCH_PLAYER, FIELDS(STR("name", word)));
        return;
    }
    const char *const shown =
        present != NULL ? present->who.name.shown : roster_shown(request->core, name.key);
    uint64_t *slot = player_ignored_slot(player, other);
    const bool ignores = slot == NULL;
    if (ignores && player_extras(player) == NULL) {
        reply(player, ERR_BUSY, NO_FIELDS);
    } else if (ignores && (slot = player_ignored_slot(player, 0)) == NULL) {
        reply_words(player, ERR_NOT_ALLOWED,
                    N_("You already ignore {n:players}, which is the most."),
                    FIELDS(STR("reason", "full"), NUM("n", MAX_IGNORED)));
    } else {
        *slot = ignores ? other : 0;
        store_ignoring(player, account, ignores);
        if (ignores)
            tidings_drop_challenge(player, shown);
        reply_words(player, OK_IGNORE, ignores ? NULL : N_("You will see what {name} says again."),
                    FIELDS(STR("name", shown), NUM("ignored", ignores)));
    }
}

handler *const say_handlers[COMMAND_COUNT] = {
    [COMMAND_say] = command_say,
    [COMMAND_ignore] = command_ignore,
};
