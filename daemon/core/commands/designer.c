/* The sandbox's commands: opening it, and editing the design. */
#include "daemon/core/commands/handlers.h"
#include "daemon/core/modes/sandbox.h"
#include "daemon/core/player/request.h"
#include "daemon/core/puzzles/design.h"
#include "daemon/core/puzzles/recipes.h"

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
                       WHEN(family_pegs_vary(shape->family), NUM("pegs", shape->pegs)),
                       STR("start", position_text(shape, &puzzle->start, start)),
                       STR("goal", goal_text(puzzle, goal)), NUM("minimum", puzzle->minimum),
                       NUM("exact", puzzle->exact)));
}

/* What `sandbox` was asked to open. False once refused, or to run again. */
static bool choose_design(struct request *request, struct setup *design)
{
    const struct setup *const last = request->player->design;
    if (*request->rest == '\0') {
        *design = last != NULL ? *last : design_new(traits_first_design());
        return true;
    }
    enum family family;
    if (family_by_name(request->rest, &family)) {
        *design = design_new(family);
        return true;
    }
    struct recipe recipe;
    struct puzzle puzzle;
    if (!recipes_read_single(request, request->rest, &recipe) ||
        !sandbox_measure(request, &recipe, &puzzle))
        return false;
    *design = design_of(&puzzle);
    return true;
}

static void command_sandbox(struct request *request)
{
    struct player *const player = request->player;
    struct setup design;
    if (!choose_design(request, &design) || !sandbox_open(request, &design))
        return;
    reply_paragraph(player, traits_of(design.shape.family)->sandbox_help, NO_FIELDS);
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
    struct setup design = *player->design;
    struct problem why;
    if (!change(&design, request->rest, &why))
        refuse(player, ERR_BAD_DESIGN, &why);
    else if (sandbox_open(request, &design))
        describe(player, id);
}

static void command_size(struct request *request)
{
    edit(request, design_size, OK_SIZE);
}

static void command_pegs(struct request *request)
{
    edit(request, design_pegs, OK_PEGS);
}

static void command_place(struct request *request)
{
    edit(request, design_place, OK_PLACE);
}

static void command_goal(struct request *request)
{
    edit(request, design_goal, OK_GOAL);
}

handler *const designer_handlers[COMMAND_COUNT] = {
    [COMMAND_sandbox] = command_sandbox, [COMMAND_size] = command_size,
    [COMMAND_pegs] = command_pegs,       [COMMAND_place] = command_place,
    [COMMAND_goal] = command_goal,
};
