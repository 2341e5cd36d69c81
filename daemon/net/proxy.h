/* Callers who bring somebody else: a proxy, or the SSH door. Once the header has named the visitor,
 * the connection begins as if the visitor had made it. */
#ifndef RR_NET_PROXY_H
#define RR_NET_PROXY_H
#include "daemon/net/loop.h"

/* Whether server.proxies holds the address. */
bool proxy_is_trusted(const struct settings *settings, const struct peer *caller);
/* Takes the descriptor of a trusted caller. */
void proxy_accept(struct loop *loop, int fd, const struct peer *caller, enum entrance_id entrance);
/* Hangs up on those whose header has not come. */
void proxy_close_all(struct loop *loop);
#endif
