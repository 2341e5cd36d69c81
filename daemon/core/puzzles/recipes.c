#include "daemon/core/puzzles/recipes.h"

#include "daemon/core/player/request.h"
#include "daemon/core/puzzles/design.h"
#include "protocol/engine/sprint.h"

#include <string.h>

static bool sandbox_recipe(const struct player *player, struct recipe *recipe, struct problem *why)
{
    if (player->design == NULL) {
        *why = (struct problem){
            .reason = "no_design",
            .phrase = N_("You have not designed a puzzle yet. Type sandbox to begin."),
        };
        return false;
    }
    return design_recipe(player->design, recipe, why);
}

bool recipes_read(struct request *request, const char *code, struct recipe *recipe)
{
    struct problem why = { 0 };
    if (*code == '\0') {
        reply(request->player, ERR_BAD_PUZZLE, NO_FIELDS);
        return false;
    }
    if (word_is(code, "sandbox") ? sandbox_recipe(request->player, recipe, &why)
                                 : code_parse(code, request->core->today, recipe, &why))
        return true;
    refuse(request->player, strcmp(why.reason, "not_yet") == 0 ? ERR_NOT_YET : ERR_BAD_PUZZLE,
           &why);
    return false;
}

bool recipes_read_single(struct request *request, const char *code, struct recipe *recipe)
{
    const struct problem why = sprint_is_no_puzzle();
    if (!recipes_read(request, code, recipe))
        return false;
    if (recipe->sprint)
        refuse(request->player, ERR_BAD_PUZZLE, &why);
    return !recipe->sprint;
}
