#include "daemon/net/tls_context.h"

#include "daemon/net/certificate.h"

#include <openssl/err.h>

/* Without this, an encrypted key would make OpenSSL ask on the terminal. */
static int no_passphrase(char *passphrase, int size, int writing, void *argument)
{
    (void)writing;
    (void)argument;
    if (size > 0)
        passphrase[0] = '\0';
    return -1;
}

static SSL_CTX *new_context(void)
{
    SSL_CTX *const context = SSL_CTX_new(TLS_server_method());
    if (context == NULL || SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION) != 1 ||
        SSL_CTX_set_cipher_list(context, "ECDHE+AESGCM:ECDHE+CHACHA20") != 1) {
        SSL_CTX_free(context);
        return NULL;
    }
    /* Players connect once an evening, so resuming sessions would buy nothing for its memory. */
    (void)SSL_CTX_set_options(context, SSL_OP_IGNORE_UNEXPECTED_EOF | SSL_OP_NO_RENEGOTIATION |
                                           SSL_OP_NO_TICKET);
    (void)SSL_CTX_set_num_tickets(context, 0);
    (void)SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
    (void)SSL_CTX_set_mode(context, SSL_MODE_RELEASE_BUFFERS | SSL_MODE_ENABLE_PARTIAL_WRITE |
                                        SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER);
    /* With retries, a stream of empty records would keep one read from ever returning. */
    (void)SSL_CTX_clear_mode(context, SSL_MODE_AUTO_RETRY);
    SSL_CTX_set_read_ahead(context, 1); /* one system call a record, not two */
    SSL_CTX_set_default_passwd_cb(context, no_passphrase);
    return context;
}

static bool use_files(SSL_CTX *context, const char *certificate, const char *key,
                      struct buffer *why)
{
    if (SSL_CTX_use_certificate_chain_file(context, certificate) != 1) {
        buffer_printf(why, "cannot read a PEM certificate from %s: ", certificate);
    } else if (SSL_CTX_use_PrivateKey_file(context, key, SSL_FILETYPE_PEM) != 1 ||
               SSL_CTX_check_private_key(context) != 1) {
        buffer_printf(why, "cannot use %s as the unencrypted PEM key of %s: ", key, certificate);
    } else {
        return true;
    }
    certificate_explain(why);
    return false;
}

static bool use_own_files(SSL_CTX *context, const struct settings *settings, struct buffer *why)
{
    char folder[SETTING_TEXT_SIZE + sizeof "/tls"];
    char certificate[sizeof folder + sizeof "/cert.pem"];
    char key[sizeof certificate];
    (void)snprintf(folder, sizeof folder, "%s/tls", settings->server_data);
    (void)snprintf(certificate, sizeof certificate, "%s/cert.pem", folder);
    (void)snprintf(key, sizeof key, "%s/key.pem", folder);
    const struct certificate_files files = { folder, certificate, key };
    return certificate_provide(&files, settings->server_public, why) &&
           use_files(context, certificate, key, why);
}

static bool use_certificate(SSL_CTX *context, const struct settings *settings, struct buffer *why)
{
    if (settings->tls_certificate[0] == '\0')
        return use_own_files(context, settings, why);
    const bool one_file = settings->tls_key[0] == '\0';
    return use_files(context, settings->tls_certificate,
                     one_file ? settings->tls_certificate : settings->tls_key, why);
}

SSL_CTX *tls_context_new(const struct settings *settings, struct buffer *why)
{
    SSL_CTX *const context = new_context();
    if (context == NULL) {
        buffer_text(why, "cannot set up TLS: ");
        certificate_explain(why);
        return NULL;
    }
    if (!use_certificate(context, settings, why)) {
        SSL_CTX_free(context);
        return NULL;
    }
    ERR_clear_error();
    return context;
}
