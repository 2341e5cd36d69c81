/* Arithmetic for laying out areas of the grid. */
#ifndef RR_SCREEN_RECT_H
#define RR_SCREEN_RECT_H
#include "protocol/screen/grid.h"

static inline int least(int a, int b)
{
    return a < b ? a : b;
}

static inline int most(int a, int b)
{
    return a > b ? a : b;
}

/* At most `width` columns out of the middle of an area. */
static inline struct rect rect_middle(struct rect area, int width)
{
    width = least(width, area.width);
    return (struct rect){ area.x + (area.width - width) / 2, area.y, width, area.height };
}

/* Takes up to `rows` off the top of an area, and returns them. */
static inline struct rect rect_take(struct rect *area, int rows)
{
    rows = most(0, least(rows, area->height));
    const struct rect taken = { area->x, area->y, area->width, rows };
    area->y += rows;
    area->height -= rows;
    return taken;
}
#endif
