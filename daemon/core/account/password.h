/* Chosen passwords. They go through Argon2id, which is slow on purpose, on a worker. */
#ifndef RR_PASSWORD_H
#define RR_PASSWORD_H
#include "protocol/base/base.h"

struct player;
struct request;
struct verifier;

/* Whether the verifier is of a password rather than a key. */
bool password_is_in(const struct verifier *verifier);
/* Whether a chosen password is taken on this player's connection. */
bool password_is_safe(const struct player *player);

/* Each fetches its answer from a worker, as request_fetch() does. False until it is in, and once
 * refused. */
bool password_hash(struct request *request, const char *password, struct verifier *verifier);
/* Takes as long for a verifier that is no password's, which never matches. */
bool password_check(struct request *request, const char *password, const struct verifier *verifier,
                    bool *matches);
#endif
