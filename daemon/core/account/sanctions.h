/* The bans and mutes. They are enforced from memory, so they work even if the disk is full. */
#ifndef RR_SANCTIONS_H
#define RR_SANCTIONS_H
#include "protocol/base/base.h"

struct core;
struct player;
struct sanction;

/* Replaces one of the same kind on the same target. Returns its place in the list, or NULL when
 * memory runs out. */
const struct sanction *sanctions_add(struct core *core, const struct sanction *sanction);
/* The one of the same kind on the same target, or NULL. */
struct sanction *sanctions_find(const struct core *core, const struct sanction *like);
/* The mute that follows the player's connection, or NULL. */
const struct sanction *sanctions_carried(const struct player *player);
/* Makes the mute, which may be NULL, follow the connection, unless a weightier one does. */
void sanctions_carry(struct player *player, const struct sanction *mute);
/* Those after it in the list move up. */
void sanctions_drop(struct core *core, struct sanction *sanction);
/* A deleted account's mute stays, if some connection is under it. */
void sanctions_forget_account(struct core *core, uint64_t account);

bool sanctions_is_on_range(const struct sanction *sanction);
/* Whether it fell only on connections, and the last of them has gone. */
bool sanctions_is_idle(const struct core *core, const struct sanction *sanction);
bool sanctions_outlasts(const struct sanction *sanction, const struct sanction *other);
bool sanctions_in_force(const struct core *core, const struct sanction *sanction);
bool sanctions_is_banned(const struct core *core, uint64_t account);
/* Whether the player's address or account is banned. Also brings the player's mute up to date: one
 * that is meant for them stays with their connection, so that logging out does not shed it. */
bool sanctions_bar(struct player *player);
#endif
