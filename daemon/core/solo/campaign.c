#include "daemon/core/solo/campaign.h"

#include "daemon/core/play/results.h"
#include "daemon/core/player/player.h"
#include "daemon/core/player/reply.h"
#include "protocol/engine/recipe.h"

unsigned campaign_stars(const struct player *player, enum family family, unsigned level)
{
    return player->profile != NULL ? player->profile->stars[family][level - 1] : 0;
}

bool campaign_is_open(const struct player *player, enum family family, unsigned level)
{
    return level == 1 || campaign_stars(player, family, level - 1) > 0 ||
           campaign_stars(player, family, level) > 0;
}

/* The first level with fewer stars than that, or 0. */
static unsigned first_below(const struct player *player, enum family family, unsigned stars)
{
    for (unsigned level = 1; level <= family_levels(family); level++) {
        if (campaign_stars(player, family, level) < stars)
            return level;
    }
    return 0;
}

unsigned campaign_next_level(const struct player *player, enum family family)
{
    const unsigned uncleared = first_below(player, family, 1);
    return uncleared > 0 ? uncleared : first_below(player, family, BEST_STARS);
}

bool campaign_refuses(struct player *player, const struct recipe *recipe)
{
    const enum family family = recipe->shape.family;
    if (recipe->origin != ORIGIN_LEVEL || campaign_is_open(player, family, recipe->level))
        return false;
    reply(player, ERR_LOCKED,
          FIELDS(NUM("level", recipe->level), NUM("open", first_below(player, family, 1)),
                 STR("family", family_name(family))));
    return true;
}

void campaign_score(struct player *player, const struct puzzle *level, struct finish *finish)
{
    struct profile *const profile = player_profile(player);
    struct run *const run = &finish->run;
    if (profile == NULL)
        return;
    const uint8_t *const stars = profile->stars[run->family];
    run->level = level->level;
    finish->level.first_star = player->who.account == 0 && profile_all_stars(profile) == 0;
    if (stars[run->level - 1] == 0 && run->level < family_levels(run->family))
        finish->level.opened = run->level + 1U;
    profile_record(profile, run->family, run->level, run->stars, run->moves);
    finish->level.best = stars[run->level - 1];
    finish->level.total = profile_stars(profile, run->family);
    if (profile->unfinished.family == run->family && profile->unfinished.level == run->level) {
        trail_free(&profile->unfinished.trail);
        profile->unfinished.level = 0;
    }
}
