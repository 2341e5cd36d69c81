/* The shelf of levels: what is open, what comes next, and what was left unfinished. */
#include "daemon/core/handlers.h"
#include "daemon/core/play/results.h"
#include "daemon/core/player/pace.h"
#include "daemon/core/player/request.h"
#include "daemon/core/puzzles/dailies.h"
#include "daemon/core/show.h"
#include "daemon/core/solo.h"

enum { BEST_STARS = 3 };

static unsigned stars_of(const struct player *player, enum family family, unsigned level)
{
    return player->profile != NULL ? player->profile->stars[family][level - 1] : 0;
}

static bool is_open(const struct player *player, enum family family, unsigned level)
{
    return level == 1 || stars_of(player, family, level - 1) > 0 ||
           stars_of(player, family, level) > 0;
}

/* The first level with fewer stars than that, or 0. */
static unsigned first_below(const struct player *player, enum family family, unsigned stars)
{
    for (unsigned level = 1; level <= campaign_levels(family); level++) {
        if (stars_of(player, family, level) < stars)
            return level;
    }
    return 0;
}

static unsigned next_level(const struct player *player, enum family family)
{
    const unsigned uncleared = first_below(player, family, 1);
    return uncleared > 0 ? uncleared : first_below(player, family, BEST_STARS);
}

bool campaign_refuses(struct player *player, const struct recipe *recipe)
{
    const enum family family = recipe->shape.family;
    if (recipe->origin != ORIGIN_LEVEL || is_open(player, family, recipe->level))
        return false;
    reply(player, ERR_LOCKED,
          FIELDS(NUM("level", recipe->level), NUM("open", first_below(player, family, 1)),
                 STR("family", family_name(family))));
    return true;
}

/* Leaves `*family` alone where the command names none. False once refused. */
static bool read_family(struct request *request, enum family *family)
{
    for (enum family each = 0; each < FAMILY_COUNT; each++) {
        if (word_is(request->rest, family_name(each))) {
            *family = each;
            return true;
        }
    }
    if (*request->rest != '\0')
        refuse_usage(request->player);
    return *request->rest == '\0';
}

void command_campaign(struct request *request)
{
    struct player *const player = request->player;
    enum family family = FAMILY_RINGS;
    if (!read_family(request, &family))
        return;
    for (unsigned level = 1; level <= campaign_levels(family); level++) {
        const struct recipe recipe = recipe_level(family, (uint8_t)level);
        const unsigned stars = stars_of(player, family, level);
        struct puzzle puzzle;
        puzzle_make(&recipe, NULL, &puzzle, NULL);
        reply(player, ROW_LEVEL,
              FIELDS(NUM("level", level), NUM("minimum", puzzle.minimum), NUM("stars", stars),
                     NUM("open", is_open(player, family, level)),
                     WHEN(puzzle.band != BAND_NONE, STR("band", band_name(puzzle.band))),
                     WHEN(stars > 0, NUM("best", player->profile->best_moves[family][level - 1]))));
    }
    pace_charge(player, campaign_levels(family) / 8);
    const unsigned next = next_level(player, family);
    reply(player, OK_CAMPAIGN,
          FIELDS(STR("family", family_name(family)),
                 NUM("stars", profile_stars(player->profile, family)),
                 NUM("of", BEST_STARS * campaign_levels(family)),
                 WHEN(next > 0, NUM("next", next))));
}

/* More of the same: the level after, another seed, or the day's next daily. False for none. */
static bool sequel(const struct player *player, struct recipe *recipe)
{
    const struct puzzle *const last = &solo_of(player)->puzzle;
    const enum family family = last->shape.family;
    if (last->origin == ORIGIN_LEVEL && last->level < campaign_levels(family) &&
        is_open(player, family, last->level + 1U)) {
        *recipe = recipe_level(family, (uint8_t)(last->level + 1));
        return true;
    }
    if (last->origin == ORIGIN_DAILY && daily_kind(&last->shape) + 1 < DAILY_KINDS) {
        *recipe = recipe_daily(daily_kind(&last->shape) + 1, last->day);
        return true;
    }
    if (last->origin != ORIGIN_SEEDED || !code_parse(last->code, player->core->today, recipe, NULL))
        return false;
    recipe->seed[0] = '\0';
    return true;
}

