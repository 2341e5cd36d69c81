/* The table through which the move reader reaches a family. */
#include "protocol/input/grammar.h"

extern const struct grammar rings_grammar, hanoi_grammar, london_grammar;

const struct grammar *const grammars[] = {
    [FAMILY_RINGS] = &rings_grammar,
    [FAMILY_HANOI] = &hanoi_grammar,
    [FAMILY_LONDON] = &london_grammar,
};
_Static_assert(COUNT(grammars) == FAMILY_COUNT, "each family has a grammar");
