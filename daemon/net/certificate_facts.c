#include "daemon/net/certificate_facts.h"

#include "daemon/net/certificate.h"
#include "protocol/control/control.h"

#include <limits.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <sodium.h>
#include <stdlib.h>
#include <time.h>

/* Let's Encrypt renews with thirty days left, so by then a renewal has failed for two weeks. */
enum { SOON_SECONDS = 14 * 86400 };

static int64_t seconds_of(const ASN1_TIME *moment)
{
    struct tm utc = { 0 };
    return ASN1_TIME_to_tm(moment, &utc) == 1 ? timegm(&utc) : 0;
}

/* Debian links an authority that the operator has added from /usr/local. Friends may lack it. */
static bool is_local_authority(STACK_OF(X509) * chain)
{
    const char *const chosen = getenv(X509_get_default_cert_dir_env());
    char path[PATH_MAX];
    char real[PATH_MAX];
    snprintf(path, sizeof path, "%s/%08lx.0", chosen != NULL ? chosen : X509_get_default_cert_dir(),
             X509_subject_name_hash(sk_X509_value(chain, sk_X509_num(chain) - 1)));
    return realpath(path, real) != NULL && strstr(real, "/usr/local/") != NULL;
}

/* The system's folder of authorities is read on demand. Its bundle, which has the same, would hold
 * up the loop, so a file is read only if the environment names one. */
static bool is_vouched_for(SSL_CTX *context, X509 *certificate)
{
    const char *const file = getenv(X509_get_default_cert_file_env());
    X509_STORE *const store = X509_STORE_new();
    X509_STORE_CTX *const check = X509_STORE_CTX_new();
    STACK_OF(X509) *chain = NULL;
    const bool vouched =
        store != NULL && check != NULL && SSL_CTX_get0_chain_certs(context, &chain) == 1 &&
        X509_LOOKUP_add_dir(X509_STORE_add_lookup(store, X509_LOOKUP_hash_dir()), NULL,
                            X509_FILETYPE_DEFAULT) == 1 &&
        (file == NULL || X509_STORE_load_file(store, file) == 1) &&
        X509_STORE_CTX_init(check, store, certificate, chain) == 1 &&
        X509_verify_cert(check) == 1 && !is_local_authority(X509_STORE_CTX_get0_chain(check));
    X509_STORE_CTX_free(check);
    X509_STORE_free(store);
    ERR_clear_error();
    return vouched;
}

void certificate_facts_gather(struct certificate_facts *facts, SSL_CTX *context, const char *host)
{
    X509 *const certificate = SSL_CTX_get0_certificate(context);
    unsigned char digest[FINGERPRINT_SIZE / 2] = { 0 };
    *facts = (struct certificate_facts){
        .begins = seconds_of(X509_get0_notBefore(certificate)),
        .ends = seconds_of(X509_get0_notAfter(certificate)),
        .self_made = certificate_is_ours(certificate),
        .covers_host = certificate_covers(certificate, host),
        .vouched_for = !certificate_is_ours(certificate) &&
                       certificate_covers(certificate, host[0] != '\0' ? host : "localhost") &&
                       is_vouched_for(context, certificate),
    };
    (void)X509_digest(certificate, EVP_sha256(), digest, NULL);
    (void)sodium_bin2hex(facts->fingerprint, FINGERPRINT_SIZE, digest, sizeof digest);
}

void certificate_facts_faults(const struct certificate_facts *facts, const char *host,
                              const char *lead, struct buffer *out)
{
    const int64_t now = time(NULL);
    const char *const advice = facts->self_made
                                   ? "ringraced will make a new one, and friends need a new link"
                                   : "get a new one, and run ringracectl reload";
    if (facts->fingerprint[0] == '\0')
        return;
    if (facts->ends < now + SOON_SECONDS)
        buffer_printf(out, "%sthe certificate %s on %s; %s\n", lead,
                      facts->ends < now ? "expired" : "expires soon,", MOMENT_TEXT(facts->ends),
                      advice);
    if (facts->begins > now)
        buffer_printf(out, "%sthe certificate is not valid before %s; is the clock right?\n", lead,
                      MOMENT_TEXT(facts->begins));
    if (!facts->covers_host)
        buffer_printf(out, "%sthe certificate is not for the host %s of server.public; %s\n", lead,
                      host, advice);
}
