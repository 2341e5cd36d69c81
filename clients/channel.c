#include "clients/channel.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <openssl/err.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "clients/terminal.h"

enum { PATIENCE_MS = 10000 };

/* A dead line must show well within the time that a seat is kept. */
static const struct {
    int level;
    int name;
    int value;
} socket_options[] = {
    { IPPROTO_TCP, TCP_NODELAY, 1 },          { SOL_SOCKET, SO_KEEPALIVE, 1 },
#ifdef TCP_KEEPIDLE
    { IPPROTO_TCP, TCP_KEEPIDLE, 15 },        { IPPROTO_TCP, TCP_KEEPINTVL, 5 },
    { IPPROTO_TCP, TCP_KEEPCNT, 3 },
#endif
#ifdef TCP_USER_TIMEOUT
    { IPPROTO_TCP, TCP_USER_TIMEOUT, 30000 },
#endif
};

/* Returns 0 or an errno. */
static int connect_to(int fd, const struct addrinfo *address)
{
    int error = 0;
    socklen_t size = sizeof error;
    for (size_t i = 0; i < COUNT(socket_options); i++)
        setsockopt(fd, socket_options[i].level, socket_options[i].name, &socket_options[i].value,
                   sizeof socket_options[i].value);
    if (fcntl(fd, F_SETFL, O_NONBLOCK) != 0 ||
        (connect(fd, address->ai_addr, address->ai_addrlen) != 0 && errno != EINPROGRESS) ||
        !terminal_wait_until(fd, POLLOUT, terminal_now() + PATIENCE_MS) ||
        getsockopt(fd, SOL_SOCKET, SO_ERROR, &error, &size) != 0)
        return errno;
    return error;
}

static bool dial(struct channel *channel, const struct link *link)
{
    const struct addrinfo wanted = { .ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV };
    struct addrinfo *addresses = NULL;
    char port[sizeof "65535"];
    (void)snprintf(port, sizeof port, "%u", link->port);
    const int lookup = getaddrinfo(link->host, port, &wanted, &addresses);
    if (lookup != 0) {
        channel->cause = gai_strerror(lookup);
        return false;
    }
    for (const struct addrinfo *at = addresses; at != NULL && channel->fd < 0; at = at->ai_next) {
        const int fd = socket(at->ai_family, at->ai_socktype, at->ai_protocol);
        const int error = fd < 0 ? errno : connect_to(fd, at);
        channel->cause = strerror(error);
        if (error == 0)
            channel->fd = fd;
        else if (fd >= 0)
            close(fd);
    }
    freeaddrinfo(addresses);
    return channel->fd >= 0;
}

static bool dial_socket(struct channel *channel, const struct link *link)
{
    struct sockaddr_un local = { .sun_family = AF_UNIX };
    const struct addrinfo address = { .ai_addr = (struct sockaddr *)&local,
                                      .ai_addrlen = sizeof local };
    COPY_TEXT(local.sun_path, link->socket);
    channel->fd = socket(AF_UNIX, SOCK_STREAM, 0);
    const int error = channel->fd < 0 ? errno : connect_to(channel->fd, &address);
    channel->cause = strerror(error);
    /* If this fails, the server has hung up, and its reason is there to read. */
    if (error == 0)
        (void)channel_write(channel, link->header, strlen(link->header));
    return error == 0;
}

static bool is_address(const char *host)
{
    struct in_addr unused;
    return strchr(host, ':') != NULL || inet_pton(AF_INET, host, &unused) == 1;
}

static bool shake_hands(struct channel *channel, const struct link *link, SSL_CTX *context)
{
    const uint64_t deadline = terminal_now() + PATIENCE_MS;
    char host[HOST_SIZE]; /* OpenSSL's macro wants it writable */
    COPY_TEXT(host, link->host);
    ERR_clear_error();
    SSL *tls = channel->tls = SSL_new(context);
    bool going = tls != NULL && SSL_set_fd(tls, channel->fd) == 1 &&
                 SSL_set1_host(tls, host) == 1 &&
                 (is_address(host) || SSL_set_tlsext_host_name(tls, host) == 1);
    while (going) {
        const int result = SSL_connect(tls);
        if (result == 1)
            return true;
        const int wants = SSL_get_error(tls, result);
        errno = ECONNRESET;
        going = (wants == SSL_ERROR_WANT_READ || wants == SSL_ERROR_WANT_WRITE) &&
                terminal_wait_until(channel->fd, wants == SSL_ERROR_WANT_READ ? POLLIN : POLLOUT,
                                    deadline);
    }
    const int error = errno;
    channel->cause = ERR_reason_error_string(ERR_peek_error());
    if (channel->cause == NULL)
        channel->cause = strerror(error);
    return false;
}

enum dialled channel_open(struct channel *channel, const struct link *link, struct trust *trust)
{
    *channel = (struct channel){ .fd = -1 };
    if (!(link->socket != NULL ? dial_socket : dial)(channel, link))
        return DIALLED_UNREACHABLE;
    if (link->plain)
        return DIALLED_OPEN;
    if (!shake_hands(channel, link, trust->context))
        return DIALLED_NO_TLS;
    return trust_judge(trust, link, channel->tls) ? DIALLED_OPEN : DIALLED_UNTRUSTED;
}

void channel_close(struct channel *channel)
{
    if (channel->tls != NULL && SSL_is_init_finished(channel->tls))
        SSL_shutdown(channel->tls);
    SSL_free(channel->tls);
    if (channel->fd >= 0)
        close(channel->fd);
    channel->tls = NULL;
    channel->fd = -1;
}

static ssize_t plain_outcome(ssize_t result)
{
    if (result > 0)
        return result;
    return result < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : CHANNEL_CLOSED;
}

static ssize_t tls_outcome(const struct channel *channel, int result)
{
    if (result > 0)
        return result;
    const int wants = SSL_get_error(channel->tls, result);
    ERR_clear_error();
    return wants == SSL_ERROR_WANT_READ || wants == SSL_ERROR_WANT_WRITE ? 0 : CHANNEL_CLOSED;
}

ssize_t channel_read(struct channel *channel, char bytes[CHANNEL_READ_SIZE])
{
    if (channel->tls == NULL)
        return plain_outcome(read(channel->fd, bytes, CHANNEL_READ_SIZE));
    ERR_clear_error();
    return tls_outcome(channel, SSL_read(channel->tls, bytes, CHANNEL_READ_SIZE));
}

ssize_t channel_write(struct channel *channel, const char *bytes, size_t length)
{
    if (channel->tls == NULL)
        return plain_outcome(write(channel->fd, bytes, length));
    ERR_clear_error();
    return tls_outcome(
        channel, SSL_write(channel->tls, bytes, length < INT32_MAX ? (int)length : INT32_MAX));
}
