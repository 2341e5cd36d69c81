#include "daemon/core/records/profile.h"

#include <stdlib.h>

void profile_free(struct profile *profile)
{
    if (profile == NULL)
        return;
    for (unsigned day = 0; day < OPEN_DAYS; day++) {
        for (unsigned kind = 0; kind < DAILY_KINDS; kind++)
            trail_free(&profile->attempts[day][kind].trail);
    }
    trail_free(&profile->unfinished.trail);
    free(profile);
}

unsigned profile_stars(const struct profile *profile, enum family family)
{
    unsigned stars = 0;
    for (unsigned i = 0; profile != NULL && i < family_levels(family); i++)
        stars += profile->stars[family][i];
    return stars;
}

unsigned profile_all_stars(const struct profile *profile)
{
    unsigned stars = 0;
    for (enum family family = 0; family < FAMILY_COUNT; family++)
        stars += profile_stars(profile, family);
    return stars;
}

struct attempt *profile_attempt(struct profile *profile, int32_t day, unsigned kind)
{
    return &profile->attempts[(uint32_t)day % OPEN_DAYS][kind];
}

void profile_record(struct profile *profile, enum family family, unsigned level, unsigned stars,
                    uint64_t moves)
{
    uint8_t *const best_stars = &profile->stars[family][level - 1];
    uint32_t *const best_moves = &profile->best_moves[family][level - 1];
    if (*best_stars == 0 || moves < *best_moves)
        *best_moves = (uint32_t)moves;
    if (stars > *best_stars)
        *best_stars = (uint8_t)stars;
}

static void attempt_absorb(struct attempt *to, struct attempt *from)
{
    if (from->day < to->day)
        return;
    const bool assisted = from->assisted || (from->day == to->day && to->assisted);
    if (from->day > to->day || from->state > to->state) {
        trail_free(&to->trail);
        *to = *from;
        from->trail = (struct trail){ 0 };
    }
    to->assisted = assisted;
}

void profile_absorb_stars(struct profile *to, const struct profile *from)
{
    for (unsigned family = 0; family < FAMILY_COUNT; family++) {
        for (unsigned i = 0; i < FAMILY_MAX_LEVELS; i++) {
            if (from->stars[family][i] > 0)
                profile_record(to, (enum family)family, i + 1, from->stars[family][i],
                               from->best_moves[family][i]);
        }
    }
}

void profile_absorb(struct profile *to, struct profile *from)
{
    profile_absorb_stars(to, from);
    for (unsigned day = 0; day < OPEN_DAYS; day++) {
        for (unsigned kind = 0; kind < DAILY_KINDS; kind++)
            attempt_absorb(&to->attempts[day][kind], &from->attempts[day][kind]);
    }
}

struct profile *profile_copy_begun(const struct profile *from)
{
    struct profile *const to = calloc(1, sizeof *to);
    if (to == NULL)
        return NULL;
    to->unfinished = from->unfinished;
    to->unfinished.trail = (struct trail){ 0 };
    bool whole = trail_copy(&to->unfinished.trail, &from->unfinished.trail);
    for (size_t day = 0; day < OPEN_DAYS; day++) {
        for (size_t kind = 0; kind < DAILY_KINDS; kind++) {
            struct attempt *const attempt = &to->attempts[day][kind];
            *attempt = from->attempts[day][kind];
            attempt->trail = (struct trail){ 0 };
            whole = whole && trail_copy(&attempt->trail, &from->attempts[day][kind].trail);
        }
    }
    if (whole)
        return to;
    profile_free(to);
    return NULL;
}
