#include "daemon/core/account/account.h"

#include "daemon/core/account/roster.h"
#include "daemon/core/base/env.h"
#include "daemon/core/player/player.h"
#include "daemon/core/player/storage.h"
#include "daemon/core/records/account_jobs.h"

bool account_may_register(const struct player *player)
{
    return player->core->settings->accounts_registration || player->who.invited;
}

bool account_is_moderator(const struct player *player)
{
    return player->who.account != 0 && roster_is_moderator(player->core, player->who.name.key);
}

void account_log(const struct core *core, const char *event, const struct account_job *job)
{
    env_log(core, LEVEL_INFO, event,
            FIELDS(STR("name", job->name.shown),
                   WHEN(job->address[0] != '\0', STR("address", job->address))));
}

void account_job_release(struct job *job)
{
    profile_free(((struct account_job *)job)->earned);
    profile_free(((struct account_job *)job)->profile);
}

/* A guest's unfinished games are stored with the account, if they fit. An attempt that loses its
 * moves is assisted. */
static void charge_for_earned(struct account_job *job, const struct player *guest)
{
    struct unfinished_level *const level = &job->earned->unfinished;
    if (!storage_take_unfinished(guest, &level->trail, 0))
        trail_free(&level->trail);
    job->job.bytes += trail_bytes(&level->trail);
    for (size_t day = 0; day < OPEN_DAYS; day++) {
        for (size_t kind = 0; kind < DAILY_KINDS; kind++) {
            struct attempt *const attempt = &job->earned->attempts[day][kind];
            if (!storage_take_unfinished(guest, &attempt->trail, 0)) {
                trail_free(&attempt->trail);
                attempt->assisted = true;
            }
            job->job.bytes += trail_bytes(&attempt->trail);
        }
    }
}

void *account_job_new(const struct job_type *type, size_t size, const struct player *player)
{
    struct account_job *const job = job_new(type, size);
    if (job == NULL)
        return NULL;
    job->id = player->who.account;
    job->name = player->who.name;
    job->style = player->style;
    job->now = env_wall_seconds(player->core);
    job->today = player->core->today;
    range_address_text(player->link.peer.address, job->address);
    if (player->who.account != 0)
        return job;
    job->guest = player->who.guest;
    if (player->profile == NULL)
        return job;
    if ((job->earned = profile_copy_begun(player->profile)) == NULL) {
        job_free(&job->job);
        return NULL;
    }
    charge_for_earned(job, player);
    return job;
}

void account_save_style(struct player *player)
{
    static const struct job_type type = { .queue = QUEUE_WRITE, .query = QUERY_SAVE_STYLE };
    if (player->who.account != 0)
        env_submit(player->holder, account_job_new(&type, sizeof(struct account_job), player));
}
