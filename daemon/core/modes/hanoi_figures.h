/* The Hanoi lessons' tables and drawings, sent as rows, or as sentences in the brief style. */
#ifndef RR_HANOI_FIGURES_H
#define RR_HANOI_FIGURES_H

struct player;

/* A tower's minimum on each number of pegs. */
void hanoi_figures_pegs(struct player *player, unsigned discs);
void hanoi_figures_flowchart(struct player *player);
/* The recursion's calls for the tower on the board, as far as the move that is due. */
void hanoi_figures_call_tree(struct player *player);
#endif
