/* `campaign`, `next` and `continue`: the levels, what comes next, and what was left unfinished. */
#include "daemon/core/commands/handlers.h"
#include "daemon/core/commands/sprint.h"
#include "daemon/core/player/pace.h"
#include "daemon/core/player/request.h"
#include "daemon/core/room/room.h"
#include "daemon/core/show/show.h"
#include "daemon/core/solo/campaign.h"
#include "daemon/core/solo/solo.h"
#include "protocol/engine/code.h"

/* Leaves `*family` alone where the command names none. False once refused. */
static bool read_family(struct request *request, enum family *family)
{
    if (*request->rest == '\0')
        return true;
    if (!family_by_name(request->rest, family)) {
        refuse_usage(request->player);
        return false;
    }
    if (family_levels(*family) > 0)
        return true;
    struct problem why = {
        .reason = "no_campaign",
        .phrase = N_("There are no {word} levels. For a ladder of your own, play {word}/in4, then "
                     "in5, and so on. Or type: random {word}"),
    };
    COPY_TEXT(why.word, family_name(*family));
    refuse(request->player, ERR_USAGE, &why);
    return false;
}

static void command_campaign(struct request *request)
{
    struct player *const player = request->player;
    enum family family = FAMILY_DEFAULT;
    if (!read_family(request, &family))
        return;
    for (unsigned level = 1; level <= family_levels(family); level++) {
        const struct recipe recipe = recipe_level(family, (uint8_t)level);
        const unsigned stars = campaign_stars(player, family, level);
        struct puzzle puzzle;
        puzzle_make(&recipe, NULL, &puzzle, NULL);
        reply(player, ROW_LEVEL,
              FIELDS(NUM("level", level), NUM("minimum", puzzle.minimum), NUM("stars", stars),
                     NUM("open", campaign_is_open(player, family, level)),
                     WHEN(puzzle.band != BAND_NONE, STR("band", band_name(puzzle.band))),
                     WHEN(stars > 0, NUM("best", player->profile->best_moves[family][level - 1]))));
    }
    pace_charge(player, family_levels(family) / 8);
    const unsigned next = campaign_next_level(player, family);
    reply(player, OK_CAMPAIGN,
          FIELDS(STR("family", family_name(family)),
                 NUM("stars", profile_stars(player->profile, family)),
                 NUM("of", BEST_STARS * family_levels(family)), WHEN(next > 0, NUM("next", next))));
}

/* What follows `last`: the level after, another seed, or the day's next daily. False for none. */
static bool sequel(const struct player *player, const struct puzzle *last, struct recipe *recipe)
{
    const enum family family = last->shape.family;
    if (last->origin == ORIGIN_LEVEL && last->level < family_levels(family) &&
        campaign_is_open(player, family, last->level + 1U)) {
        *recipe = recipe_level(family, (uint8_t)(last->level + 1));
        return true;
    }
    if (last->origin == ORIGIN_DAILY && last->daily + 1U < DAILY_SET) {
        *recipe = recipe_daily(last->daily + 1U, last->day);
        return true;
    }
    if (!code_parse(last->code, player->core->today, recipe, NULL))
        return false;
    recipe_forget_seed(recipe);
    return recipe_lacks_seed(recipe);
}

static void play_next(struct request *request, enum message_id id)
{
    struct player *const player = request->player;
    const struct solo *const solo = solo_of(player);
    enum family family = solo != NULL && solo->puzzle.origin == ORIGIN_LEVEL
                             ? solo->puzzle.shape.family
                             : FAMILY_DEFAULT;
    struct recipe recipe;
    if (!read_family(request, &family))
        return;
    if (*request->rest != '\0' || solo == NULL || solo->purpose != SOLO_EARNEST ||
        !sequel(player, &solo->puzzle, &recipe)) {
        const unsigned level = campaign_next_level(player, family);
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

static void command_next(struct request *request)
{
    const struct room *const room = request->player->where.room;
    if (*request->rest == '\0' && room != NULL && room->alone) {
        const struct recipe again = room->next;
        sprint_alone(request, &again, OK_NEXT);
    } else if (*request->rest != '\0' || !activity_next(request)) {
        play_next(request, OK_NEXT);
    }
}

static const struct attempt *open_attempt(const struct player *player)
{
    const int32_t today = player->core->today;
    for (int32_t day = today; day > today - OPEN_DAYS; day--) {
        for (unsigned kind = 0; kind < DAILY_SET; kind++) {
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
    struct solo *const solo = solo_of(player);
    pace_charge_steps(player, level->trail.count);
    play_retrace(&solo->play, &level->trail, level->trail.count, request->core->now, 0);
    solo->play.hinted = level->hinted;
    solo->resumed = level->trail.count > 0;
    solo_announce(player, OK_CONTINUE, NO_FIELDS);
}

static void command_continue(struct request *request)
{
    struct player *const player = request->player;
    struct solo *const solo = solo_of(player);
    if (solo != NULL && !solo->play.over && solo->purpose == SOLO_EARNEST &&
        (solo->attempt || solo->puzzle.origin == ORIGIN_LEVEL) && show_own(player) == NULL) {
        solo->resumed = true;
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

handler *const levels_handlers[COMMAND_COUNT] = {
    [COMMAND_campaign] = command_campaign,
    [COMMAND_next] = command_next,
    [COMMAND_continue] = command_continue,
};
