/* The sandbox: a design that the player edits. */
#include "daemon/core/handlers.h"
#include "daemon/core/learn/learn.h"
#include "daemon/core/player/activity.h"
#include "daemon/core/player/request.h"
#include "daemon/core/puzzles/design.h"
#include "daemon/core/puzzles/recipes.h"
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

/* False as tables_request() is. */
static bool measure(struct request *request, const struct recipe *recipe, struct puzzle *puzzle)
{
    if (!tables_request(request, recipe, puzzle))
        return false;
    tables_let_go(request->core, puzzle);
    return true;
}

/* Makes the design the player's and opens the sandbox on it. False as tables_request() is. */
static bool adopt(struct request *request, const struct design *design)
{
    struct player *const player = request->player;
    struct puzzle puzzle = { .shape = design->shape,
                             .origin = ORIGIN_POSITION,
                             .exact = true,
                             .start = design->start,
                             .goal = design->goal };
    struct recipe recipe;
    struct problem solved;
    if (design_recipe(design, &recipe, &solved) && !measure(request, &recipe, &puzzle))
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

static void describe(struct player *player, enum message_id id)
{
    const struct puzzle *const puzzle = sandbox_puzzle(player);
    const struct shape *const shape = &puzzle->shape;
    const char *const words =
        puzzle->minimum == 0 ? N_("The design starts at its goal. Change it with place or goal.")
        : puzzle->exact      ? N_("This is {puzzle}. Minimum: {minimum:moves}.")
                             : N_("This is {puzzle}. It takes at most {minimum:moves}.");
    char start[POSITION_TEXT_SIZE];
    char goal[POSITION_TEXT_SIZE];
    reply_words(player, id, words,
                FIELDS(WHEN(puzzle->minimum > 0, STR("puzzle", puzzle->code)),
                       STR("family", family_name(shape->family)), NUM("size", shape->size),
                       WHEN(shape->family == FAMILY_HANOI, NUM("pegs", shape->pegs)),
                       STR("start", position_text(shape, &puzzle->start, start)),
                       STR("goal", goal_text(puzzle, goal)), NUM("minimum", puzzle->minimum),
                       NUM("exact", puzzle->exact)));
}

/* What `sandbox` was asked to open. False as tables_request() is. */
static bool choose_design(struct request *request, struct design *design)
{
    const struct design *const last = request->player->design;
    if (*request->rest == '\0') {
        *design = last != NULL ? *last : design_new(FAMILY_HANOI);
        return true;
    }
    for (enum family family = 0; family < FAMILY_COUNT; family++) {
        if (word_is(request->rest, family_name(family))) {
            *design = design_new(family);
            return true;
        }
    }
    struct recipe recipe;
    struct puzzle puzzle;
    if (!recipes_read(request, request->rest, &recipe) || !measure(request, &recipe, &puzzle))
        return false;
    *design = design_of(&puzzle);
    return true;
}

void command_sandbox(struct request *request)
{
    struct player *const player = request->player;
    struct design design;
    if (!choose_design(request, &design) || !adopt(request, &design))
        return;
    reply_paragraph(player,
                    design.shape.family == FAMILY_RINGS
                        ? N_("Change the design with: size 6, place 1-2 off, goal 3 on. For a "
                             "tower: sandbox hanoi")
                        : N_("Change the design with: size 6, pegs 4, place 1-2 B, goal all B. For "
                             "the rings: sandbox rings"),
                    NO_FIELDS);
    reply_paragraph(player,
                    N_("Then: play sandbox, demo sandbox, or join ROOM sandbox to race it. Nothing "
                       "here earns a record."),
                    NO_FIELDS);
    describe(player, OK_SANDBOX);
}

static void edit(struct request *request, design_edit *change, enum message_id id)
{
    struct player *const player = request->player;
    /* An edit must not throw away a game in hand. */
    if (sandbox_puzzle(player) == NULL) {
        refuse_because(player, "no_sandbox", N_("That works in the sandbox. Type sandbox first."));
        return;
    }
    struct design design = *player->design;
    struct problem why;
    if (!change(&design, request->rest, &why))
        refuse(player, ERR_BAD_DESIGN, &why);
    else if (adopt(request, &design))
        describe(player, id);
}

void command_size(struct request *request)
{
    edit(request, design_size, OK_SIZE);
}

void command_pegs(struct request *request)
{
    edit(request, design_pegs, OK_PEGS);
}

void command_place(struct request *request)
{
    edit(request, design_place, OK_PLACE);
}

void command_goal(struct request *request)
{
    edit(request, design_goal, OK_GOAL);
}
