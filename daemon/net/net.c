/* The turn of the loop: read every ready socket, run what was read, then write. */
#include "daemon/net/net.h"

#include "daemon/log/log.h"
#include "daemon/net/clocks.h"
#include "daemon/net/connection.h"
#include "daemon/net/limits.h"
#include "daemon/net/listeners.h"
#include "daemon/net/tls.h"
#include "daemon/net/tls_context.h"

#include <errno.h>
#include <event2/event.h>
#include <stdlib.h>
#include <string.h>

enum {
    SMALLEST_SLICE = 12, /* unhurried connections that are served in one turn */
    STOP_MS = 2000,
    STOP_LOOK_MS = 25,
    DELAY_WINDOW_US = 10000000,
};

struct net {
    struct listeners listeners;
    char fingerprint[FINGERPRINT_SIZE];
    struct event *alarm; /* ends the wait at the next deadline */
    uint64_t alarm_at;
    struct timer stop;
    uint64_t stop_by;
    uint64_t delay_window;
    uint64_t longest_turn_us[2]; /* in this window and the one before */
    struct loop loop;
};

static void on_alarm(evutil_socket_t fd, short what, void *argument)
{
    struct net *const net = argument;
    (void)fd;
    (void)what;
    net->alarm_at = NEVER;
}

struct net *net_new(struct event_base *base, const struct settings *settings)
{
    struct net *const net = calloc(1, sizeof *net);
    if (net == NULL)
        return NULL;
    net->loop.host.settings = settings;
    net->loop.host.stir = connection_stir;
    net->loop.base = base;
    net->listeners.loop = &net->loop;
    net->listeners.spare_fd = -1;
    ring_init(&net->loop.connections);
    ring_init(&net->loop.urgent);
    ring_init(&net->loop.unhurried);
    ring_init(&net->loop.writes);
    net->alarm_at = NEVER;
    net->alarm = evtimer_new(base, on_alarm, net);
    if (net->alarm == NULL) {
        free(net);
        return NULL;
    }
    limits_raise_descriptors();
    return net;
}

void net_free(struct net *net)
{
    if (net == NULL)
        return;
    net_stop(net);
    connection_close_all(&net->loop);
    session_host_free(&net->loop.host);
    SSL_CTX_free(net->loop.tls_context);
    event_free(net->alarm);
    free(net);
}

bool net_listen(struct net *net, const char *addresses, enum transport_id transport,
                struct buffer *why)
{
    for (struct address address; address_next(&addresses, &address);) {
        if (!listeners_bind(&net->listeners, &address, transport, why))
            return false;
    }
    return true;
}

const struct net_listener *net_listener(const struct net *net, size_t index)
{
    return index < net->listeners.count ? &net->listeners.at[index].facts : NULL;
}

uint16_t net_port(const struct net *net, enum transport_id transport)
{
    return net->loop.ports[transport];
}

bool net_load_certificate(struct net *net, struct buffer *why)
{
    SSL_CTX *const context = tls_context_new(net->loop.host.settings, why);
    if (context == NULL)
        return false;
    tls_context_fingerprint(context, net->fingerprint);
    SSL_CTX_free(net->loop.tls_context); /* each connection holds a reference of its own */
    net->loop.tls_context = context;
    return true;
}

bool net_check_certificate(const struct settings *settings, struct buffer *why)
{
    SSL_CTX *const context = tls_context_new(settings, why);
    const bool loads = context != NULL;
    SSL_CTX_free(context);
    return loads;
}

const char *net_fingerprint(const struct net *net)
{
    return net->fingerprint;
}

bool net_start(struct net *net, struct core *core, struct buffer *why)
{
    net->loop.host.core = core;
    if (net_port(net, TRANSPORT_TLS) != 0) {
        if (net->loop.tls_context == NULL && !net_load_certificate(net, why))
            return false;
        if (!tls_start(&net->loop)) {
            buffer_printf(why, "cannot start the thread for TLS handshakes: %s", strerror(errno));
            return false;
        }
    }
    if (listeners_start(&net->listeners))
        return true;
    buffer_printf(why, "cannot watch the listening sockets: %s", strerror(errno));
    return false;
}

