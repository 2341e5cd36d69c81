/* The header of the PROXY protocol, versions 1 and 2, in which a proxy names its visitor. The
 * specification is proxy-protocol.txt in HAProxy's documentation. */
#ifndef RR_PROXY_HEADER_H
#define RR_PROXY_HEADER_H
#include "protocol/wire/range.h"

/* Version 2 allows more, but its senders keep to one packet. */
enum { PROXY_HEADER_BYTES = 2048 };

enum proxy_verdict { PROXY_PARTIAL, PROXY_WHOLE, PROXY_BAD };

struct proxy_header {
    size_t length; /* what follows is the visitor's */
    bool relayed;  /* false for the proxy's own health check, and if it knows no address */
    uint8_t source[ADDRESS_BYTES];
};

/* Reads the start of a connection, and fills in the header if it is whole. PROXY_HEADER_BYTES are
 * never too few. */
enum proxy_verdict proxy_header_read(const uint8_t *bytes, size_t length,
                                     struct proxy_header *header);
#endif
