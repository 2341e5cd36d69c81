#include "daemon/net/certificate.h"

#include "daemon/log/log.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

enum { VALID_DAYS = 3650, CLOCK_SLACK_DAYS = 2, SERIAL_BITS = 127 };

static const char organization[] = "ringrace (self-made)";

void certificate_explain(struct buffer *why)
{
    const unsigned long error = ERR_peek_error();
    const char *const reason = error == 0                ? strerror(errno)
                               : ERR_SYSTEM_ERROR(error) ? strerror(ERR_GET_REASON(error))
                                                         : ERR_reason_error_string(error);
    buffer_text(why, reason != NULL ? reason : "unknown error");
    ERR_clear_error();
}

static bool is_ip_address(const char *host)
{
    struct in6_addr address;
    return inet_pton(AF_INET, host, &address) == 1 || inet_pton(AF_INET6, host, &address) == 1;
}

bool certificate_is_ours(const X509 *certificate)
{
    char name[sizeof organization + 1] = "";
    (void)X509_NAME_get_text_by_NID(X509_get_issuer_name(certificate), NID_organizationName, name,
                                    sizeof name);
    return strcmp(name, organization) == 0;
}

bool certificate_covers(X509 *certificate, const char *host)
{
    if (host[0] == '\0')
        return true;
    return (is_ip_address(host) ? X509_check_ip_asc(certificate, host, 0)
                                : X509_check_host(certificate, host, 0, 0, NULL)) == 1;
}

static bool is_missing(const char *path)
{
    return access(path, F_OK) != 0 && errno == ENOENT;
}

/* NULL if the files are to be left alone. Those that cannot be read are, and loading says why. */
static const char *reason_to_make(const struct certificate_files *files, const char *host)
{
    if (is_missing(files->certificate))
        return "missing";
    BIO *const file = BIO_new_file(files->certificate, "r");
    X509 *const certificate = file != NULL ? PEM_read_bio_X509(file, NULL, NULL, NULL) : NULL;
    const char *reason = NULL;
    if (certificate != NULL && certificate_is_ours(certificate))
        reason = is_missing(files->key)                                       ? "missing_key"
                 : X509_cmp_current_time(X509_get0_notAfter(certificate)) < 0 ? "expired"
                 : !certificate_covers(certificate, host)                     ? "new_host"
                                                                              : NULL;
    X509_free(certificate);
    BIO_free(file);
    ERR_clear_error();
    return reason;
}

static bool add_extension(X509 *certificate, int nid, const char *value)
{
    X509V3_CTX context;
    X509V3_set_ctx(&context, certificate, certificate, NULL, NULL, 0);
    X509_EXTENSION *const extension = X509V3_EXT_nconf_nid(NULL, &context, nid, value);
    const bool added = extension != NULL && X509_add_ext(certificate, extension, -1) == 1;
    X509_EXTENSION_free(extension);
    return added;
}

static bool add_hosts(X509 *certificate, const char *host)
{
    struct buffer names = { 0 };
    buffer_text(&names, "DNS:localhost,IP:127.0.0.1,IP:::1");
    if (host[0] != '\0')
        buffer_printf(&names, ",%s:%s", is_ip_address(host) ? "IP" : "DNS", host);
    const bool added =
        !names.failed && add_extension(certificate, NID_subject_alt_name, names.data);
    buffer_free(&names);
    return added;
}

static bool add_name(X509 *certificate)
{
    X509_NAME *const name = X509_get_subject_name(certificate);
    return X509_NAME_add_entry_by_NID(name, NID_organizationName, MBSTRING_ASC,
                                      (const unsigned char *)organization, -1, -1, 0) == 1 &&
           X509_NAME_add_entry_by_NID(name, NID_commonName, MBSTRING_ASC,
                                      (const unsigned char *)"ringrace", -1, -1, 0) == 1 &&
           X509_set_issuer_name(certificate, name) == 1;
}

static bool add_serial(X509 *certificate)
{
    BIGNUM *const serial = BN_new();
    const bool added = serial != NULL &&
                       BN_rand(serial, SERIAL_BITS, BN_RAND_TOP_ONE, BN_RAND_BOTTOM_ANY) == 1 &&
                       BN_to_ASN1_INTEGER(serial, X509_get_serialNumber(certificate)) != NULL;
    BN_free(serial);
    return added;
}

/* Not an authority: whoever trusts it trusts this one server and nothing that its key may sign. */
static bool fill_in(X509 *certificate, EVP_PKEY *key, const char *host)
{
    return X509_set_version(certificate, X509_VERSION_3) == 1 && add_serial(certificate) &&
           X509_time_adj_ex(X509_getm_notBefore(certificate), -CLOCK_SLACK_DAYS, 0, NULL) != NULL &&
           X509_time_adj_ex(X509_getm_notAfter(certificate), VALID_DAYS, 0, NULL) != NULL &&
           add_name(certificate) && X509_set_pubkey(certificate, key) == 1 &&
           add_hosts(certificate, host) &&
           add_extension(certificate, NID_basic_constraints, "critical,CA:FALSE") &&
           add_extension(certificate, NID_ext_key_usage, "serverAuth") &&
           add_extension(certificate, NID_subject_key_identifier, "hash") &&
           X509_sign(certificate, key, EVP_sha256()) > 0;
}

/* Writes the certificate, or else the key: the whole file or none of it. */
static bool save(const char *path, const X509 *certificate, const EVP_PKEY *key)
{
    struct buffer draft = { 0 };
    buffer_printf(&draft, "%s.new", path);
    const int fd = draft.failed
                       ? -1
                       : open(draft.data, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC,
                              certificate != NULL ? 0644 : 0600);
    BIO *const file = fd >= 0 ? BIO_new_fd(fd, BIO_NOCLOSE) : NULL;
    const bool saved = file != NULL &&
                       (certificate != NULL ? PEM_write_bio_X509(file, certificate)
                                            : PEM_write_bio_PrivateKey(file, key, NULL, NULL, 0,
                                                                       NULL, NULL)) == 1 &&
                       fsync(fd) == 0 && rename(draft.data, path) == 0;
    const int error = errno;
    BIO_free(file);
    if (fd >= 0)
        (void)close(fd);
    if (fd >= 0 && !saved)
        (void)unlink(draft.data);
    buffer_free(&draft);
    errno = error;
    return saved;
}

bool certificate_provide(const struct certificate_files *files, const char *host,
                         struct buffer *why)
{
    const char *const reason = reason_to_make(files, host);
    if (reason == NULL)
        return true;
    EVP_PKEY *const key = EVP_EC_gen("P-256");
    X509 *const certificate = X509_new();
    /* The old certificate goes first: a crash must not leave it beside a key that is not its own.
     */
    const bool made = key != NULL && certificate != NULL && fill_in(certificate, key, host) &&
                      (mkdir(files->folder, 0700) == 0 || errno == EEXIST) &&
                      (unlink(files->certificate) == 0 || errno == ENOENT) &&
                      save(files->key, NULL, key) && save(files->certificate, certificate, NULL);
    if (made) {
        log_info("certificate_made",
                 FIELDS(STR("file", files->certificate), STR("reason", reason)));
    } else {
        buffer_printf(why, "cannot make the certificate %s: ", files->certificate);
        certificate_explain(why);
    }
    X509_free(certificate);
    EVP_PKEY_free(key);
    return made;
}
