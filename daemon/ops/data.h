/* The data directory, and the user who owns it. Each failure leaves a line in `why`. */
#ifndef RR_DATA_H
#define RR_DATA_H
#include "daemon/config/settings.h"
#include "protocol/base/buffer.h"
#include "protocol/input/replay_file.h"

#include <sys/types.h>

/* Whom the daemon runs as. */
struct identity {
    const char *name; /* NULL to stay as started */
    uid_t uid;
    gid_t gid;
};

/* Looks up server.user, which may be empty. Borrows it. Fails if this process cannot become it. */
bool identity_find(const char *user, struct identity *identity, struct buffer *why);
/* For good: there is no way back to root afterwards. */
bool identity_assume(const struct identity *identity, struct buffer *why);

/* Fills in server.data, if it is empty, with the default for that identity. */
bool data_choose(struct settings *settings, const struct identity *identity, struct buffer *why);
/* Makes the directory if need be, locks it against a second daemon, gives it to the identity, and
 * makes it the working directory, so that its socket has a short path. Returns the descriptor that
 * holds the lock, or -1. */
int data_open(const char *path, const struct identity *identity, struct buffer *why);

/* Reads the key that signs replays, making it on the first start. `path` is for messages. */
bool data_signing_key(const char *path, unsigned char key[SIGNING_KEY_BYTES], struct buffer *why);
#endif
