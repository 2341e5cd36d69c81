#include "daemon/core/modes/sandbox.h"

#include "daemon/core/player/activity.h"
#include "daemon/core/player/request.h"
#include "daemon/core/puzzles/design.h"
#include "daemon/core/puzzles/tables.h"

#include <stdlib.h>

struct sandbox {
    struct activity activity;
    struct puzzle puzzle; /* holds no table, and has no code while it starts at its goal */
};

static void stop(struct activity *activity, struct player *player)
{
    (void)player;
    free(activity);
}

static struct board_view board_of(const struct activity *activity)
{
    const struct puzzle *const puzzle = &((const struct sandbox *)activity)->puzzle;
    return (
        struct board_view){ .puzzle = puzzle, .position = &puzzle->start, .left = puzzle->minimum };
}

static const struct activity_type designing = { .kind = ACTIVITY_SANDBOX,
                                                .stop = stop,
                                                .board = board_of };

const struct puzzle *sandbox_puzzle(const struct player *player)
{
    const struct sandbox *const sandbox = activity_find(player, &designing);
    return sandbox != NULL ? &sandbox->puzzle : NULL;
}

bool sandbox_measure(struct request *request, const struct recipe *recipe, struct puzzle *puzzle)
{
    if (!tables_request(request, recipe, puzzle))
        return false;
    tables_let_go(request->core, puzzle);
    return true;
}

bool sandbox_open(struct request *request, const struct setup *design)
{
    struct player *const player = request->player;
    struct puzzle puzzle = { .shape = design->shape,
                             .origin = ORIGIN_POSITION,
                             .exact = true,
                             .start = design->start,
                             .goal = design->goal };
    struct recipe recipe;
    struct problem solved;
    if (design_recipe(design, &recipe, &solved) && !sandbox_measure(request, &recipe, &puzzle))
        return false;
    struct sandbox *const sandbox = malloc(sizeof *sandbox);
    if (sandbox == NULL ||
        (player->design == NULL && (player->design = malloc(sizeof *player->design)) == NULL)) {
        free(sandbox);
        reply(player, ERR_BUSY, NO_FIELDS);
        return false;
    }
    activity_end_all(player);
    *player->design = design_of(&puzzle);
    sandbox->puzzle = puzzle;
    activity_begin(player, &sandbox->activity, &designing);
    return true;
}
