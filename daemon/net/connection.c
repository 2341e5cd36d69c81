/* One socket and its session. An event only reads or takes note; commands run and bytes are written
 * later in the turn, so that each socket is written once however much happened to its room. */
#include "daemon/log/log.h"
#include "daemon/net/parts.h"
#include "daemon/net/transport.h"

#include <stdlib.h>
#include <unistd.h>

enum {
    HELD_BYTES = 16384, /* reading stops above this, and goes on below half of it */
    /* A crowd is written once a tick, each member at one of the tick's phases. */
    TICK_MS = 128,
    TICK_PHASES = 32,
    PROBE_MS = 1000,  /* between looks at a socket that is not being read */
    STALL_MS = 10000, /* a reader that takes nothing for this long has stopped */
    LINGER_MS = 2000,
};

enum stage {
    STAGE_HANDSHAKE, /* the socket is with the handshaker, and there is no session yet */
    STAGE_TALKING,
    /* Closing with input unread would reset the connection, and could lose our last words. */
    STAGE_LINGERING,
};

enum place { PLACE_NONE, PLACE_UNHURRIED, PLACE_URGENT };

/* What is needed only while the socket takes no more. */
struct blockage {
    struct event writable;
    uint64_t last_progress;
    bool ready;
};

struct connection {
    struct ring work;  /* in the list that `place` names */
    struct ring write; /* in net->writes */
    uint8_t place;
    uint8_t stage;
    uint8_t refusal; /* to be said after the handshake */
    bool reading : 1;
    bool more_to_read : 1;
    bool read_ended : 1;
    bool broken : 1;
    bool quiet : 1; /* lingering, and nothing has come since connections_close_delivered() */
    int fd;
    SSL *tls;
    struct blockage *blockage;
    struct session session;
    struct timer timer;
    struct quota *quota; /* NULL when it counts toward no limit */
    struct ring all;
    struct event readable;
};

/* Lives from the accept to the end of the handshake. */
struct arrival {
    struct connection *connection;
    struct peer peer;
};

static struct net *net_of(const struct connection *connection)
{
    return CONTAINER_OF(connection->session.host, struct net, host);
}

static void hurry(struct connection *connection)
{
    if (connection->place == PLACE_URGENT)
        return;
    connection->place = PLACE_URGENT;
    ring_append(&net_of(connection)->urgent, &connection->work);
}

static void queue_write(struct connection *connection)
{
    if (ring_alone(&connection->write))
        ring_append(&net_of(connection)->writes, &connection->write);
}

static void unblock(struct connection *connection)
{
    if (connection->blockage == NULL)
        return;
    (void)event_del(&connection->blockage->writable);
    free(connection->blockage);
    connection->blockage = NULL;
}

static void drop_tls(struct connection *connection)
{
    if (connection->tls != NULL)
        net_of(connection)->counts.tls_connections--;
    SSL_free(connection->tls);
    connection->tls = NULL;
}

static void connection_free(struct connection *connection)
{
    struct net *const net = net_of(connection);
    session_close(&connection->session);
    limits_release(net, &connection->quota);
    timer_stop(&net->timers, &connection->timer);
    ring_remove(&connection->work);
    ring_remove(&connection->write);
    ring_remove(&connection->all);
    unblock(connection);
    (void)event_del(&connection->readable);
    drop_tls(connection);
    (void)close(connection->fd);
    net->counts.connections--;
    free(connection);
}

static void on_timer(struct timer *timer)
{
    struct connection *const connection = CONTAINER_OF(timer, struct connection, timer);
    if (connection->stage == STAGE_LINGERING) {
        connection_free(connection);
        return;
    }
    if (!connection->reading && transport_broken(connection->fd))
        connection->broken = true;
    if (connection->place == PLACE_NONE) {
        connection->place = PLACE_UNHURRIED;
        ring_append(&net_of(connection)->unhurried, &connection->work);
    }
}

/* The timer may fire earlier than it was asked to, which costs less than moving it on every move.
 */
static void look_again_by(struct connection *connection, uint64_t time)
{
    if (time < timer_due(&connection->timer))
        timer_set(&net_of(connection)->timers, &connection->timer, time, on_timer);
}

void connection_stir(struct session *session, bool unhurried)
{
    struct connection *const connection = CONTAINER_OF(session, struct connection, session);
    if (!unhurried) {
        hurry(connection);
        queue_write(connection);
    } else if (connection->place == PLACE_NONE) {
        const uint64_t now = session->host->now;
        const uint64_t offset = (uint64_t)(connection->fd % TICK_PHASES) * (TICK_MS / TICK_PHASES);
        look_again_by(connection, now + TICK_MS - (now + offset) % TICK_MS);
    }
}

static void receive(struct connection *connection)
{
    struct net *const net = net_of(connection);
    size_t got = 0;
    const enum flow flow =
        transport_read(connection->fd, connection->tls, net->incoming, sizeof net->incoming, &got);
    net->counts.bytes_in += got;
    connection->quiet = false;
    session_receive(&connection->session, net->incoming, got);
    connection->more_to_read = flow == FLOW_MORE;
    connection->broken |= flow == FLOW_BROKEN;
    if (flow == FLOW_ENDED) {
        connection->read_ended = true;
        session_end_input(&connection->session);
    }
}

