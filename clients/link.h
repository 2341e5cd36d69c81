/* Where to go: HOST[:PORT], or
 * ringrace://HOST[:PORT][/room/NAME|/watch/NAME|/play/CODE][#sha256=HEX]. */
#ifndef RR_LINK_H
#define RR_LINK_H
#include "protocol/base/problem.h"
#include "protocol/wire/address.h"

enum {
    HOST_SIZE = 254,
    FINGERPRINT_SIZE = 65,
    LANDING_SIZE = 160,
    SERVER_NAME_SIZE = HOST_SIZE + sizeof "[]:65535",
};

struct link {
    char host[HOST_SIZE]; /* in small letters, without brackets */
    uint16_t port;
    bool plain;
    /* For the SSH door: a Unix socket in place of host and port, and what is sent first. Else NULL.
     */
    const char *socket;
    const char *header;
    char landing[LANDING_SIZE];         /* the one command that gets there; may be empty */
    char fingerprint[FINGERPRINT_SIZE]; /* in small hex digits; may be empty */
};

/* A link comes from a stranger, so nothing in it can become a second command or a file's path. */
bool link_parse(const char *text, bool plain, struct link *link, struct problem *why);
/* HOST:PORT, or the socket. Returns `out`. */
const char *link_server(const struct link *link, char out[SERVER_NAME_SIZE]);
#endif
