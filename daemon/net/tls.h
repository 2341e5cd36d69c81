/* The TLS transport. New connections are made from the loop's `tls_context`. */
#ifndef RR_NET_TLS_H
#define RR_NET_TLS_H
#include "daemon/net/loop.h"

/* Starts the thread for handshakes. False, with errno set, on failure. */
bool tls_start(struct loop *loop);
/* Fails the handshakes that are under way, and ends the thread if there is one. */
void tls_stop(struct loop *loop);
#endif
