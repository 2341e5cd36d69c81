/* The keys that accounts are issued, and invitations, which look the same. Each is 78 random bits,
 * so a quick hash guards it well enough. */
#ifndef RR_KEY_H
#define RR_KEY_H
#include "daemon/core/records/account_jobs.h"

enum { KEY_TEXT_SIZE = 20 };

/* Such as k7m2-9xqp-4tvw-h3nd: no two of its characters look alike. */
void key_issue(const struct core *core, char key[KEY_TEXT_SIZE]);
/* Whether the text is a key, or nearly one. Case, spaces and dashes are ignored. */
bool key_resembles(const char *text);
void key_digest(const char *text, char digest[DIGEST_SIZE]);
struct verifier key_verifier(const char *key);
/* Takes the same time whatever it is given. */
bool key_matches(const struct verifier *verifier, const char *text);

#endif
