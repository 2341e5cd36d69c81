/* The certificate that a server makes for itself. */
#ifndef RR_CERTIFICATE_H
#define RR_CERTIFICATE_H
#include "protocol/base/buffer.h"

#include <openssl/types.h>

struct certificate_files {
    const char *folder;
    const char *certificate;
    const char *key;
};

/* Leaves a certificate and its key in the files, valid now, for loopback and for `host`, which may
 * be empty. Players pin it, so one that will do is kept, and one that we did not make is never
 * replaced. On failure appends the cause to `why`. */
bool certificate_provide(const struct certificate_files *files, const char *host,
                         struct buffer *why);
/* Whether certificate_provide() made it. */
bool certificate_is_ours(const X509 *certificate);
/* Whether it names the host or address. Any covers the empty host. */
bool certificate_covers(X509 *certificate, const char *host);
/* Appends why OpenSSL last failed, and forgets it. */
void certificate_explain(struct buffer *why);
#endif
