#include "daemon/core/puzzles/dailies.h"

#include "daemon/core/base/env.h"
#include "daemon/core/base/state.h"

const struct puzzle *dailies_find(const struct core *core, const struct puzzle *puzzle)
{
    for (unsigned day = 0; day < OPEN_DAYS; day++) {
        for (unsigned kind = 0; kind < DAILY_KINDS; kind++) {
            if (puzzle_same(&core->dailies[day][kind], puzzle))
                return &core->dailies[day][kind];
        }
    }
    return NULL;
}

uint32_t dailies_seconds_to_next(const struct core *core)
{
    return (uint32_t)(DAY_SECONDS - env_wall_seconds(core) % DAY_SECONDS);
}
