#include "daemon/core/play/runs.h"

#include "daemon/core/player/request.h"
#include "daemon/core/puzzles/recipes.h"
#include "daemon/core/puzzles/tables.h"
#include "protocol/engine/recipe.h"

void runs_release(struct job *job)
{
    const struct load_runs_job *const load = (struct load_runs_job *)job;
    run_free_all(load->runs, load->run_count);
}

struct load_runs_job *runs_job(const struct core *core, const struct job_type *type, size_t size,
                               enum run_choice choice)
{
    struct load_runs_job *const job = job_new(type, size);
    if (job != NULL) {
        job->choice = choice;
        job->today = core->today;
        job->most_steps = core->settings->limits_replay_moves;
    }
    return job;
}

bool runs_refused(struct player *player, const struct load_runs_job *job, const char *word)
{
    if (job->job.status == JOB_CONFLICT)
        reply_words(player, ERR_LIMIT,
                    N_("That is over {limit:moves} ({setting}), too long to load."),
                    FIELDS(STR("setting", "limits.replay_moves"), NUM("limit", job->most_steps)));
    else if (job->job.status == JOB_FAILED)
        reply(player, ERR_STORE_FAILED, NO_FIELDS);
    else if (job->job.status == JOB_NOT_FOUND || job->run_count == 0)
        reply(player, ERR_NO_SUCH_RUN, FIELDS(STR("word", word)));
    else
        return false;
    return true;
}

static bool find(struct request *request, const char *word, struct found_runs *found)
{
    static const struct job_type type = {
        .queue = QUEUE_READ, .query = QUERY_LOAD_RUNS, .release = runs_release, .fetched = true
    };
    struct player *const player = request->player;
    uint64_t id = 0;
    if (*word == '\0' && player->extras != NULL &&
        (player->extras->last.trail.count > 0 || player->extras->last.seconds > 0)) {
        *found = (struct found_runs){ &player->extras->last, 1, true };
        return true;
    }
    if (*word == '\0' && player->extras != NULL && player->extras->last_held) {
        reply_words(player, ERR_NO_SUCH_RUN,
                    N_("Your run can be looked at once that sprint has ended for everybody."),
                    NO_FIELDS);
        return false;
    }
    if (!parse_number(word + (*word == '#'), &id) || id < FIRST_RUN_ID || id >= END_OF_IDS) {
        reply(player, ERR_NO_SUCH_RUN, FIELDS(WHEN(*word != '\0', STR("word", word))));
        return false;
    }
    struct load_runs_job *job = request_fetched(request, &type);
    if (job != NULL) {
        if (runs_refused(player, job, word))
            return false;
        const struct owner own = player_owner(player);
        const bool is_own = job->runs->account == own.account && job->runs->guest == own.guest;
        *found = (struct found_runs){ job->runs, job->run_count,
                                      id >= FIRST_RACE_ID || is_own || job->race_is_public };
        return true;
    }
    job = runs_job(request->core, &type, sizeof *job, RUNS_BY_ID);
    if (job != NULL)
        job->id = id;
    request_fetch(request, (struct job *)job);
    return false;
}

bool runs_request(struct request *request, const char *word, struct found_runs *found,
                  struct puzzle *puzzle)
{
    struct recipe recipe;
    return find(request, word, found) && recipes_read(request, found->runs[0].code, &recipe) &&
           tables_request(request, &recipe, puzzle);
}
