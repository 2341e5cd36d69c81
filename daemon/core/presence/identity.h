/* Becoming somebody else: logging in and out, and one connection taking over from another. */
#ifndef RR_IDENTITY_H
#define RR_IDENTITY_H
#include "protocol/base/base.h"

struct name;
struct player;
struct profile;

/* Gives `to` the name, account, progress and seat of `from`, which is dismissed. */
void identity_take_over(struct player *to, struct player *from);
/* Makes the player that account, under that name, and admits them. Takes the profile, which
 * replaces the guest's; NULL keeps the guest's, as registering does. Another connection of the
 * account is hung up on, and its seat and its fresher profile come here. Says nothing: after the
 * closing message, call greeting_admit(). */
void identity_sign_in(struct player *player, uint64_t account, const struct name *name,
                      struct profile *profile);
/* Saves what is unfinished, leaves everything, and makes the player a new guest. */
void identity_sign_out(struct player *player);
#endif
