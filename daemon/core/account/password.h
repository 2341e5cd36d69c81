/* Chosen passwords. They go through Argon2id, which is slow on purpose, on a worker. */
#ifndef RR_PASSWORD_H
#define RR_PASSWORD_H
#include "protocol/base/base.h"

struct player;
struct request;
struct verifier;

/* Whether the verifier is of a password rather than a key. */
bool password_is_in(const struct verifier *verifier);
/* Whether a password may be sent on this player's connection. */
bool password_is_safe(const struct player *player);

/* Each has a worker do the hashing, and is false once refused, or to run again. */
bool password_hash(struct request *request, const char *password, struct verifier *verifier);
/* A key's verifier never matches, but takes as long, so the time does not tell which it was. */
bool password_check(struct request *request, const char *password, const struct verifier *verifier,
                    bool *matches);
#endif
