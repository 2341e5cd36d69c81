/* A small graph in ASCII, under 40 columns wide. */
#ifndef RR_GRAPH_H
#define RR_GRAPH_H
#include "protocol/base/base.h"

enum { GRAPH_ROWS = 7, GRAPH_POINTS = 31, GRAPH_LINE_SIZE = 48 };

/* Draws 1 to GRAPH_POINTS values from left to right, with the highest and the lowest named. */
void graph_draw(char lines[GRAPH_ROWS][GRAPH_LINE_SIZE], const unsigned *values, size_t count);
#endif
