/* The context that new TLS connections are made from: the ciphers, the certificate and its key. */
#ifndef RR_NET_TLS_CONTEXT_H
#define RR_NET_TLS_CONTEXT_H
#include "daemon/config/settings.h"
#include "protocol/base/buffer.h"

#include <openssl/ssl.h>

/* Loads tls.certificate and tls.key. With none set it loads tls/cert.pem and tls/key.pem under
 * server.data, first making them if they are missing, expired or not valid for server.public.
 * NULL, with the cause appended to `why`, on failure. Free it with SSL_CTX_free(). */
SSL_CTX *tls_context_new(const struct settings *settings, struct buffer *why);
#endif
