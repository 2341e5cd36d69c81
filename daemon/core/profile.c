/* What a player has earned and begun. */
#include "daemon/core/player.h"

#include <stdlib.h>

struct profile *player_profile(struct player *player)
{
    if (player->profile == NULL)
        player->profile = calloc(1, sizeof *player->profile);
    return player->profile;
}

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
    for (unsigned i = 0; profile != NULL && i < campaign_levels(family); i++)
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

void profile_absorb(struct profile *to, struct profile *from)
{
    for (unsigned family = 0; family < FAMILY_COUNT; family++) {
        for (unsigned i = 0; i < RING_LEVELS; i++) {
            if (from->stars[family][i] > 0)
                profile_record(to, (enum family)family, i + 1, from->stars[family][i],
                               from->best_moves[family][i]);
        }
    }
    for (unsigned day = 0; day < OPEN_DAYS; day++) {
        for (unsigned kind = 0; kind < DAILY_KINDS; kind++)
            attempt_absorb(&to->attempts[day][kind], &from->attempts[day][kind]);
    }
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
