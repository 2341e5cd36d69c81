/* What an operator can do to the players who are here. */
#ifndef RR_OPERATOR_H
#define RR_OPERATOR_H
#include "protocol/base/base.h"

struct core;

/* Borrowed for the visit. */
struct player_summary {
    const char *name;
    const char *room; /* NULL outside one */
    const char *doing;
    const uint8_t *address; /* as in struct peer */
    uint64_t idle_ms;
    bool registered;
    bool muted;
};

/* Visits the connected, then those whose seats are kept. `visit` must not call the core. */
void operator_who(const struct core *core,
                  void (*visit)(void *context, const struct player_summary *player), void *context);
/* Tells the player the reason, which may be empty, and hangs up. False if nobody has that name. */
bool operator_kick(struct core *core, const char *name, const char *reason);
/* Returns how many heard it. Visitors who are not yet admitted do not. */
uint64_t operator_announce(struct core *core, const char *text);
#endif
