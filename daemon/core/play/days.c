#include "daemon/core/play/days.h"

#include "daemon/core/base/env.h"
#include "daemon/core/player/player.h"
#include "daemon/core/player/reply.h"
#include "daemon/core/puzzles/dailies.h"
#include "protocol/engine/code.h"

struct days_request *days_job_new(const struct job_type *type, const struct player *player,
                                  size_t most)
{
    struct days_request *const asked = job_new(type, sizeof *asked + most * sizeof asked->days[0]);
    if (asked == NULL)
        return NULL;
    asked->player = player->id;
    asked->query.owner = player_owner(player);
    asked->query.today = player->core->today;
    asked->query.days = asked->days;
    COPY_TEXT(asked->query.key, player->who.name.key);
    return asked;
}

void days_add(struct days_request *asked, int32_t day, unsigned kind)
{
    struct day_result *const result = &asked->days[asked->query.day_count++];
    const struct recipe recipe = recipe_daily(kind, day);
    result->day = day;
    result->kind = (uint8_t)kind;
    code_text(&recipe, result->code);
}

static void rank_loaded(struct core *core, struct job *job, struct player *nobody)
{
    (void)nobody;
    const struct days_request *const asked = (struct days_request *)job;
    const struct day_result *const day = &asked->days[0];
    struct player *const player = player_by_id(core, asked->player);
    if (player == NULL || job->status != JOB_DONE || !day->first_attempt)
        return;
    const bool guest = asked->query.owner.account == 0;
    reply(player, EV_RANKED,
          FIELDS(STR("puzzle", day->code), NUM("rank", day->rank), NUM("count", day->count + guest),
                 STREAK_FIELDS(asked->query.streak), FLAG("apart", day->apart),
                 FLAG("guest", guest), NUM("next", dailies_seconds_to_next(core))));
}

/* Counting a long board takes milliseconds, so the reader does it and the save stays cheap. */
void days_announce_rank(struct player *player, const struct run *run)
{
    static const struct job_type type = { .queue = QUEUE_READ,
                                          .query = QUERY_DAYS,
                                          .done = rank_loaded };
    struct days_request *const asked = days_job_new(&type, player, 1);
    if (asked == NULL)
        return;
    asked->query.with_ranks = true;
    days_add(asked, run->day, run->kind);
    env_submit(player->holder, &asked->query.job);
}