static uint64_t next_due(const struct net *net)
{
    if (!ring_alone(&net->loop.urgent) || !ring_alone(&net->loop.unhurried))
        return 0;
    const uint64_t ours = timer_next_due(&net->loop.timers);
    const uint64_t cores = core_next_due(net->loop.host.core);
    return ours < cores ? ours : cores;
}

static void run_events(struct net *net)
{
    const uint64_t due = next_due(net);
    const uint64_t now = clocks_monotonic_ms();
    bool may_wait = due > now;
    if (may_wait && due < net->alarm_at) {
        const uint64_t ms = due - now;
        const struct timeval wait = { (time_t)(ms / 1000), (suseconds_t)(ms % 1000 * 1000) };
        may_wait = evtimer_add(net->alarm, &wait) == 0;
        net->alarm_at = may_wait ? due : NEVER;
    }
    net->loop.turn_began_us = 0;
    (void)event_base_loop(net->loop.base, may_wait ? EVLOOP_ONCE : EVLOOP_ONCE | EVLOOP_NONBLOCK);
}

static void run_connections(struct loop *loop)
{
    /* Running one connection appends those that it gives output, so the walk reaches them too. */
    size_t count = 0;
    for (struct ring *link = loop->urgent.next; link != &loop->urgent; link = link->next, count++)
        connection_run(link);

    /* The slice grows with the turn, or a busy server would starve its crowds. */
    const size_t slice = count > SMALLEST_SLICE ? count : SMALLEST_SLICE;
    for (size_t i = 0; i < slice && !ring_alone(&loop->unhurried); i++) {
        struct ring *const link = loop->unhurried.next;
        ring_append(&loop->urgent, link);
        connection_run(link);
    }
}

static void write_connections(struct loop *loop)
{
    /* Whoever gets output after being written waits for the next turn. */
    struct ring batch;
    ring_take_all(&batch, &loop->writes);
    while (!ring_alone(&batch))
        connection_write(batch.next);
}

static void count_turn(struct net *net)
{
    const uint64_t now_us = clocks_monotonic_us();
    const uint64_t took = now_us - net->loop.turn_began_us;
    const uint64_t window = now_us / DELAY_WINDOW_US;
    if (window != net->delay_window) {
        net->longest_turn_us[1] = window == net->delay_window + 1 ? net->longest_turn_us[0] : 0;
        net->longest_turn_us[0] = 0;
        net->delay_window = window;
    }
    if (took > net->longest_turn_us[0])
        net->longest_turn_us[0] = took;
    net->loop.counts.turns++;
    net->loop.counts.busy_us += took;
}

void net_set_time(struct net *net)
{
    loop_set_time(&net->loop);
}

void net_turn(struct net *net)
{
    run_events(net);
    net_set_time(net);
    core_tick(net->loop.host.core);
    timer_run_due(&net->loop.timers, net->loop.host.now);
    run_connections(&net->loop);
    write_connections(&net->loop);
    listeners_accept(&net->listeners);
    count_turn(net);
}

struct net_counts net_counts(const struct net *net)
{
    struct net_counts counts = net->loop.counts;
    const uint64_t *const longest = net->longest_turn_us;
    counts.queued_bytes = connection_queued_bytes(&net->loop);
    counts.loop_delay_us = longest[0] > longest[1] ? longest[0] : longest[1];
    return counts;
}

/* Plain netcat never closes its side, and the stop does not wait for that. */
static void close_for_stop(struct timer *timer)
{
    struct net *const net = CONTAINER_OF(timer, struct net, stop);
    if (net->loop.host.now >= net->stop_by) {
        log_warning("goodbyes_undelivered",
                    FIELDS(NUM("connections", net->loop.counts.connections)));
        connection_close_all(&net->loop);
        return;
    }
    connection_close_delivered(&net->loop);
    timer_set(&net->loop.timers, timer, net->loop.host.now + STOP_LOOK_MS, close_for_stop);
}

void net_stop(struct net *net)
{
    if (net->loop.stopping)
        return;
    net->loop.stopping = true;
    listeners_close(&net->listeners);
    tls_stop(&net->loop);
    const uint64_t now = clocks_monotonic_ms();
    net->stop_by = now + STOP_MS;
    timer_set(&net->loop.timers, &net->stop, now + STOP_LOOK_MS, close_for_stop);
}

bool net_stopped(const struct net *net)
{
    return net->loop.stopping && net->loop.counts.connections == 0;
}
