/* HOST:PORT, and lists of them, as people write them. */
#ifndef RR_ADDRESS_H
#define RR_ADDRESS_H
#include "protocol/base/buffer.h"

enum { PLAIN_PORT = 3410, TLS_PORT = 3411 };
enum { ADDRESS_HOST_SIZE = 256, ADDRESS_TEXT_SIZE = ADDRESS_HOST_SIZE + sizeof "[]:65535" };

struct address {
    char host[ADDRESS_HOST_SIZE]; /* without brackets; "*" for all; empty for a port alone */
    uint16_t port;
};

/* Takes the next of PORT, HOST:PORT, [IPV6]:PORT or *:PORT, which spaces or commas separate. False
 * at the end of the list, and at anything else, where `*list` then points. */
bool address_next(const char **list, struct address *address);
/* Returns `out`, which holds HOST:PORT with the brackets that IPv6 needs. */
const char *address_text(const char *host, uint16_t port, char out[ADDRESS_TEXT_SIZE]);
/* Appends the same. */
void address_add(struct buffer *out, const char *host, uint16_t port);
/* A host name in ASCII, or an IP address without brackets. */
bool address_is_host(const char *text);
#endif