static void on_readable(evutil_socket_t fd, short what, void *argument)
{
    struct connection *const connection = argument;
    (void)fd;
    (void)what;
    if (net_of(connection)->turn_began_us == 0)
        net_set_time(net_of(connection));
    receive(connection);
    if (connection->stage == STAGE_TALKING)
        hurry(connection);
    else if (connection->read_ended || connection->broken)
        connection_free(connection);
}

static void on_writable(evutil_socket_t fd, short what, void *argument)
{
    struct connection *const connection = argument;
    (void)fd;
    (void)what;
    connection->blockage->ready = true;
    hurry(connection);
}

static bool set_reading(struct connection *connection, bool wanted)
{
    if (connection->reading == wanted)
        return true;
    connection->reading = wanted;
    return (wanted ? event_add(&connection->readable, NULL) : event_del(&connection->readable)) ==
           0;
}

void connection_run(struct ring *link)
{
    struct connection *const connection = CONTAINER_OF(link, struct connection, work);
    connection->place = PLACE_URGENT;
    if (connection->more_to_read && connection->reading)
        receive(connection);
    queue_write(connection);
    session_run(&connection->session);
}

static bool block(struct connection *connection, bool progressed)
{
    struct net *const net = net_of(connection);
    if (connection->blockage != NULL) {
        connection->blockage->ready = false;
        if (progressed)
            connection->blockage->last_progress = net->host.now;
        return true;
    }
    struct blockage *const blockage = connection->blockage = malloc(sizeof *blockage);
    if (blockage == NULL)
        return false;
    *blockage = (struct blockage){ .last_progress = net->host.now };
    (void)event_assign(&blockage->writable, net->base, connection->fd, EV_WRITE | EV_PERSIST,
                       on_writable, connection);
    return event_add(&blockage->writable, NULL) == 0;
}

/* False if the connection is lost. */
static bool flush(struct connection *connection)
{
    const char *bytes = NULL;
    const size_t length = session_output(&connection->session, &bytes);
    size_t sent = 0;
    if (session_failed(&connection->session))
        return false;
    const bool may_write = connection->blockage == NULL || connection->blockage->ready;
    if (length > 0 && may_write &&
        !transport_write(connection->fd, connection->tls, bytes, length, &sent))
        return false;
    net_of(connection)->counts.bytes_out += sent;
    session_sent(&connection->session, sent);
    if (sent < length)
        return block(connection, sent > 0);
    unblock(connection);
    return true;
}

/* False if the connection is lost. */
static bool watch_blocked_reader(struct connection *connection)
{
    struct net *const net = net_of(connection);
    struct session *const session = &connection->session;
    const size_t limit = net->host.settings->limits_output_bytes;
    const uint64_t stalls_at = connection->blockage->last_progress + STALL_MS;
    const bool stalled = net->host.now >= stalls_at;
    if (!stalled)
        look_again_by(connection, stalls_at);
    if (session_over(session))
        return !stalled;
    if ((stalled ? session_queued(session) : session_unasked(session)) <= limit)
        return true;

    net->counts.slow_readers++;
    log_info("slow_reader", FIELDS(STR("setting", "limits.output_bytes"), NUM("limit", limit)));
    session_give_up(session, TLS_RECORD_BYTES);
    transport_make_room(connection->fd);
    connection->blockage->ready = true;
    connection->blockage->last_progress = net->host.now;
    look_again_by(connection, net->host.now + STALL_MS);
    return flush(connection);
}

/* False if there is nothing to wait for. */
static bool linger(struct connection *connection)
{
    struct net *const net = net_of(connection);
    transport_shut(connection->fd, connection->tls);
    drop_tls(connection);
    limits_release(net, &connection->quota);
    connection->stage = STAGE_LINGERING;
    timer_set(&net->timers, &connection->timer, net->host.now + LINGER_MS, on_timer);
    return !connection->read_ended && (net->stopping || limits_room_for_uncounted(net)) &&
           set_reading(connection, true);
}

/* Arranges to be called again when there is more to do. False if the connection is lost. */
static bool plan(struct connection *connection)
{
    const uint64_t now = connection->session.host->now;
    const size_t most = connection->reading ? HELD_BYTES : HELD_BYTES / 2;
    if (!set_reading(connection,
                     !connection->read_ended && session_held(&connection->session) < most))
        return false;
    const uint64_t due = session_due(&connection->session);
    if (due <= now || (connection->more_to_read && connection->reading))
        hurry(connection);
    else
        look_again_by(connection, due);
    if (!connection->reading)
        look_again_by(connection, now + PROBE_MS);
    return true;
}

