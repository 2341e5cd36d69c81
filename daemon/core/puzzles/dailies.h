/* The dailies that are open: today's and yesterday's. core.c makes them as the day turns. */
#ifndef RR_DAILIES_H
#define RR_DAILIES_H
#include "protocol/base/base.h"

struct core;
struct puzzle;

/* The open daily with this puzzle's start and goal, whichever code named it; or NULL. */
const struct puzzle *dailies_find(const struct core *core, const struct puzzle *puzzle);
uint32_t dailies_seconds_to_next(const struct core *core);
#endif
