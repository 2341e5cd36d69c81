#include "protocol/view/graph.h"

#include <stdio.h>
#include <string.h>

enum { LABEL_COLUMNS = 6, WIDEST_STEP = 3, LARGEST_LABEL = 9999 };

/* From the top. A level line runs through the middle. */
static unsigned row_of(unsigned value, unsigned lowest, unsigned highest)
{
    const unsigned span = highest - lowest;
    return span == 0 ? GRAPH_ROWS / 2 : ((highest - value) * (GRAPH_ROWS - 1) + span / 2) / span;
}

void graph_draw(char lines[GRAPH_ROWS][GRAPH_LINE_SIZE], const unsigned *values, size_t count)
{
    const size_t step = GRAPH_POINTS / count < WIDEST_STEP ? GRAPH_POINTS / count : WIDEST_STEP;
    unsigned lowest = values[0];
    unsigned highest = values[0];
    for (size_t i = 1; i < count; i++) {
        lowest = values[i] < lowest ? values[i] : lowest;
        highest = values[i] > highest ? values[i] : highest;
    }
    for (unsigned row = 0; row < GRAPH_ROWS; row++) {
        char *const line = lines[row];
        const unsigned label = row == row_of(highest, lowest, highest) ? highest : lowest;
        size_t length = LABEL_COLUMNS;
        memset(line, ' ', GRAPH_LINE_SIZE);
        if (row == row_of(label, lowest, highest))
            (void)snprintf(line, LABEL_COLUMNS, "%4u ", label % (LARGEST_LABEL + 1));
        line[LABEL_COLUMNS - 1] = '|';
        for (size_t i = 0; i < count; i++) {
            const unsigned top = row_of(values[i], lowest, highest);
            if (row < top)
                continue;
            length = LABEL_COLUMNS + 1 + i * step;
            line[length++] = row == top ? '*' : ':';
        }
        line[length] = '\0';
    }
}
