/* Keys, invitations and passwords. A key or an invitation is 78 random bits, so a quick hash guards
 * it well enough; a password goes through Argon2id on a worker. */
#ifndef RR_SECRET_H
#define RR_SECRET_H
#include "daemon/core/records/account_jobs.h"

struct request;

enum { KEY_TEXT_SIZE = 20 };

/* Such as k7m2-9xqp-4tvw-h3nd: no two of its characters look alike. */
void key_issue(const struct core *core, char key[KEY_TEXT_SIZE]);
/* Whether the text is a key, or a slip for one. Case, spaces and dashes play no part. */
bool key_resembles(const char *text);
void key_digest(const char *text, char digest[DIGEST_SIZE]);
struct verifier key_verifier(const char *key);
/* Takes the same time whatever it is given. */
bool key_matches(const struct verifier *verifier, const char *text);

bool verifier_is_password(const struct verifier *verifier);
/* Whether a chosen password is taken on this player's connection. */
bool password_is_safe(const struct player *player);

/* Each fetches its answer from a worker, as request_fetch() does. False until it is in, and once
 * refused. */
bool password_hash(struct request *request, const char *password, struct verifier *verifier);
/* Takes as long for a verifier that is no password's, which never matches. */
bool password_check(struct request *request, const char *password, const struct verifier *verifier,
                    bool *matches);
#endif
