/* TLS handshakes, on a thread of low priority: each costs as much as a hundred moves, and anyone
 * may ask for one. */
#ifndef RR_NET_HANDSHAKER_H
#define RR_NET_HANDSHAKER_H
#include "protocol/base/base.h"

#include <openssl/ssl.h>

struct event_base;
struct handshaker;

enum handshake_outcome {
    HANDSHAKE_DONE,
    HANDSHAKE_FAILED,
    HANDSHAKE_NOT_TLS, /* the peer sent something else, which is still unread */
    HANDSHAKE_SILENT,  /* it sent nothing before the deadline */
};

/* Called on the base's thread, exactly once. Takes `tls`, which is NULL unless it is done. */
typedef void handshake_done(void *owner, enum handshake_outcome outcome, SSL *tls);

/* NULL, with errno set, on failure. */
struct handshaker *handshaker_new(struct event_base *base, handshake_done *done);
/* Fails the handshakes that are under way, and ends the thread. Accepts NULL. */
void handshaker_free(struct handshaker *handshaker);
/* Borrows the socket until `done`. False, with no call to come, if there is no room. */
bool handshaker_begin(struct handshaker *handshaker, SSL_CTX *context, int fd, unsigned seconds,
                      void *owner);
#endif
