/* Turning what a clause mentioned into moves between pegs. Private to protocol/input. */
#ifndef RR_CLAUSE_H
#define RR_CLAUSE_H
#include "protocol/input/parse_pegs.h"

/* The state of reading one line of moves. */
struct peg_line {
    struct parse *parse;
    const struct piece_phrases *phrases;
    struct clause *clause; /* in the parse's memory */
    uint32_t lead;         /* the clause's first loose number, in full */
    struct token unknown;  /* the clause's first unknown word; TOKEN_END for none */
    unsigned mentions;     /* on this line */
    unsigned looks_ahead;  /* for an aside after the move */
    bool paired;           /* this line has written two pegs as one word */
    bool in_columns;       /* semicolons part the pieces of a move */
    bool glossing;         /* a bracket has opened just after a peg: A (source) */
    enum form doubted;     /* whose pegs may count from elsewhere; FORM_COUNT for none */
};

static inline unsigned clause_mentions(const struct clause *clause)
{
    return clause->loose_count + (unsigned)(clause->from.kind != TOKEN_END) +
           (unsigned)(clause->to.kind != TOKEN_END);
}

/* Whether a word or an arrow says which way the disc goes, and both ends are known. */
static inline bool clause_is_directed(const struct clause *clause)
{
    return clause->to.kind != TOKEN_END && clause_mentions(clause) >= 2;
}

/* The number of the first peg in this form, as far as is known. */
unsigned clause_base(const struct memory *memory, enum form form);
bool clause_set_disc(struct peg_line *line, uint32_t disc);
bool clause_add_loose(struct peg_line *line, struct mention mention);
/* Makes the clause's moves and begins a new one. A clause that mentions nothing makes none. */
bool clause_finish(struct peg_line *line);
#endif
