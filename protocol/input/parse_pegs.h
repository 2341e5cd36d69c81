/* The grammar of moves from one peg to another, for any family that has them. Whatever lies on the
 * pegs is a disc here, and the family says what to call it. Private to protocol/input. */
#ifndef RR_PARSE_PEGS_H
#define RR_PARSE_PEGS_H
#include "protocol/input/parse.h"

/* The refusals that name a piece. */
struct piece_phrases {
    const char *none_such;        /* there is no piece {n}; they are 1 to {m} */
    const char *none_such_from_0; /* likewise, in a list that counts them from 0 */
    const char *peg_or_piece;     /* a lettered peg and a number */
    const char *pairs_or_triples; /* a long run of numbers in one bracket */
    const char *move_or_lead;     /* a line could begin with the move {word} or the number {n} */
};

/* For the `read` and the `read_short` of a grammar. */
bool parse_pegs(struct parse *parse, const struct piece_phrases *phrases);
bool parse_pegs_short(const struct shape *shape, const char *text, struct claim *claim);
/* For its `holds`. If not, `why` has the peg as {word}, the piece named as {n} and the top one as
 * {m}, and the family adds the reason and the phrase. */
bool parse_pegs_names_top(const struct shape *shape, const struct position *position,
                          struct claim claim, struct problem *why);
#endif
