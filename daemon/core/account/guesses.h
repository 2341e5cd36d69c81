/* The limits on guessing. A wrong try at any secret (a key, a password, an invitation, a seat's
 * token, a room's password) counts against the address, and a wrong login also against the name. */
#ifndef RR_GUESSES_H
#define RR_GUESSES_H
#include "protocol/base/base.h"

struct player;

/* False once refused, because the address has no tries left. */
bool guesses_allow(struct player *player);
/* The same for a login as the name with this key, whether or not it exists. Ask again just before
 * judging the secret, so that guessing on many connections at once gains nothing. */
bool guesses_allow_login(struct player *player, const char *key);
void guesses_count_wrong(struct player *player);
#endif