static void play_next(struct request *request, enum message_id id)
{
    struct player *const player = request->player;
    const struct solo *const solo = solo_of(player);
    enum family family = solo != NULL && solo->puzzle.origin == ORIGIN_LEVEL
                             ? solo->puzzle.shape.family
                             : FAMILY_RINGS;
    struct recipe recipe;
    if (!read_family(request, &family))
        return;
    if (*request->rest != '\0' || solo == NULL || solo->purpose != SOLO_EARNEST ||
        !sequel(player, &recipe)) {
        const unsigned level = next_level(player, family);
        if (level == 0) {
            refuse_because(player, "complete",
                           N_("You have every star there is. Try: random expert, or play daily"));
            return;
        }
        recipe = recipe_level(family, (uint8_t)level);
    }
    if (solo_play(request, &recipe, false))
        solo_announce(player, id, NO_FIELDS);
}

void command_next(struct request *request)
{
    if (*request->rest != '\0' || !activity_next(request))
        play_next(request, OK_NEXT);
}

static const struct attempt *open_attempt(const struct player *player)
{
    const int32_t today = player->core->today;
    for (int32_t day = today; day > today - OPEN_DAYS; day--) {
        for (unsigned kind = 0; kind < DAILY_KINDS; kind++) {
            const struct attempt *const attempt = profile_attempt(player->profile, day, kind);
            if (attempt->day == day && attempt->state == ATTEMPT_OPEN && attempt->trail.count > 0)
                return attempt;
        }
    }
    return NULL;
}

static void continue_level(struct request *request)
{
    struct player *const player = request->player;
    const struct unfinished_level *const level = &player->profile->unfinished;
    const struct recipe recipe = recipe_level(level->family, level->level);
    if (!solo_play(request, &recipe, true))
        return;
    struct solo *const solo = solo_of(request->player);
    pace_charge_steps(player, level->trail.count);
    play_retrace(&solo->play, &level->trail, level->trail.count, request->core->now, 0);
    solo->play.hinted = level->hinted;
    solo->resumed = level->trail.count > 0;
    solo_announce(player, OK_CONTINUE, NO_FIELDS);
}

void command_continue(struct request *request)
{
    struct player *const player = request->player;
    const struct solo *const solo = solo_of(player);
    if (solo != NULL && !solo->play.over && solo->purpose == SOLO_EARNEST &&
        (solo->attempt || solo->puzzle.origin == ORIGIN_LEVEL) && show_own(player) == NULL) {
        solo_of(player)->resumed = true;
        solo_announce(player, OK_CONTINUE, NO_FIELDS);
        return;
    }
    const struct attempt *const attempt = player->profile != NULL ? open_attempt(player) : NULL;
    if (player->profile != NULL && player->profile->unfinished.level > 0) {
        continue_level(request);
    } else if (attempt != NULL) {
        const struct recipe recipe = recipe_daily(attempt->kind, attempt->day);
        if (solo_play(request, &recipe, true))
            solo_announce(player, OK_CONTINUE, NO_FIELDS);
    } else {
        play_next(request, OK_CONTINUE);
    }
}

void campaign_score(struct player *player, const struct puzzle *level, struct finish *finish)
{
    struct profile *const profile = player_profile(player);
    struct run *const run = &finish->run;
    if (profile == NULL)
        return;
    const uint8_t *const stars = profile->stars[run->family];
    run->level = level->level;
    finish->first_star = player->who.account == 0 && profile_all_stars(profile) == 0;
    if (stars[run->level - 1] == 0 && run->level < campaign_levels(run->family))
        finish->opened = run->level + 1U;
    profile_record(profile, run->family, run->level, run->stars, run->moves);
    finish->best = stars[run->level - 1];
    finish->total = profile_stars(profile, run->family);
    if (profile->unfinished.family == run->family && profile->unfinished.level == run->level) {
        trail_free(&profile->unfinished.trail);
        profile->unfinished.level = 0;
    }
}
