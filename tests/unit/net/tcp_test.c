/* Telling a dead line from a quiet or a paused one, on real sockets. */
#include "daemon/net/tcp.h"
#include "tests/unit/runner.h"

#ifdef __linux__
#include <linux/filter.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

static int ours, theirs;

static void connect_them(void)
{
    struct sockaddr_in address = { .sin_family = AF_INET,
                                   .sin_addr.s_addr = htonl(INADDR_LOOPBACK) };
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, 1) == 0 &&
              getsockname(listener, (struct sockaddr *)&address, &size) == 0);
    theirs = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert_int_eq(connect(theirs, (struct sockaddr *)&address, size), 0);
    ours = accept(listener, NULL, NULL);
    close(listener);
    tcp_prepare(ours);
}

static void close_them(void)
{
    close(ours);
    close(theirs);
}

static int option(int name)
{
    int value = 0;
    socklen_t size = sizeof value;
    ck_assert_int_eq(getsockopt(ours, IPPROTO_TCP, name, &value, &size), 0);
    return value;
}

/* The kernel has no event for having sent again, or probed. */
static void await_second_try(void)
{
    struct tcp_info info = { 0 };
    socklen_t size = sizeof info;
    while (getsockopt(ours, IPPROTO_TCP, TCP_INFO, &info, &size) == 0 && info.tcpi_backoff == 0)
        (void)poll(NULL, 0, 1);
}

TEST_WITH(connect_them, close_them, a_quiet_line_is_probed_and_given_up_within_a_minute)
{
    ck_assert_int_lt(option(TCP_KEEPIDLE) + option(TCP_KEEPCNT) * option(TCP_KEEPINTVL), 60);
    ck_assert(!tcp_unanswered(ours, 0));
}

TEST_WITH(connect_them, close_them, a_peer_that_has_vanished_leaves_output_unanswered)
{
    struct sock_filter drop_all = BPF_STMT(BPF_RET | BPF_K, 0);
    const struct sock_fprog filter = { 1, &drop_all };
    ck_assert_int_eq(setsockopt(theirs, SOL_SOCKET, SO_ATTACH_FILTER, &filter, sizeof filter), 0);
    ck_assert_int_eq(send(ours, "x", 1, 0), 1);
    await_second_try();
    ck_assert(!tcp_delivered(ours) && tcp_unanswered(ours, 0));
    ck_assert(!tcp_unanswered(ours, 3600 * 1000));
}

TEST_WITH(connect_them, close_them, a_reader_that_has_paused_does_not)
{
    static const char filling[4096];
    struct pollfd room = { .fd = ours, .events = POLLOUT };
    struct tcp_info info = { 0 };
    socklen_t size = sizeof info;
    while (getsockopt(ours, IPPROTO_TCP, TCP_INFO, &info, &size) == 0 &&
           (info.tcpi_backoff == 0 || info.tcpi_unacked > 0)) {
        if (poll(&room, 1, 1) > 0)
            (void)send(ours, filling, sizeof filling, MSG_DONTWAIT);
    }
    ck_assert(!tcp_delivered(ours) && !tcp_unanswered(ours, 0));
    ck_assert_int_eq(option(TCP_USER_TIMEOUT), 0);
}
#endif
