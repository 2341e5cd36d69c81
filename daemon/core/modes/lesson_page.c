#include "daemon/core/modes/lesson_page.h"

#include "daemon/core/player/player.h"
#include "daemon/core/player/reply.h"
#include "protocol/engine/code.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { SERIES_SIZE = 128 };

uint64_t lesson_page_plus_one(uint64_t minimum)
{
    return minimum + 1;
}

void lesson_page_series(struct player *player, enum family family, unsigned pieces,
                        const char *words)
{
    char series[SERIES_SIZE] = "";
    for (unsigned size = 1; size <= pieces; size++) {
        const struct recipe recipe = { .shape = family_shape(family, (uint8_t)size),
                                       .origin = ORIGIN_TOWER };
        struct puzzle puzzle;
        const size_t length = strlen(series);
        if (puzzle_make(&recipe, NULL, &puzzle, NULL))
            (void)snprintf(series + length, sizeof series - length, "%s%" PRIu64,
                           size > 1 ? ", " : "", puzzle.minimum);
    }
    reply_paragraph(player, words, FIELDS(NUM("n", pieces), STR("series", series)));
}
