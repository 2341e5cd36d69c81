/* What the families' sandbox edits share. */
#ifndef RR_ARRANGE_H
#define RR_ARRANGE_H
#include "protocol/base/base.h"

struct position;
struct problem;
struct setup;
struct shape;

/* Reads a word in capitals as one of the board's places. */
typedef bool place_reader(const struct shape *shape, const char *word, uint8_t *place);
/* Puts one piece in a place. */
typedef void piece_mover(const struct shape *shape, struct position *position, uint8_t piece,
                         uint8_t place);

/* A peg's letter; A, B and C may come from a Russian keyboard. */
place_reader arrange_read_peg;
/* Reads "1-3 B 4 C", or a place alone for every piece. On failure some may have been moved. */
bool arrange_groups(const struct shape *shape, const char *words, place_reader *read_place,
                    piece_mover *move, struct position *position);

/* The rest is for families whose position is just a place for each piece, with no order within a
 * place. An edit that fails changes nothing. */

/* Reads a whole position, or groups such as "1-3 B 4 C" that move only the pieces named. */
bool arrange_pieces(const struct shape *shape, const char *words, place_reader *read_place,
                    struct position *position);
/* A design_edit for the number of pieces. New pieces go where the largest is. */
bool arrange_size(struct setup *design, const char *words, struct problem *why);
#endif
