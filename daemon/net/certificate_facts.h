/* What an operator should know about the certificate that is served. */
#ifndef RR_CERTIFICATE_FACTS_H
#define RR_CERTIFICATE_FACTS_H
#include "protocol/base/buffer.h"

#include <openssl/types.h>

enum { FINGERPRINT_SIZE = 65 };

struct certificate_facts {
    char fingerprint[FINGERPRINT_SIZE]; /* its SHA-256, in lower-case hex */
    int64_t begins, ends;               /* in seconds since 1970 */
    bool self_made;
    bool covers_host;
    bool
        vouched_for; /* an authority that came with the system vouches for it, so it needs no pin */
};

/* `host` is server.public, which may be empty. */
void certificate_facts_gather(struct certificate_facts *facts, SSL_CTX *context, const char *host);
/* What is wrong with it or soon will be, as a line for each fault, begun by `lead`. */
void certificate_facts_faults(const struct certificate_facts *facts, const char *host,
                              const char *lead, struct buffer *out);
#endif
