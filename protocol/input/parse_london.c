/* Tower of London moves: those between pegs, which may name their ball. */
#include "protocol/input/aside.h"
#include "protocol/input/parse_pegs.h"

static const struct piece_phrases ball_phrases = {
    .none_such = N_("There is no ball {n}. The balls are 1 to {m}."),
    .none_such_from_0 = N_("There is no ball {n}. This list counts the balls from 0 to {m}."),
    .peg_or_piece = N_("That number could be a peg or a ball. Name both pegs the same way, "
                       "as in AC or 13."),
    .pairs_or_triples = N_("Those numbers could be pairs of pegs, or balls with their pegs. Give "
                           "each move its own brackets, as in [1,0,2]."),
    .move_or_lead = N_("That could begin with the move {word}, or with ball or step number {n}. "
                       "Use letters for the pegs."),
};

static bool read_moves(struct parse *parse)
{
    return parse_pegs(parse, &ball_phrases);
}

static bool holds(const struct shape *shape, const struct position *position, struct claim claim,
                  struct problem *why)
{
    if (parse_pegs_names_top(shape, position, claim, why))
        return true;
    why->reason = "wrong_ball";
    why->phrase = N_("The top ball on {word} is {m}, not {n}.");
    return false;
}

const struct grammar london_grammar = {
    .names_pegs = true,
    .a_move = N_("A move needs two pegs, where from and where to, such as AC."),
    .not_a_move = N_("\"{word}\" is not a move. A move is two pegs, such as AC."),
    .read_short = parse_pegs_short,
    .read = read_moves,
    .shows_board = aside_shows_stacks,
    .holds = holds,
};
