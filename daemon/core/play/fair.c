#include "daemon/core/play/fair.h"

#include "daemon/core/base/env.h"
#include "daemon/core/player/request.h"
#include "daemon/core/puzzles/dailies.h"
#include "daemon/core/records/game_jobs.h"

#include <stdlib.h>

static void release_attempt(struct job *job)
{
    trail_free(&((struct save_attempt_job *)job)->attempt.trail);
}

static const struct job_type save_type = {
    .queue = QUEUE_WRITE, .query = QUERY_SAVE_ATTEMPT, .release = release_attempt, .fetched = true
};

static struct attempt *slot_for(struct profile *profile, const struct puzzle *daily)
{
    return profile_attempt(profile, daily->day, daily->daily);
}

struct attempt *fair_attempt(struct player *player, const struct puzzle *puzzle)
{
    const struct puzzle *const daily = dailies_find(player->core, puzzle);
    if (daily == NULL || player_profile(player) == NULL)
        return NULL;
    struct attempt *const attempt = slot_for(player->profile, daily);
    if (attempt->day != daily->day) {
        trail_free(&attempt->trail);
        *attempt = (struct attempt){ .day = daily->day, .kind = daily->daily };
    }
    return attempt;
}

bool fair_at_stake(const struct player *player, const struct puzzle *puzzle)
{
    const struct puzzle *const daily = dailies_find(player->core, puzzle);
    if (daily == NULL || player->profile == NULL)
        return daily != NULL;
    const struct attempt *const attempt = slot_for(player->profile, daily);
    return attempt->day != daily->day || (attempt->state != ATTEMPT_DONE && !attempt->assisted);
}

static struct job *save_job(uint64_t account, const struct attempt *attempt)
{
    struct save_attempt_job *const job = job_new(&save_type, sizeof *job);
    if (job == NULL)
        return NULL;
    job->account = account;
    job->attempt = *attempt;
    job->attempt.trail = (struct trail){ 0 };
    if (trail_copy(&job->attempt.trail, &attempt->trail))
        return &job->job;
    job_free(&job->job);
    return NULL;
}

void fair_save(struct player *player, const struct attempt *attempt)
{
    if (player->who.account != 0)
        env_submit(player->core, save_job(player->who.account, attempt));
}

/* False while the command waits for the store. A guest's attempt is never stored. */
static bool stored(struct request *request, const struct attempt *attempt)
{
    if (request->player->who.account == 0)
        return true;
    request_fetch(request, save_job(request->player->who.account, attempt));
    return false;
}

bool fair_assist(struct request *request, const struct puzzle *puzzle, bool *assisted)
{
    struct player *const player = request->player;
    struct attempt *const attempt = fair_attempt(player, puzzle);
    *assisted = attempt != NULL && attempt->state != ATTEMPT_DONE && player->who.account != 0;
    if (attempt == NULL || attempt->state == ATTEMPT_DONE || attempt->assisted)
        return true;
    if (player->who.account != 0 &&
        request_ask_twice(request, "assist",
                          N_("That shows moves of an open daily, so your first attempt at it would "
                             "be listed apart, as assisted. Type it again if you are sure.")))
        return false;
    attempt->assisted = true;
    return stored(request, attempt);
}

void fair_mark(struct player *player, const struct puzzle *puzzle)
{
    struct attempt *const attempt = fair_attempt(player, puzzle);
    if (attempt != NULL && attempt->state != ATTEMPT_DONE && !attempt->assisted) {
        attempt->assisted = true;
        fair_save(player, attempt);
    }
}

bool fair_began_at(const struct attempt *attempt, int64_t began_ms)
{
    return llabs(attempt->began_ms - began_ms) < SECOND_MS;
}

static bool rehearses(const struct attempt *guests, const struct attempt *own)
{
    return own->state == ATTEMPT_OPEN && guests->day == own->day &&
           (guests->state == ATTEMPT_DONE ||
            (guests->trail.count > 0 && !fair_began_at(own, guests->began_ms)));
}

void fair_merge(const struct player *guest, uint64_t id, struct profile *account)
{
    for (unsigned day = 0; day < OPEN_DAYS; day++) {
        for (unsigned kind = 0; kind < DAILY_KINDS; kind++) {
            struct attempt *const own = &account->attempts[day][kind];
            if (!own->assisted && rehearses(&guest->profile->attempts[day][kind], own)) {
                own->assisted = true;
                env_submit(guest->core, save_job(id, own));
            }
        }
    }
}

static bool open_if_new(const struct core *core, struct attempt *attempt)
{
    if (attempt->state != ATTEMPT_NONE)
        return false;
    attempt->state = ATTEMPT_OPEN;
    attempt->began_ms = core->wall_ms;
    return true;
}

bool fair_open(struct request *request, struct attempt *attempt)
{
    return !open_if_new(request->core, attempt) || stored(request, attempt);
}

void fair_make_space(const struct core *core, struct attempt *attempt, uint64_t steps)
{
    if (attempt->trail.count == 0 || attempt->trail.count + steps <= core->settings->limits_moves)
        return;
    trail_free(&attempt->trail);
    attempt->assisted = true;
}

/* An attempt can span connections, so it is timed by the wall clock. If that was set back, the time
 * of the last move still counts. */
uint64_t fair_elapsed(const struct core *core, const struct attempt *attempt)
{
    const int64_t spent = trail_ms(&attempt->trail);
    const int64_t elapsed = core->wall_ms - attempt->began_ms;
    return (uint64_t)(elapsed > spent ? elapsed : spent);
}

void fair_close(struct player *player, const struct puzzle *puzzle, struct run *run)
{
    struct attempt *const attempt = fair_attempt(player, puzzle);
    if (attempt == NULL || attempt->state == ATTEMPT_DONE)
        return;
    attempt->state = ATTEMPT_DONE;
    attempt->assisted |= run->assisted;
    trail_free(&attempt->trail);
    COPY_TEXT(run->code, dailies_find(player->core, puzzle)->code);
    run->daily = run->first_attempt = true;
    run->day = attempt->day;
    run->kind = attempt->kind;
    run->assisted = attempt->assisted;
}

bool fair_open_in_race(struct player *player, const struct puzzle *puzzle, uint64_t *head_start)
{
    struct attempt *const attempt = fair_attempt(player, puzzle);
    if (attempt == NULL || attempt->state == ATTEMPT_DONE)
        return false;
    if (open_if_new(player->core, attempt))
        fair_save(player, attempt);
    *head_start = fair_elapsed(player->core, attempt);
    return true;
}

void fair_add_race(const struct core *core, struct attempt *attempt, const struct trail *trail,
                   uint64_t head_start)
{
    const uint32_t offset = (uint32_t)head_start;
    if (trail->count > 0)
        fair_make_space(core, attempt, trail->count + 1);
    bool whole = trail->count == 0 || attempt->trail.count == 0 ||
                 trail_add(&attempt->trail, (struct step){ .ms = offset, .restart = true });
    for (uint32_t i = 0; i < trail->count && whole; i++) {
        struct step step = trail->steps[i];
        step.ms += offset;
        whole = trail_add(&attempt->trail, step);
    }
    attempt->assisted |= !whole;
}
