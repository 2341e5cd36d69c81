/* The limits on guessing. Wrong tries at any secret (a key, a password, an invitation, a seat's
 * token, a room's password) use up one allowance for the address; wrong logins also one for the
 * name. */
#ifndef RR_GUESSES_H
#define RR_GUESSES_H
#include "protocol/base/base.h"

struct player;

/* False once refused, because the address has no tries left. */
bool guesses_allow(struct player *player);
/* The same for a login as the name with this key, whether or not it exists, but true once refused.
 * Ask again before each verdict, so that guesses made side by side gain nothing. */
bool guesses_allow_login(struct player *player, const char *key);
void guesses_count_wrong(struct player *player);
#endif
