#include "daemon/core/request.h"

#include "daemon/core/base/env.h"
#include "daemon/core/learn/learn.h"
#include "daemon/core/player/pending.h"
#include "daemon/core/records/job.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

bool request_word(struct request *request, char word[WORD_SIZE])
{
    const size_t length = strcspn(request->rest, " ");
    char raw[WORD_SIZE];
    copy_text(raw, length < WORD_SIZE ? length + 1 : WORD_SIZE, request->rest);
    text_clean(raw, word, WORD_SIZE);
    request->rest += length + strspn(request->rest + length, " ");
    return length > 0;
}

bool word_is(const char *word, const char *lower)
{
    return strcasecmp(word, lower) == 0;
}

void player_send(struct player *player, const struct message *message)
{
    const enum message_kind kind = message_type(message->id)->kind;
    if (player->link.client != NULL && !player->link.leaving)
        player->link.ops->deliver(player->link.client, message);
    if (kind != MESSAGE_OK && kind != MESSAGE_ERR)
        return;
    player->core->counts.refusals += kind == MESSAGE_ERR;
    player->pending.warned = message->id == ERR_CONFIRM ? player->pending.command : NULL;
    player->pending.command = NULL;
    if (player != player->core->dispatching) {
        pending_drop(player);
        pending_wake(player);
    }
}

void reply(struct player *player, enum message_id id, struct fields fields)
{
    player_send(player, &(struct message){ .id = id, .fields = fields });
}

void reply_words(struct player *player, enum message_id id, const char *words, struct fields fields)
{
    player_send(player, &(struct message){ .id = id, .fields = fields, .words = words });
}

struct fields fields_join(struct field all[MAX_JOINED_FIELDS], struct fields first,
                          struct fields more)
{
    assert(first.count + more.count <= MAX_JOINED_FIELDS);
    for (size_t i = 0; i < first.count; i++)
        all[i] = first.items[i];
    for (size_t i = 0; i < more.count; i++)
        all[first.count + i] = more.items[i];
    return (struct fields){ all, first.count + more.count };
}

unsigned daily_kind(const struct shape *shape)
{
    return shape->family == FAMILY_RINGS ? 0 : 1U + shape->pegs - PUZZLE_MIN_PEGS;
}

void refuse(struct player *player, enum message_id id, const struct problem *why)
{
    reply_words(player, id, why->phrase,
                FIELDS(PROBLEM_FIELDS(why),
                       WHEN(id == ERR_USAGE, STR("command", player->pending.command->name))));
}

void refuse_usage(struct player *player)
{
    reply(player, ERR_USAGE, FIELDS(STR("command", player->pending.command->name)));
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

bool request_ask_twice(struct request *request, const char *reason, const char *words)
{
    struct player *const player = request->player;
    if (player->pending.confirmed)
        return false;
    reply_words(player, ERR_CONFIRM, words,
                FIELDS(STR("reason", reason), STR("command", player->pending.command->name),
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

bool request_recipe(struct request *request, const char *code, struct recipe *recipe)
{
    struct problem why = { 0 };
    if (*code == '\0') {
        reply(request->player, ERR_BAD_PUZZLE, NO_FIELDS);
        return false;
    }
    if (word_is(code, "sandbox") ? sandbox_recipe(request->player, recipe, &why)
                                 : code_parse(code, request->core->today, recipe, &why))
        return true;
    refuse(request->player, strcmp(why.reason, "not_yet") == 0 ? ERR_NOT_YET : ERR_BAD_PUZZLE,
           &why);
    return false;
}

uint64_t minimum_by_formula(const struct puzzle *puzzle)
{
    uint64_t minimum = 0;
    return puzzle_formula(puzzle, &minimum) ? minimum : 0;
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
    if (env_submit(player->core, job))
        return true;
    reply(player, ERR_BUSY, NO_FIELDS);
    return false;
}
