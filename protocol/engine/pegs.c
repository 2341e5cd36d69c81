#include "protocol/engine/pegs.h"

bool pegs_named(const struct shape *shape, struct move move, struct problem *why)
{
    if (move.from >= shape->pegs || move.to >= shape->pegs)
        return refuse(why,
                      (struct problem){
                          .reason = "no_such_peg",
                          .word = { peg_letter(shape->pegs - 1U) },
                          .phrase = N_("There is no such peg. The pegs go from A to {word}.") });
    if (move.from == move.to)
        return refuse(
            why, (struct problem){
                     .reason = "same_peg",
                     .word = { peg_letter(move.from) },
                     .phrase =
                         N_("That move starts and ends on peg {word}. Name two different pegs.") });
    return true;
}

bool pegs_refuse_empty(uint8_t peg, struct problem *why)
{
    return refuse(
        why,
        (struct problem){
            .reason = "empty_peg",
            .word = { peg_letter(peg) },
            .phrase = N_("Peg {word} is empty. Name the peg to take from first, then the peg to "
                         "put on.") });
}

struct move pegs_hop_move(struct hop hop)
{
    return (struct move){ hop.from, hop.to };
}

void pegs_write_move(struct move move, char *out)
{
    out[0] = peg_letter(move.from);
    out[1] = peg_letter(move.to);
    out[2] = '\0';
}

bool pegs_read_move(const struct shape *shape, const char *text, struct move *move)
{
    for (size_t i = 0; i < 2; i++)
        if (text[i] < 'A' || text[i] >= peg_letter(shape->pegs))
            return false;
    if (text[2] != '\0')
        return false;
    *move = (struct move){ (uint8_t)(text[0] - 'A'), (uint8_t)(text[1] - 'A') };
    return true;
}
