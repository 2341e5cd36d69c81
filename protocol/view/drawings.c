/* The table through which a board's text reaches its family. */
#include "protocol/view/drawing.h"

extern const struct drawing rings_drawing, hanoi_drawing, london_drawing;

const struct drawing *const drawings[] = {
    [FAMILY_RINGS] = &rings_drawing,
    [FAMILY_HANOI] = &hanoi_drawing,
    [FAMILY_LONDON] = &london_drawing,
};
_Static_assert(COUNT(drawings) == FAMILY_COUNT, "each family has a drawing");
