/* What is written about pegs: their labels, and their pieces where there is no room to draw them.
 */
#ifndef RR_SCREEN_PEG_LISTS_H
#define RR_SCREEN_PEG_LISTS_H
#include "daemon/present/screen/frame.h"

/* The peg's key, its letter, and a flag if a tower is to end there. */
void peg_lists_label(const struct frame *frame, int peg, int middle, int y, int pitch);
/* The pieces that the goal wants on the peg, if any, on the area's first row. */
void peg_lists_goal(const struct frame *frame, int peg, struct rect area, bool centred);
/* The whole board, in a line or two for each peg. */
void peg_lists_draw(const struct frame *frame, struct rect area);
#endif
