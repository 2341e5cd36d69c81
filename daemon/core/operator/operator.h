/* What an operator or a moderator can do to the players who are here. */
#ifndef RR_OPERATOR_H
#define RR_OPERATOR_H
#include "protocol/base/base.h"

struct core;
struct player;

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
/* By the name as typed; NULL if nobody here has it. */
struct player *operator_find(const struct core *core, const char *name);

/* These two are logged. `by` is a moderator's name, or empty for the operator. */

/* Tells the player the reason, which may be empty, and hangs up. `typed` is their name, for the
 * log. */
void operator_kick(struct player *player, const char *typed, const char *reason, const char *by);
/* Returns how many heard it. Visitors who are not yet admitted do not. */
uint64_t operator_announce(struct core *core, const char *text, const char *by);
#endif
