/* `challenge`, `accept` and `challenges`. A challenge is a sprint alone, which season/record.c
 * sends or answers as it stores the run. */
#include "daemon/core/base/env.h"
#include "daemon/core/commands/handlers.h"
#include "daemon/core/commands/rivals.h"
#include "daemon/core/commands/sprint.h"
#include "daemon/core/play/runs.h"
#include "daemon/core/play/tidings.h"
#include "daemon/core/puzzles/recipes.h"
#include "daemon/core/race/countdown.h"
#include "daemon/core/race/ghost_runs.h"
#include "daemon/core/race/race.h"

#include <stdio.h>
#include <stdlib.h>

static struct challenge_job *job_for(const struct player *player, const struct job_type *type)
{
    struct challenge_job *const job = job_new(type, sizeof *job);
    if (job != NULL) {
        job->account = player->who.account;
        job->now = env_wall_seconds(player->core);
    }
    return job;
}

/* NULL once refused, or to run again. */
static const struct challenge_job *find(struct request *request, uint64_t rival)
{
    static const struct job_type type = { .queue = QUEUE_WRITE,
                                          .query = QUERY_FIND_CHALLENGE,
                                          .fetched = true };
    struct challenge_job *job = request_fetched(request, &type);
    if (job != NULL)
        return listing_ready(request->player, &job->job) ? job : NULL;
    if ((job = job_for(request->player, &type)) != NULL)
        job->rival = rival;
    request_fetch(request, (struct job *)job);
    return NULL;
}

/* False if the sprint could not begin. */
static bool begin(struct room *room, enum message_id id, const char *name, struct duel duel)
{
    countdown_go_alone(room, id, STR("name", name));
    if (room->race != NULL)
        room->race->duel = duel;
    return room->race != NULL;
}

static void answer(struct request *request, const struct challenge_job *found, enum message_id id)
{
    static const struct job_type loading = {
        .queue = QUEUE_READ, .query = QUERY_LOAD_RUNS, .release = runs_release, .fetched = true
    };
    static const struct job_type taking = { .queue = QUEUE_WRITE, .query = QUERY_TAKE_CHALLENGE };
    struct player *const player = request->player;
    struct load_runs_job *load = request_fetched(request, &loading);
    struct recipe recipe;
    if (load == NULL) {
        if ((load = runs_job(request->core, &loading, sizeof *load, RUNS_BY_ID)) != NULL)
            load->id = found->run;
        request_fetch(request, (struct job *)load);
        return;
    }
    if (runs_refused(player, load, "") || !recipes_read(request, load->runs->code, &recipe))
        return;
    const struct name sender = load->runs->name;
    const struct duel duel = { found->rival, found->id };
    struct room *const room = sprint_take_room(request, &recipe);
    if (room == NULL)
        return;
    ghost_runs_take(room, load, true);
    tidings_drop_challenge(player, sender.shown);
    struct challenge_job *const take =
        begin(room, id, sender.shown, duel) ? job_for(player, &taking) : NULL;
    if (take != NULL)
        take->id = duel.challenge;
    env_submit(&request->core->ledger.server, (struct job *)take);
}

static void command_accept(struct request *request)
{
    struct name name;
    uint64_t rival = 0;
    if (*request->rest != '\0' ? (rival = rivals_read(request, request->rest, &name)) == 0
                               : refuse_guest(request->player))
        return;
    const struct challenge_job *const found = find(request, rival);
    if (found != NULL && found->id != 0)
        answer(request, found, OK_ACCEPT);
    else if (found != NULL)
        refuse_because(request->player, "none",
                       N_("No such challenge waits for you. To send one, type: challenge NAME"));
}

static void command_challenge(struct request *request)
{
    static const char *const bars[][2] = {
        [CHALLENGE_IGNORED] = { "ignored", N_("That player takes no challenges from you.") },
        [CHALLENGE_WAITS] = { "waits", N_("Your last challenge still waits for that player.") },
        [CHALLENGE_TOO_MANY] = { "full", N_("Too many of your challenges wait already. Type "
                                            "challenges to see them.") },
    };
    char word[WORD_SIZE];
    char code[PUZZLE_CODE_SIZE];
    struct name name;
    struct recipe recipe;
    request_word(request, word);
    const uint64_t rival = rivals_read(request, word, &name);
    (void)snprintf(code, sizeof code, "sprint %s", request->rest);
    if (rival == 0 || !recipes_read(request, code, &recipe))
        return;
    if (!recipe_lacks_seed(&recipe)) {
        refuse_usage(request->player);
        return;
    }
    const struct challenge_job *const found = find(request, rival);
    if (found == NULL)
        return;
    /* Two who challenge each other mean one match. */
    if (found->id != 0) {
        answer(request, found, OK_CHALLENGE);
    } else if (found->bar != CHALLENGE_ALLOWED) {
        refuse_because(request->player, bars[found->bar][0], bars[found->bar][1]);
    } else {
        struct room *const room = sprint_take_room(request, &recipe);
        if (room != NULL)
            begin(room, OK_CHALLENGE, name.shown, (struct duel){ .rival = rival });
    }
}

static void listed(struct core *core, struct job *job, struct player *player)
{
    (void)core;
    const struct challenge_job *const list = (struct challenge_job *)job;
    if (!listing_ready(player, job))
        return;
    for (size_t i = 0; i < list->waiting_count; i++) {
        const struct waiting_challenge *const each = &list->waiting[i];
        reply(player, ROW_CHALLENGE,
              FIELDS(STR("name", each->name.shown), NUM("tally", each->tally),
                     FLAG("sent", each->sent),
                     NUM("remaining",
                         each->made + (int64_t)CHALLENGE_DAYS * DAY_SECONDS - list->now)));
    }
    reply(player, OK_CHALLENGES, FIELDS(NUM("count", list->waiting_count)));
}

static void release_list(struct job *job)
{
    free(((struct challenge_job *)job)->waiting);
}

static void command_challenges(struct request *request)
{
    static const struct job_type type = {
        .queue = QUEUE_READ, .query = QUERY_LIST_CHALLENGES, .done = listed, .release = release_list
    };
    if (!refuse_guest(request->player))
        request_await(request->player, (struct job *)job_for(request->player, &type));
}

handler *const challenge_handlers[COMMAND_COUNT] = {
    [COMMAND_challenge] = command_challenge,
    [COMMAND_accept] = command_accept,
    [COMMAND_challenges] = command_challenges,
};
