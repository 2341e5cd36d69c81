/* Who may connect, and what the others are told. */
#include "daemon/log/log.h"
#include "daemon/net/parts.h"
#include "protocol/wire/address.h"

#include <netinet/in.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum {
    RESERVED_DESCRIPTORS = 16,
    RESERVED_BYTES = 2 << 20,
    MOST_DESCRIPTORS = 1 << 20,
    MOST_UNCOUNTED = 256,
    REFUSAL_LOG_MS = 1000, /* so that a flood cannot fill the log */
};

struct quota {
    uint8_t network[16]; /* a whole IPv4 address, or an IPv6 /64 */
    uint32_t connections;
};

void limits_raise_descriptors(void)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return;
    const rlim_t before = limit.rlim_cur;
    /* Some systems call the hard limit infinite, and then refuse anything large. */
    for (limit.rlim_cur = limit.rlim_max < MOST_DESCRIPTORS ? limit.rlim_max : MOST_DESCRIPTORS;
         limit.rlim_cur > before; limit.rlim_cur /= 2) {
        if (setrlimit(RLIMIT_NOFILE, &limit) == 0)
            return;
    }
}

bool limits_short_of_descriptors(int fd)
{
    /* The lowest free descriptor is always the one given, so all below this one are in use. */
    struct rlimit limit;
    return getrlimit(RLIMIT_NOFILE, &limit) == 0 &&
           (rlim_t)fd + RESERVED_DESCRIPTORS >= limit.rlim_cur;
}

/* Newcomers must not take the last of it from those who are racing. */
static bool short_of_memory(void)
{
    void *volatile reserve = malloc(RESERVED_BYTES); /* volatile, or it is optimised away */
    const bool is_short = reserve == NULL;
    free(reserve);
    return is_short;
}

static int compare_quotas(const void *a, const void *b)
{
    const struct quota *const first = a;
    const struct quota *const second = b;
    return memcmp(first->network, second->network, sizeof first->network);
}

/* NULL when memory runs out. */
static struct quota *find_quota(struct net *net, const struct peer *peer)
{
    struct in6_addr whole;
    memcpy(&whole, peer->address, sizeof whole);
    struct quota wanted = { 0 };
    memcpy(wanted.network, &whole, IN6_IS_ADDR_V4MAPPED(&whole) ? sizeof whole : sizeof whole / 2);
    struct quota *const *const found = tfind(&wanted, &net->quotas, compare_quotas);
    if (found != NULL)
        return *found;

    struct quota *const quota = malloc(sizeof *quota);
    if (quota == NULL)
        return NULL;
    *quota = wanted;
    if (tsearch(quota, &net->quotas, compare_quotas) != NULL)
        return quota;
    free(quota);
    return NULL;
}

enum refusal limits_admit(struct net *net, const struct peer *peer, struct quota **quota)
{
    const struct settings *const settings = net->host.settings;
    if (settings->limits_connections != 0 && net->admitted >= settings->limits_connections)
        return REFUSAL_CONNECTIONS;
    struct quota *const found = short_of_memory() ? NULL : find_quota(net, peer);
    if (found == NULL)
        return REFUSAL_RESOURCES;
    if (settings->limits_connections_per_address != 0 &&
        found->connections >= settings->limits_connections_per_address)
        return REFUSAL_PER_ADDRESS;
    found->connections++;
    net->admitted++;
    *quota = found;
    return REFUSAL_NONE;
}

void limits_release(struct net *net, struct quota **quota)
{
    if (*quota == NULL)
        return;
    net->admitted--;
    if (--(*quota)->connections == 0) {
        (void)tdelete(*quota, &net->quotas, compare_quotas);
        free(*quota);
    }
    *quota = NULL;
}

bool limits_room_for_uncounted(const struct net *net)
{
    return net->counts.connections - net->admitted < MOST_UNCOUNTED;
}

/* 0 if there is none. */
static uint16_t first_port(const struct net *net, bool tls)
{
    for (size_t i = 0; i < net->listener_count; i++) {
        if (net->listeners[i].facts.tls == tls)
            return net->listeners[i].facts.port;
    }
    return 0;
}

void limits_refuse(struct net *net, struct session *session, enum refusal refusal)
{
    const struct settings *const settings = net->host.settings;
    const uint16_t plain = settings->server_tls_only ? 0 : first_port(net, false);
    const struct {
        enum message_id error;
        const char *cause;
        uint32_t limit;
        const char *words;
    } refusals[] = {
        [REFUSAL_CONNECTIONS] = { ERR_LIMIT, "limits.connections", settings->limits_connections,
                                  N_("This server is full ({setting} = {limit}). Try again "
                                     "later.") },
        [REFUSAL_PER_ADDRESS] = { ERR_LIMIT, "limits.connections_per_address",
                                  settings->limits_connections_per_address,
                                  N_("There are too many connections from your address ({setting} "
                                     "= {limit}). Close one, and try again.") },
        [REFUSAL_RESOURCES] = { ERR_BUSY, "resources", 0,
                                N_("This server is full: it is out of file descriptors or memory. "
                                   "Try again later.") },
        [REFUSAL_TLS_ONLY] = { ERR_NEEDS_TLS, "server.tls_only", 0,
                               N_("This ringrace server takes only TLS ({setting}). Use: ringrace "
                                  "{tls_address}, or openssl s_client -quiet {tls_address}") },
        [REFUSAL_NOT_TLS] = { ERR_NEEDS_TLS, "not_tls", 0,
                              plain != 0
                                  ? N_("This is the TLS port of a ringrace game server. Without "
                                       "TLS, use: telnet {host} {port}")
                                  : N_("This is the TLS port of a ringrace game server. Use: "
                                       "ringrace {tls_address}, or openssl s_client -quiet "
                                       "{tls_address}") },
        [REFUSAL_HANDSHAKE_TIME] = { ERR_LIMIT, "limits.handshake_seconds",
                                     settings->limits_handshake_seconds,
                                     plain != 0
                                         ? N_("This port speaks TLS, and no handshake came "
                                              "({setting} = {limit}). Without TLS, use: telnet "
                                              "{host} {port}")
                                         : N_("This port speaks TLS, and no handshake came "
                                              "({setting} = {limit}). Use: ringrace "
                                              "{tls_address}") },
    };
    const char *const host =
        settings->server_public[0] != '\0' ? settings->server_public : "localhost";
    char address[ADDRESS_TEXT_SIZE];
    const struct field setting = STR("setting", refusals[refusal].cause);
    const struct field limit = NUM("limit", refusals[refusal].limit);
    const struct message message = {
        .id = refusals[refusal].error,
        .words = refusals[refusal].words,
        .fields = refusals[refusal].error == ERR_LIMIT ? FIELDS(setting, limit) : NO_FIELDS,
    };
    session_refuse(session, &net->host, &message,
                   FIELDS(setting, limit, STR("host", host), NUM("port", plain),
                          STR("tls_address", address_text(host, first_port(net, true), address))));
    net->counts.turned_away++;
    if (refusal > REFUSAL_RESOURCES || net->host.now < net->next_refusal_log)
        return;
    net->next_refusal_log = net->host.now + REFUSAL_LOG_MS;
    log_warning("turned_away", FIELDS(STR("cause", refusals[refusal].cause),
                                      NUM("total", net->counts.turned_away)));
}
