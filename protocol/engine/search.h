/* Breadth-first search: every position's distance from one goal. */
#ifndef RR_SEARCH_H
#define RR_SEARCH_H
#include "protocol/engine/code.h"

/* A table holds 4 MB of distances at most. They take a byte each where play needs the table. Other
 * boards have long routes and take four, so they are searched up to a quarter of this. */
enum { SEARCH_MAX_POSITIONS = 1 << 22 };

/* Names a table. Goals that differ only in the names of their pegs or pieces have equal keys. */
struct search_key {
    struct shape shape;
    struct position goal;
};

/* Whether puzzle_make() needs a table for this recipe, and which. Only for a scrambled one does
 * that depend on its seed. */
bool search_needed(const struct recipe *recipe, struct search_key *key);
/* A scrambled recipe's goal may have no position as far away as it asks. If its table, which may be
 * NULL, shows that, this gives it another goal and returns true: ask search_needed() again. */
bool search_redraw(struct recipe *recipe, const struct search_table *table);
/* Whether the puzzle is small enough to search at all, and with which table. */
bool search_possible(const struct puzzle *puzzle, struct search_key *key);
/* The most pieces that can be searched on this board, whatever its size now. */
uint8_t search_most_pieces(const struct shape *board);
bool search_key_equal(const struct search_key *a, const struct search_key *b);

/* Up to about a second of work, so not for the loop thread. NULL when memory runs out. */
struct search_table *search_build(const struct search_key *key);
/* The same, but it asks `goes_on` every thousand positions or so, and gives NULL after a no. */
struct search_table *search_build_while(const struct search_key *key,
                                        bool (*goes_on)(void *context), void *context);
/* Builds what table the recipe needs, and makes its puzzle. Free `*table` after the puzzle's last
 * use, and after a failure. */
bool search_make_puzzle(const struct recipe *recipe, struct search_table **table,
                        struct puzzle *puzzle, struct problem *why);
/* Accepts NULL. */
void search_free(struct search_table *table);
/* What the distances of a table of this shape take. */
size_t search_bytes(const struct shape *shape);
/* The puzzle's minimum as the table for search_possible() found it. */
uint64_t search_minimum(const struct search_table *table, const struct puzzle *puzzle);
#endif
