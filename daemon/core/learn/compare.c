/* What more pegs save. */
#include "daemon/core/handlers.h"
#include "daemon/core/learn/figures.h"
#include "daemon/core/learn/learn.h"
#include "daemon/core/player/request.h"
#include "protocol/engine/hanoi.h"
#include "protocol/engine/search.h"

enum { USUAL_COMPARISON = 8, MOST_PROVED_PEGS = 4 };

void figure_pegs(struct player *player, unsigned discs)
{
    reply_paragraph(player, N_("The fewest moves for a tower of {discs:discs}:"),
                    FIELDS(NUM("discs", discs)));
    for (unsigned pegs = PUZZLE_MIN_PEGS; pegs <= PUZZLE_MAX_PEGS; pegs++) {
        /* Past four pegs there is no theorem, only the sizes that the tests search. */
        const bool proved = pegs <= MOST_PROVED_PEGS || discs <= search_max_size((uint8_t)pegs);
        reply_words(player, ROW_COMPARE,
                    proved ? NULL : N_("{pegs:pegs}: {minimum:big} (best known)"),
                    FIELDS(NUM("pegs", pegs), NUM("minimum", frame_stewart(discs, pegs)),
                           NUM("proved", proved)));
    }
}

void command_compare(struct request *request)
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
    figure_pegs(player, (unsigned)discs);
    reply(player, OK_COMPARE, FIELDS(NUM("discs", discs)));
}
