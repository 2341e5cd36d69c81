/* `compare`: what more pegs save a tower. */
#include "daemon/core/commands/handlers.h"
#include "daemon/core/modes/hanoi_figures.h"
#include "daemon/core/modes/sandbox.h"
#include "daemon/core/player/request.h"

enum { USUAL_COMPARISON = 8 };

static void command_compare(struct request *request)
{
    struct player *const player = request->player;
    const struct puzzle *const designed = sandbox_puzzle(player);
    uint64_t discs = designed != NULL ? designed->shape.size : USUAL_COMPARISON;
    if (*request->rest != '\0' &&
        (!parse_number(request->rest, &discs) || discs < 1 || discs > PUZZLE_MAX_SIZE)) {
        refuse(player, ERR_USAGE,
               &(struct problem){
                   .reason = "bad_size",
                   .n = PUZZLE_MAX_SIZE,
                   .phrase = N_("Give a number of discs from 1 to {n}, as in: compare 10") });
        return;
    }
    hanoi_figures_pegs(player, (unsigned)discs);
    reply(player, OK_COMPARE, FIELDS(NUM("discs", discs)));
}

handler *const hanoi_compare_handlers[COMMAND_COUNT] = {
    [COMMAND_compare] = command_compare,
};