void connection_write(struct ring *link)
{
    struct connection *const connection = CONTAINER_OF(link, struct connection, write);
    bool alive = !connection->broken && flush(connection);
    if (alive && connection->blockage != NULL)
        alive = watch_blocked_reader(connection);
    ring_remove(link);
    ring_remove(&connection->work);
    connection->place = PLACE_NONE;
    if (alive && connection->blockage == NULL && session_over(&connection->session))
        alive = linger(connection);
    else if (alive)
        alive = plan(connection);
    if (!alive)
        connection_free(connection);
}

static void begin_talking(struct connection *connection, const struct peer *peer)
{
    struct net *const net = net_of(connection);
    if (connection->refusal == REFUSAL_NONE &&
        !session_open(&connection->session, &net->host, peer))
        connection->refusal = REFUSAL_RESOURCES;
    if (connection->refusal != REFUSAL_NONE)
        limits_refuse(net, &connection->session, connection->refusal);
    connection->stage = STAGE_TALKING;
    hurry(connection);
}

void connection_handshake_done(void *owner, enum handshake_outcome outcome, SSL *tls)
{
    const struct arrival arrival = *(const struct arrival *)owner;
    struct connection *const connection = arrival.connection;
    struct net *const net = net_of(connection);
    free(owner);
    net_set_time(net);
    net->counts.handshakes--;
    net->counts.failed_handshakes += outcome != HANDSHAKE_DONE;
    net->counts.tls_connections += tls != NULL;
    connection->tls = tls;
    connection->more_to_read = tls != NULL && SSL_has_pending(tls) != 0;
    if (outcome == HANDSHAKE_FAILED || net->stopping) {
        connection_free(connection);
        return;
    }
    if (outcome != HANDSHAKE_DONE)
        connection->refusal =
            outcome == HANDSHAKE_SILENT ? REFUSAL_HANDSHAKE_TIME : REFUSAL_NOT_TLS;
    begin_talking(connection, &arrival.peer);
}

static void begin_handshake(struct connection *connection, const struct peer *peer)
{
    struct net *const net = net_of(connection);
    struct arrival *const arrival = malloc(sizeof *arrival);
    if (arrival != NULL) {
        *arrival = (struct arrival){ connection, *peer };
        if (handshake_begin(net->handshaker, net->tls, connection->fd,
                            net->host.settings->limits_handshake_seconds, arrival)) {
            net->counts.handshakes++;
            return;
        }
    }
    free(arrival);
    net->counts.turned_away++;
    connection_free(connection);
}

void connection_turn_away(struct net *net, int fd, bool tls, enum refusal refusal)
{
    struct session session;
    const char *bytes = NULL;
    size_t done = 0;
    limits_refuse(net, &session, refusal);
    const size_t length = session_output(&session, &bytes);
    (void)transport_read(fd, NULL, net->incoming, sizeof net->incoming, &done);
    if (!tls)
        (void)transport_write(fd, NULL, bytes, length, &done);
    session_close(&session);
    (void)close(fd);
}

void connection_accept(struct net *net, int fd, const struct peer *peer, bool tls)
{
    struct quota *quota = NULL;
    const enum refusal refusal = !tls && net->host.settings->server_tls_only
                                     ? REFUSAL_TLS_ONLY
                                     : limits_admit(net, peer, &quota);
    const bool may_stay = refusal == REFUSAL_NONE || limits_room_for_uncounted(net);
    struct connection *const connection = may_stay ? malloc(sizeof *connection) : NULL;
    if (connection == NULL) {
        limits_release(net, &quota);
        connection_turn_away(net, fd, tls, refusal != REFUSAL_NONE ? refusal : REFUSAL_RESOURCES);
        return;
    }
    *connection = (struct connection){
        .refusal = (uint8_t)refusal, .fd = fd, .session.host = &net->host, .quota = quota
    };
    ring_init(&connection->work);
    ring_init(&connection->write);
    ring_init(&connection->all);
    ring_append(&net->connections, &connection->all);
    net->counts.connections++;
    (void)event_assign(&connection->readable, net->base, fd, EV_READ | EV_PERSIST, on_readable,
                       connection);
    transport_prepare(fd);
    if (tls)
        begin_handshake(connection, peer);
    else
        begin_talking(connection, peer);
}

uint64_t connections_queued_bytes(const struct net *net)
{
    uint64_t bytes = 0;
    for (struct ring *link = net->connections.next; link != &net->connections; link = link->next)
        bytes += session_queued(&CONTAINER_OF(link, struct connection, all)->session);
    return bytes;
}

void connections_close_delivered(struct net *net)
{
    for (struct ring *link = net->connections.next; link != &net->connections;) {
        struct connection *const connection = CONTAINER_OF(link, struct connection, all);
        link = link->next;
        if (connection->quiet && transport_delivered(connection->fd))
            connection_free(connection);
        else
            connection->quiet = connection->stage == STAGE_LINGERING;
    }
}

void connections_close_all(struct net *net)
{
    for (struct ring *link = net->connections.next; link != &net->connections;) {
        struct connection *const connection = CONTAINER_OF(link, struct connection, all);
        link = link->next;
        connection_free(connection);
    }
}
