#include "protocol/view/drawing.h"

enum { SHORTEST_RANGE = 4 };

void drawing_list_pieces(struct buffer *out, const struct shape *shape,
                         const struct position *position, unsigned place, const char *none)
{
    const char *separator = "";
    for (unsigned first = 0; first < shape->size; first++) {
        if (position->at[first] != place)
            continue;
        unsigned end = first;
        while (end < shape->size && position->at[end] == place)
            end++;
        buffer_printf(out, "%s%u", separator, first + 1);
        separator = ", ";
        if (end - first >= SHORTEST_RANGE) {
            buffer_printf(out, "-%u", end);
            first = end;
        }
    }
    if (*separator == '\0')
        buffer_text(out, none);
}
