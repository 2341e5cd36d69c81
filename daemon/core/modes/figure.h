/* The lessons' tables and drawings, sent as rows. A player in the brief style gets sentences. */
#ifndef RR_FIGURE_H
#define RR_FIGURE_H
#include "protocol/engine/puzzle.h"

struct player;

/* The minimums of full swords, or of towers, from one piece to `pieces`. */
void figure_series(struct player *player, enum family family, unsigned pieces);
/* A tower's minimum on each number of pegs. */
void figure_pegs(struct player *player, unsigned discs);
void figure_flowchart(struct player *player);
/* The recursion's calls for the tower on the board, as far as the move that is due. */
void figure_call_tree(struct player *player);
#endif
