/* What a puzzle family gives the move reader. Private to protocol/input. */
#ifndef RR_GRAMMAR_H
#define RR_GRAMMAR_H
#include "protocol/input/reader.h"
#include "protocol/input/token.h"

struct parse;

struct grammar {
    /* A move names two pegs, so a number by itself is none. Otherwise it names a piece. */
    bool names_pegs;
    /* Phrases: what a move looks like, and the same after saying that {word} is none. */
    const char *a_move;
    const char *not_a_move;
    /* Optional: words that mean something in this family alone, up to an empty one. */
    const struct meaning *words;

    /* Takes a line that is one move in its shortest form, as bots and quick players send it. */
    bool (*read_short)(const struct shape *, const char *line, struct claim *);
    /* Reads from the scanner to the end of the line. */
    bool (*read)(struct parse *);
    /* Whether the rest of the line shows the whole board. It must be strict, since what it admits
     * is never played. */
    bool (*shows_board)(const struct shape *, struct scanner);
    /* For a legal move whose line also named its piece or its direction: whether that is true. */
    bool (*holds)(const struct shape *, const struct position *, struct claim, struct problem *);
};

/* By enum family. */
extern const struct grammar *const grammars[];
#endif
