#include "daemon/net/tcp.h"

#include "daemon/net/transport.h"

#include <errno.h>
#include <limits.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

enum {
    /* The kernel would take megabytes for a slow reader. It is better that they wait with us, where
     * frames are skipped, playback holds off and limits.output_bytes means what it says. */
    UNSENT_BYTES = 16384,
    /* Probes find a quiet line that has died, and keep routers from forgetting one that has not. */
    KEEPALIVE_IDLE_SECONDS = 15,
    KEEPALIVE_INTERVAL_SECONDS = 3,
    KEEPALIVE_PROBES = 4,
};

static void set_option(int fd, int level, int name, int value)
{
    (void)setsockopt(fd, level, name, &value, sizeof value);
}

static void limit_unsent(int fd, int bytes)
{
#ifdef TCP_NOTSENT_LOWAT
    set_option(fd, IPPROTO_TCP, TCP_NOTSENT_LOWAT, bytes);
#else
    (void)fd;
    (void)bytes;
#endif
}

void tcp_prepare(int fd)
{
    set_option(fd, IPPROTO_TCP, TCP_NODELAY, 1);
    set_option(fd, SOL_SOCKET, SO_OOBINLINE, 1); /* telnet's Synch sends its IAC as urgent data */
    set_option(fd, SOL_SOCKET, SO_KEEPALIVE, 1);
#ifdef TCP_KEEPIDLE
    set_option(fd, IPPROTO_TCP, TCP_KEEPIDLE, KEEPALIVE_IDLE_SECONDS);
    set_option(fd, IPPROTO_TCP, TCP_KEEPINTVL, KEEPALIVE_INTERVAL_SECONDS);
    set_option(fd, IPPROTO_TCP, TCP_KEEPCNT, KEEPALIVE_PROBES);
#endif
    limit_unsent(fd, UNSENT_BYTES);
}

void tcp_make_room(int fd)
{
    limit_unsent(fd, INT_MAX);
}

bool tcp_delivered(int fd)
{
    int unacknowledged = 0;
#ifdef FIONWRITE
    return ioctl(fd, FIONWRITE, &unacknowledged) == 0 && unacknowledged == 0;
#else
    return ioctl(fd, TIOCOUTQ, &unacknowledged) == 0 && unacknowledged == 0;
#endif
}

bool tcp_broken(int fd)
{
    int error = 0;
    socklen_t size = sizeof error;
    return getsockopt(fd, SOL_SOCKET, SO_ERROR, &error, &size) != 0 || error != 0;
}

/* TCP_USER_TIMEOUT would do this for us, but it also drops a reader that has only paused. Such a
 * one answers each probe of its closed window, so it never owes more than one. */
bool tcp_unanswered(int fd, uint32_t ms)
{
#ifdef __linux__
    struct tcp_info info;
    socklen_t size = sizeof info;
    return getsockopt(fd, IPPROTO_TCP, TCP_INFO, &info, &size) == 0 &&
           (info.tcpi_retransmits > 0 || info.tcpi_probes > 1) && info.tcpi_last_ack_recv >= ms;
#else
    (void)fd;
    (void)ms;
    return false;
#endif
}

/* ---- The transport with nothing on top ---- */

static bool must_wait(void)
{
    return errno == EAGAIN || errno == EINTR;
}

static enum flow read_socket(int fd, void *state, char *bytes, size_t size, size_t *got)
{
    (void)state;
    const ssize_t length = recv(fd, bytes, size, 0);
    *got = length > 0 ? (size_t)length : 0;
    if (length < 0)
        return must_wait() ? FLOW_IDLE : FLOW_BROKEN;
    return length > 0 ? FLOW_IDLE : FLOW_ENDED;
}

static bool write_socket(int fd, void *state, const char *bytes, size_t length, size_t *sent)
{
    (void)state;
    const ssize_t taken =
        send(fd, bytes, length < TRANSPORT_TURN_BYTES ? length : TRANSPORT_TURN_BYTES, 0);
    *sent = taken > 0 ? (size_t)taken : 0;
    return taken >= 0 || must_wait();
}

static void shut_socket(int fd, void *state)
{
    (void)state;
    (void)shutdown(fd, SHUT_WR);
}

const struct transport tcp_transport = {
    .read = read_socket,
    .write = write_socket,
    .shut = shut_socket,
};
