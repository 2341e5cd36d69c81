#include "daemon/core/player/request.h"

#include "daemon/core/base/env.h"
#include "daemon/core/player/pending.h"

#include <string.h>

bool request_word(struct request *request, char word[WORD_SIZE])
{
    const size_t length = strcspn(request->rest, " ");
    char raw[WORD_SIZE];
    copy_text(raw, length < WORD_SIZE ? length + 1 : WORD_SIZE, request->rest);
    text_clean(raw, word, WORD_SIZE);
    request->rest += length + strspn(request->rest + length, " ");
    return length > 0;
}

bool request_ask_twice(struct request *request, const char *reason, const char *words)
{
    struct player *const player = request->player;
    if (player->pending.confirmed)
        return false;
    reply_words(player, ERR_CONFIRM, words,
                FIELDS(STR("reason", reason), STR("command", player_command(player)),
                       NUM("stars", profile_all_stars(player->profile))));
    return true;
}

void request_ask_secret(struct request *request, const char *words)
{
    if (request->player->style.machine) {
        refuse_usage(request->player);
        return;
    }
    if (!request_park(request))
        return;
    request->player->pending.parked->wants_secret = true;
    reply_words(request->player, ERR_NEEDS_SECRET, words, NO_FIELDS);
}

bool request_park(struct request *request)
{
    if (pending_park(request->player, request->line, request->run_again))
        return true;
    reply(request->player, ERR_BUSY, NO_FIELDS);
    return false;
}

void *request_fetched(const struct request *request, const struct job_type *type)
{
    const struct parked *const parked = request->player->pending.parked;
    struct job *job = parked != NULL ? parked->fetched : NULL;
    while (job != NULL && job->type != type)
        job = job->next;
    return job;
}

void request_fetch(struct request *request, struct job *job)
{
    if (request_park(request))
        request_await(request->player, job);
    else
        job_free(job);
}

bool request_await(struct player *player, struct job *job)
{
    if (job != NULL)
        job->player = player->id;
    if (env_submit(player->holder, job)) {
        player->pending.job = job;
        return true;
    }
    reply(player, ERR_BUSY, NO_FIELDS);
    return false;
}
