#include "daemon/ops/banner.h"

#include "daemon/net/entrance.h"
#include "daemon/net/net.h"
#include "daemon/ops/metrics.h"
#include "protocol/wire/address.h"

#include <string.h>

void banner_listeners(const struct server *server, struct buffer *out)
{
    const struct net_listener *listener = NULL;
    for (size_t i = 0; (listener = net_listener(server->net, i)) != NULL; i++) {
        const struct entrance *const entrance = &entrances[listener->entrance];
        buffer_printf(out, "listening %s %s", entrance->name, listener->address);
        if (entrance->transport == TRANSPORT_TLS)
            buffer_printf(out, " sha256=%s", net_certificate(server->net)->fingerprint);
        buffer_char(out, '\n');
    }
    if (server->metrics != NULL)
        buffer_printf(out, "listening metrics %s\n", metrics_address(server->metrics));
}

static bool is_loopback_only(const struct server *server)
{
    const struct net_listener *listener = NULL;
    for (size_t i = 0; (listener = net_listener(server->net, i)) != NULL; i++) {
        if (!listener->loopback || entrances[listener->entrance].proxied)
            return false;
    }
    return true;
}

/* The public name; else the address that was asked for, where there is just that one. */
static const char *host_for(const struct server *server, const char *addresses,
                            struct address *first)
{
    if (server->settings.server_public[0] != '\0' || !address_next(&addresses, first) ||
        strcmp(first->host, "*") == 0 || strcmp(first->host, "0.0.0.0") == 0 ||
        strcmp(first->host, "::") == 0)
        return server->facts.host;
    return first->host;
}

static void add_tls_commands(const struct server *server, const char *host, struct buffer *out)
{
    const struct certificate_facts *const certificate = net_certificate(server->net);
    buffer_text(out, "  openssl s_client -quiet -connect ");
    address_add(out, host, server->facts.tls_port);
    buffer_text(out, "\n  ringrace 'ringrace://");
    address_add(out, host, server->facts.tls_port);
    buffer_text(out, "/room/friends");
    /* A public authority's certificate needs no pin, and changes with each renewal. */
    if (!certificate->vouched_for)
        buffer_printf(out, "#sha256=%s", certificate->fingerprint);
    buffer_text(out, "'\n");
}

static void add_commands(const struct server *server, struct buffer *out)
{
    const struct settings *const settings = &server->settings;
    const struct server_facts *const facts = &server->facts;
    struct address first;
    if (facts->plain_port != 0 && !settings->server_tls_only) {
        const char *const host = host_for(server, settings->server_listen, &first);
        buffer_printf(out, "  telnet %s %d\n  nc %s %d\n", host, facts->plain_port, host,
                      facts->plain_port);
    }
    if (facts->tls_port != 0)
        add_tls_commands(server, host_for(server, settings->server_tls_listen, &first), out);
    if (settings->server_ssh_user[0] != '\0')
        buffer_printf(out, "  ssh %s@%s\n", settings->server_ssh_user, facts->host);
}

static void add_firewall_advice(const struct server_facts *facts, struct buffer *out)
{
    if (facts->plain_port != 0 && facts->tls_port != 0)
        buffer_printf(out, "Your firewall must let in TCP ports %d and %d.\n", facts->plain_port,
                      facts->tls_port);
    else if (facts->plain_port + facts->tls_port != 0)
        buffer_printf(out, "Your firewall must let in TCP port %d.\n",
                      facts->plain_port + facts->tls_port);
}

void banner_links(const struct server *server, struct buffer *out)
{
    const struct settings *const settings = &server->settings;
    const bool is_public = settings->server_public[0] != '\0';
    buffer_text(out, is_public ? "Send this to your friends. Connect with any one of:\n\n"
                               : "Connect with any one of:\n\n");
    add_commands(server, out);
    buffer_text(out, "\nThen type ");
    if (settings->server_password[0] != '\0')
        buffer_text(out, "\"pass\" and the password, ");
    else if (settings->server_invite_only)
        buffer_text(out, "\"pass\" and an invitation, \"name\" and yours, \"register\",\n");
    buffer_text(out, "\"join friends\" and \"ready\".\n\n");

    if (settings->server_invite_only && settings->server_password[0] == '\0')
        buffer_text(out, "Make each invitation with: ringracectl invite\n");
    if (is_loopback_only(server))
        buffer_text(out, is_public ? "But only this machine can connect: server.listen and "
                                     "server.tls_listen\nname loopback. Give them a port alone "
                                     "to listen on all addresses.\n"
                                   : "Only this machine can connect. To open the server to "
                                     "friends, start it with\n--public HOST (or set "
                                     "server.public), HOST being its name or address.\n");
    else if (is_public)
        add_firewall_advice(&server->facts, out);
    else
        buffer_text(out, "Add --public HOST to get the lines to send to friends.\n");
}
