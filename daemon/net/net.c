/* The turn of the loop: read every ready socket, run what was read, then write. */
#include "daemon/log/log.h"
#include "daemon/net/parts.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    SMALLEST_SLICE = 12, /* of a crowd; the most that a move elsewhere waits behind */
    STOP_MS = 2000,
    STOP_LOOK_MS = 25,
    DELAY_WINDOW_US = 10000000,
};

static uint64_t clock_us(clockid_t clock)
{
    struct timespec time = { 0 };
    (void)clock_gettime(clock, &time);
    return (uint64_t)time.tv_sec * 1000000 + (uint64_t)time.tv_nsec / 1000;
}

uint64_t net_now_ms(void)
{
    return clock_us(CLOCK_MONOTONIC) / 1000;
}

int64_t net_wall_ms(void)
{
    return (int64_t)(clock_us(CLOCK_REALTIME) / 1000);
}

void net_set_time(struct net *net)
{
    const uint64_t now_us = clock_us(CLOCK_MONOTONIC);
    if (net->turn_began_us == 0)
        net->turn_began_us = now_us;
    net->host.now = now_us / 1000;
    if (net->host.core != NULL)
        core_set_time(net->host.core, net->host.now, net_wall_ms());
}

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
    net->host.settings = settings;
    net->host.stir = connection_stir;
    net->base = base;
    net->spare_fd = -1;
    ring_init(&net->connections);
    ring_init(&net->urgent);
    ring_init(&net->unhurried);
    ring_init(&net->writes);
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
    connections_close_all(net);
    session_host_free(&net->host);
    SSL_CTX_free(net->tls);
    event_free(net->alarm);
    free(net);
}

static bool listens_for_tls(const struct net *net)
{
    for (size_t i = 0; i < net->listener_count; i++) {
        if (net->listeners[i].facts.tls)
            return true;
    }
    return false;
}

bool net_start(struct net *net, struct core *core, struct buffer *why)
{
    net->host.core = core;
    if (listens_for_tls(net)) {
        if (net->tls == NULL && !net_load_certificate(net, why))
            return false;
        net->handshaker = handshaker_new(net->base, connection_handshake_done);
        if (net->handshaker == NULL) {
            buffer_printf(why, "cannot start the thread for TLS handshakes: %s", strerror(errno));
            return false;
        }
    }
    if (listeners_start(net))
        return true;
    buffer_printf(why, "cannot watch the listening sockets: %s", strerror(errno));
    return false;
}

static uint64_t next_due(const struct net *net)
{
    if (!ring_alone(&net->urgent) || !ring_alone(&net->unhurried))
        return 0;
    const uint64_t ours = timers_next(&net->timers);
    const uint64_t cores = core_next_due(net->host.core);
    return ours < cores ? ours : cores;
}

static void run_events(struct net *net)
{
    const uint64_t due = next_due(net);
    const uint64_t now = net_now_ms();
    bool may_wait = due > now;
    if (may_wait && due < net->alarm_at) {
        const uint64_t ms = due - now;
        const struct timeval wait = { (time_t)(ms / 1000), (suseconds_t)(ms % 1000 * 1000) };
        may_wait = evtimer_add(net->alarm, &wait) == 0;
        net->alarm_at = may_wait ? due : NEVER;
    }
    net->turn_began_us = 0;
    (void)event_base_loop(net->base, may_wait ? EVLOOP_ONCE : EVLOOP_ONCE | EVLOOP_NONBLOCK);
}

static void run_connections(struct net *net)
{
    /* Running one connection appends those that it stirs, so the walk reaches them too. */
    size_t count = 0;
    for (struct ring *link = net->urgent.next; link != &net->urgent; link = link->next, count++)
        connection_run(link);

    /* The slice grows with the turn, or a busy server would starve its crowds. */
    const size_t slice = count > SMALLEST_SLICE ? count : SMALLEST_SLICE;
    for (size_t i = 0; i < slice && !ring_alone(&net->unhurried); i++) {
        struct ring *const link = net->unhurried.next;
        ring_append(&net->urgent, link);
        connection_run(link);
    }
}

static void write_connections(struct net *net)
{
    /* Whoever is stirred after being written waits for the next turn. */
    struct ring batch;
    ring_take_all(&batch, &net->writes);
    while (!ring_alone(&batch))
        connection_write(batch.next);
}

static void count_turn(struct net *net)
{
    const uint64_t now_us = clock_us(CLOCK_MONOTONIC);
    const uint64_t took = now_us - net->turn_began_us;
    const uint64_t window = now_us / DELAY_WINDOW_US;
    if (window != net->delay_window) {
        net->longest_turn_us[1] = window == net->delay_window + 1 ? net->longest_turn_us[0] : 0;
        net->longest_turn_us[0] = 0;
        net->delay_window = window;
    }
    if (took > net->longest_turn_us[0])
        net->longest_turn_us[0] = took;
    net->counts.turns++;
    net->counts.busy_us += took;
}

void net_turn(struct net *net)
{
    run_events(net);
    net_set_time(net);
    core_tick(net->host.core);
    timers_run(&net->timers, net->host.now);
    run_connections(net);
    write_connections(net);
    listeners_accept(net);
    count_turn(net);
}

struct net_counts net_counts(const struct net *net)
{
    struct net_counts counts = net->counts;
    const uint64_t *const longest = net->longest_turn_us;
    counts.queued_bytes = connections_queued_bytes(net);
    counts.loop_delay_us = longest[0] > longest[1] ? longest[0] : longest[1];
    return counts;
}

/* Plain netcat never closes its side, and the stop does not wait for that. */
static void close_for_stop(struct timer *timer)
{
    struct net *const net = CONTAINER_OF(timer, struct net, stop);
    if (net->host.now >= net->stop_by) {
        log_warning("goodbyes_undelivered", FIELDS(NUM("connections", net->counts.connections)));
        connections_close_all(net);
        return;
    }
    connections_close_delivered(net);
    timer_set(&net->timers, timer, net->host.now + STOP_LOOK_MS, close_for_stop);
}

void net_stop(struct net *net)
{
    if (net->stopping)
        return;
    net->stopping = true;
    listeners_close(net);
    handshaker_free(net->handshaker);
    net->handshaker = NULL;
    const uint64_t now = net_now_ms();
    net->stop_by = now + STOP_MS;
    timer_set(&net->timers, &net->stop, now + STOP_LOOK_MS, close_for_stop);
}

bool net_stopped(const struct net *net)
{
    return net->stopping && net->counts.connections == 0;
}
