/* Quick hashes of secrets, so that the secrets themselves need not be kept. */
#ifndef RR_DIGEST_H
#define RR_DIGEST_H
#include "daemon/core/records/game_jobs.h"

/* For a seat's token, or for a room's password, whose salt is the room's key. */
void digest_secret(const char *salt, const char *secret, char out[DIGEST_SIZE]);
/* Whether two secrets are the same. How long it takes tells nothing of where they differ. */
bool digest_equal(const char *a, const char *b);
#endif
