#include "daemon/core/play/fair.h"

#include "daemon/core/base/env.h"
#include "daemon/core/play/attempts.h"
#include "daemon/core/play/play.h"
#include "daemon/core/player/activity.h"
#include "daemon/core/player/request.h"
#include "daemon/core/player/storage.h"
#include "daemon/core/puzzles/dailies.h"
#include "daemon/core/records/game_jobs.h"

#include <stdlib.h>
#include <string.h>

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

/* Whether the position is on the way that these steps take, or one move from their end. */
static bool passes_through(const struct puzzle *daily, const struct trail *trail,
                           const struct position *position)
{
    struct position here = daily->start;
    struct move choices[PUZZLE_MAX_CHOICES];
    for (uint32_t i = 0; !position_equal(&here, position) && i < trail->count; i++)
        trail_follow(daily, &here, trail->steps[i]);
    for (size_t i = puzzle_choices(&daily->shape, &here, choices); i-- > 0;) {
        struct position next = here;
        puzzle_apply(&daily->shape, &next, choices[i]);
        if (position_equal(&next, position))
            return true;
    }
    return position_equal(&here, position);
}

/* The open daily whose moves this puzzle's would give away: itself, or one in which the player has
 * got to the position that the puzzle's code spells out, or next to it. Or NULL. */
static const struct puzzle *daily_behind(const struct player *player, const struct puzzle *puzzle)
{
    const struct core *const core = player->core;
    const struct puzzle *const itself = dailies_find(core, puzzle);
    if (itself != NULL || puzzle->origin != ORIGIN_POSITION || player->profile == NULL)
        return itself;
    const struct play *const play = activity_play(player);
    for (unsigned day = 0; day < OPEN_DAYS; day++) {
        for (unsigned kind = 0; kind < DAILY_KINDS; kind++) {
            const struct puzzle *const daily = &core->dailies[day][kind];
            const struct attempt *const attempt = slot_for(player->profile, daily);
            const bool in_hand = play != NULL && puzzle_same(play->puzzle, daily);
            if (attempt->day == daily->day && attempt->state == ATTEMPT_OPEN &&
                shape_equal(&daily->shape, &puzzle->shape) &&
                passes_through(daily, in_hand ? &play->trail : &attempt->trail, &puzzle->start))
                return daily;
        }
    }
    return NULL;
}

bool fair_at_stake(const struct player *player, const struct puzzle *puzzle)
{
    const struct puzzle *const daily = daily_behind(player, puzzle);
    if (daily == NULL || player->profile == NULL)
        return daily != NULL;
    const struct attempt *const attempt = slot_for(player->profile, daily);
    return attempt->day != daily->day || (attempt->state != ATTEMPT_DONE && !attempt->assisted);
}

void fair_save(struct player *player, struct attempt *attempt)
{
    const struct attempt mark_only = { .day = attempt->day,
                                       .kind = attempt->kind,
                                       .assisted = attempt->assisted };
    if (player->who.account == 0)
        return;
    const bool fits = storage_take_unfinished(player, &attempt->trail, attempt->charged_steps);
    if (fits && attempt->trail.count > attempt->charged_steps)
        attempt->charged_steps = attempt->trail.count;
    attempts_save(player->holder, player->who.account, fits ? attempt : &mark_only);
}

bool fair_assist(struct request *request, const struct puzzle *puzzle, bool *assisted)
{
    struct player *const player = request->player;
    const struct puzzle *const daily = daily_behind(player, puzzle);
    struct attempt *const attempt = daily != NULL ? fair_attempt(player, daily) : NULL;
    if (daily != NULL && attempt == NULL) {
        reply(player, ERR_BUSY, NO_FIELDS);
        return false;
    }
    *assisted = attempt != NULL && attempt->state != ATTEMPT_DONE && player->who.account != 0;
    if (attempt != NULL && attempt->state != ATTEMPT_DONE && player->who.account == 0)
        attempt->assisted = true;
    if (!*assisted)
        return true;
    if (!attempt->assisted &&
        request_ask_twice(request, "assist",
                          N_("That shows moves of an open daily, so your first attempt at it would "
                             "be listed apart, as assisted. Type it again if you are sure.")))
        return false;
    return attempts_request_mark(request, attempt);
}

void fair_mark(struct player *player, const struct puzzle *puzzle)
{
    const struct puzzle *const daily = daily_behind(player, puzzle);
    struct attempt *const attempt = daily != NULL ? fair_attempt(player, daily) : NULL;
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
                attempts_save(guest->holder, id, own);
            }
        }
    }
}

uint32_t fair_seen(const struct player *player)
{
    uint32_t seen = 0;
    for (unsigned i = 0; player->profile != NULL && i < OPEN_DAYS * DAILY_KINDS; i++) {
        const struct puzzle *const daily = &player->core->dailies[i / DAILY_KINDS][i % DAILY_KINDS];
        const struct attempt *const attempt = slot_for(player->profile, daily);
        if (attempt->day == daily->day &&
            (attempt->assisted || attempt->state == ATTEMPT_DONE || attempt->trail.count > 0))
            seen |= 1U << i;
    }
    return seen;
}

void fair_mark_seen(struct player *player, uint32_t seen)
{
    for (unsigned i = 0; i < OPEN_DAYS * DAILY_KINDS; i++) {
        if ((seen >> i & 1) != 0)
            fair_mark(player, &player->core->dailies[i / DAILY_KINDS][i % DAILY_KINDS]);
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
    if (!open_if_new(request->core, attempt) || request->player->who.account == 0)
        return true;
    attempts_await(request, attempt);
    return false;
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
    const struct offer *const offer = player->extras != NULL ? &player->extras->offer : NULL;
    if (offer != NULL && strcmp(offer->taken, run->code) == 0 && run->club[0] == '\0' &&
        run->moves > 0)
        COPY_TEXT(run->club, offer->club.key);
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

void fair_mark_if_begun(struct player *player, const struct puzzle *puzzle)
{
    const struct attempt *const attempt = fair_attempt(player, puzzle);
    if (attempt != NULL && attempt->state == ATTEMPT_OPEN)
        fair_mark(player, puzzle);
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
