/* What ringracectl and the daemon agree on. A request is one line of words. The answer is
 * "ok LENGTH" or "err LENGTH", a newline, and that many bytes of text; then the client closes. */
#ifndef RR_CONTROL_H
#define RR_CONTROL_H
#include "protocol/base/buffer.h"

/* These may stand before the command, in this order. With the first, the answer's text begins with
 * the lines of facts.h and an empty one. The second extends a ban or mute to the player's address.
 */
#define CONTROL_FACTS "--facts "
#define CONTROL_ADDRESS "--address "

/* In the data directory. */
#define CONTROL_SOCKET "control.sock"
#define SIGNING_KEY_FILE "signing.key"
#define DATABASE_FILE "ringrace.db"
#define TLS_FOLDER "tls"
#define OWN_CERTIFICATE_FILE TLS_FOLDER "/cert.pem"
#define OWN_KEY_FILE TLS_FOLDER "/key.pem"

/* The data directory of a daemon that changes user, and of the packaged service. */
#define SYSTEM_DATA "/var/lib/ringrace"

/* The default of server.ssh_socket. */
#define SSH_SOCKET "/run/ringrace/ssh.sock"

enum { CONTROL_REQUEST_SIZE = 4096, ANY_WORDS = CONTROL_REQUEST_SIZE };

enum control_id {
#define CONTROL(name, ...) CONTROL_##name,
#include "protocol/control/control.def"
#undef CONTROL
    CONTROL_COUNT
};

struct control_command {
    enum control_id id;
    const char *name;
    const char *arguments;
    size_t least;
    size_t most;
    const char *help;
};

extern const struct control_command control_commands[CONTROL_COUNT];

/* The command of that name, if it takes that many words. Else NULL, with a line in `why`. */
const struct control_command *control_find(const char *name, size_t words, struct buffer *why);

/* Steps over the flag, if the request begins with it. */
bool control_take_flag(const char **request, const char *flag);

/* Reads "90s", "30m", "12h", "7d", "2w", a sum such as "1h30m", or "forever", which is 0. */
bool control_parse_time(const char *text, uint64_t *seconds);

/* "2026-03-01 18:00 UTC", from seconds since 1970. Returns `out`. */
enum { MOMENT_TEXT_SIZE = 48 };
const char *control_moment_text(int64_t seconds, char out[MOMENT_TEXT_SIZE]);
#define MOMENT_TEXT(seconds) control_moment_text(seconds, (char[MOMENT_TEXT_SIZE]){ 0 })

/* Appends a user's default data directory, given XDG_STATE_HOME and HOME, which may be NULL. False
 * if neither is an absolute path. */
bool control_default_data(const char *state_home, const char *home, struct buffer *path);
#endif
