#include "daemon/ops/commands.h"

#include "daemon/core/operator/discipline.h"
#include "daemon/core/operator/operator.h"
#include "daemon/log/log.h"
#include "daemon/net/clocks.h"
#include "daemon/net/net.h"
#include "daemon/ops/banner.h"
#include "daemon/ops/reload.h"
#include "daemon/work/work.h"
#include "protocol/control/control.h"
#include "protocol/input/unicode.h"

#include <arpa/inet.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { INVITATION_SECONDS = 7 * 86400, NAME_COLUMNS = 21, SPAN_SIZE = 32 };

struct order {
    const struct operator_call *call;
    struct server *server;
    char *rest;         /* the words not yet taken */
    struct buffer text; /* for an answer that is given at once */
};

enum outcome { DONE, REFUSED, ANSWER_FOLLOWS };

/* "" when there is none. */
static const char *take_word(struct order *order)
{
    char *const word = order->rest;
    char *const end = word + strcspn(word, " ");
    order->rest = end + strspn(end, " ");
    *end = '\0';
    return word;
}

static size_t count_words(const char *text)
{
    size_t count = 0;
    for (const char *c = text; *c != '\0'; c++)
        count += *c != ' ' && (c == text || c[-1] == ' ');
    return count;
}

static const char *rough_span(uint64_t ms, char out[SPAN_SIZE])
{
    const uint64_t minutes = ms / 60000;
    if (minutes == 0)
        snprintf(out, SPAN_SIZE, "%" PRIu64 "s", ms / 1000);
    else if (minutes < 60)
        snprintf(out, SPAN_SIZE, "%" PRIu64 "m", minutes);
    else if (minutes < 1440)
        snprintf(out, SPAN_SIZE, "%" PRIu64 "h%" PRIu64 "m", minutes / 60, minutes % 60);
    else
        snprintf(out, SPAN_SIZE, "%" PRIu64 "d%" PRIu64 "h", minutes / 1440, minutes / 60 % 24);
    return out;
}

static const char *admission(const struct settings *settings)
{
    if (settings->server_password[0] != '\0')
        return "password, invitation or account";
    return settings->server_invite_only ? "invitation or account" : "open to all";
}

static enum outcome run_status(struct order *order)
{
    const struct server *const server = order->server;
    const struct core_counts game = core_counts(server->core);
    const struct net_counts net = net_counts(server->net);
    struct buffer *const out = &order->text;
    char span[SPAN_SIZE];
    char signer[SIGNER_TEXT_SIZE];
    buffer_printf(out, "ringraced " PACKAGE_VERSION ", pid %ld, up %s\n", (long)getpid(),
                  rough_span(clocks_monotonic_ms() - server->started_ms, span));
    banner_listeners(server, out);
    buffer_printf(out, "data:        %s\n", server->settings.server_data);
    buffer_printf(out, "store:       %s, %" PRIu64 " results waiting\n",
                  work_store_healthy(server->work) ? "ok" : "FAILING (see the log)", game.unsaved);
    buffer_printf(out, "admission:   %s\n", admission(&server->settings));
    buffer_printf(out, "connections: %" PRIu64 " (%" PRIu64 " over TLS)\n", net.connections,
                  net.tls_connections);
    buffer_printf(out, "players:     %" PRIu64 " (%" PRIu64 " more away)\n", game.players,
                  game.kept_seats);
    buffer_printf(out, "rooms:       %" PRIu64 " (%" PRIu64 " racing)\n", game.rooms, game.races);
    buffer_printf(out, "moves:       %" PRIu64 "\nfinishes:    %" PRIu64 "\n", game.moves,
                  game.finishes);
    buffer_printf(out, "loop delay:  %" PRIu64 " us\n", net.loop_delay_us);
    buffer_printf(out, "replay key:  %s\n", replay_file_signer(server->facts.signing_key, signer));
    return DONE;
}

static void add_column(struct buffer *out, const char *text, size_t columns)
{
    const size_t width = text_width(text);
    buffer_text(out, text);
    buffer_repeat(out, ' ', width < columns ? columns - width : 1);
}

static void add_player(void *context, const struct player_summary *player)
{
    struct buffer *const out = context;
    struct in6_addr address;
    char shown[INET6_ADDRSTRLEN];
    char span[SPAN_SIZE];
    memcpy(&address, player->address, sizeof address);
    const bool v4 = IN6_IS_ADDR_V4MAPPED(&address);
    inet_ntop(v4 ? AF_INET : AF_INET6, &address.s6_addr[v4 ? 12 : 0], shown, sizeof shown);
    add_column(out, player->name, NAME_COLUMNS);
    buffer_printf(out, "%-8s%-9s", player->registered ? "account" : "guest", player->doing);
    add_column(out, player->room != NULL ? player->room : "-", 14);
    buffer_printf(out, "%-7s%s%s\n", rough_span(player->idle_ms, span), shown,
                  player->muted ? " muted" : "");
}

static enum outcome run_who(struct order *order)
{
    const struct core_counts counts = core_counts(order->server->core);
    buffer_text(&order->text, counts.players + counts.kept_seats == 0
                                  ? "Nobody is here.\n"
                                  : "NAME                 KIND    DOING    ROOM          IDLE   "
                                    "ADDRESS\n");
    operator_who(order->server->core, add_player, &order->text);
    return DONE;
}

static enum outcome run_links(struct order *order)
{
    banner_links(order->server, &order->text);
    return DONE;
}

static enum outcome run_announce(struct order *order)
{
    const uint64_t heard = operator_announce(order->server->core, order->rest);
    log_info("announce", FIELDS(NUM("players", heard)));
    buffer_printf(&order->text, "Announced to %" PRIu64 " player%s.\n", heard,
                  heard == 1 ? "" : "s");
    return DONE;
}

static enum outcome run_kick(struct order *order)
{
    const char *const name = take_word(order);
    if (!operator_kick(order->server->core, name, order->rest)) {
        buffer_printf(&order->text, "Nobody here is called %s. See: ringracectl who\n", name);
        return REFUSED;
    }
    log_info("kick", FIELDS(STR("target", name), STR("reason", order->rest)));
    buffer_printf(&order->text, "Disconnected %s.\n", name);
    return DONE;
}

static enum outcome impose(struct order *order, enum sanction_kind kind)
{
    const char *const target = take_word(order);
    const char *const time = take_word(order);
    uint64_t seconds = 0;
    if (time[0] != '\0' && !control_parse_time(time, &seconds)) {
        buffer_printf(&order->text,
                      "\"%s\" is no length of time. Write 30m, 12h, 7d, 2w or forever, and then "
                      "the reason.\n",
                      time);
        return REFUSED;
    }
    discipline_impose(order->server->core, kind, target, seconds, order->rest, order->call->answer);
    return ANSWER_FOLLOWS;
}

static enum outcome run_mute(struct order *order)
{
    return impose(order, SANCTION_MUTE);
}

static enum outcome run_ban(struct order *order)
{
    return impose(order, SANCTION_BAN);
}

static enum outcome run_unmute(struct order *order)
{
    discipline_lift(order->server->core, SANCTION_MUTE, take_word(order), order->call->answer);
    return ANSWER_FOLLOWS;
}

static enum outcome run_unban(struct order *order)
{
    discipline_lift(order->server->core, SANCTION_BAN, take_word(order), order->call->answer);
    return ANSWER_FOLLOWS;
}

static enum outcome run_bans(struct order *order)
{
    discipline_list(order->server->core, order->call->answer);
    return ANSWER_FOLLOWS;
}

static bool parse_uses(const char *word, uint64_t *uses)
{
    *uses = 0;
    return strcasecmp(word, "unlimited") == 0 ||
           (parse_number(word, uses) && *uses > 0 && *uses <= UINT32_MAX);
}

static enum outcome run_invite(struct order *order)
{
    uint64_t uses = 1;
    uint64_t seconds = INVITATION_SECONDS;
    bool has_uses = false;
    bool has_time = false;
    for (const char *word = take_word(order); *word != '\0'; word = take_word(order)) {
        uint64_t number = 0;
        if (!has_uses && parse_uses(word, &number)) {
            has_uses = true;
            uses = number;
        } else if (!has_time && control_parse_time(word, &number)) {
            has_time = true;
            seconds = number;
        } else {
            buffer_printf(&order->text,
                          "Cannot read \"%s\". Give the uses (a number, or unlimited) and a time "
                          "(12h, 7d or forever), as in: invite 30 2h\n",
                          word);
            return REFUSED;
        }
    }
    moderation_invite(order->server->core, (uint32_t)uses, seconds, order->call->answer);
    return ANSWER_FOLLOWS;
}

static enum outcome run_invitations(struct order *order)
{
    moderation_list_invitations(order->server->core, order->call->answer);
    return ANSWER_FOLLOWS;
}

static enum outcome run_revoke(struct order *order)
{
    moderation_revoke(order->server->core, take_word(order), order->call->answer);
    return ANSWER_FOLLOWS;
}

static enum outcome run_reset(struct order *order)
{
    moderation_reset_key(order->server->core, take_word(order), order->call->answer);
    return ANSWER_FOLLOWS;
}

static enum outcome run_unlock(struct order *order)
{
    moderation_unlock(order->server->core, take_word(order), order->call->answer);
    return ANSWER_FOLLOWS;
}

static enum outcome run_results(struct order *order)
{
    const char *const room = take_word(order);
    const bool semicolons = strcasecmp(order->rest, "semicolons") == 0;
    if (!semicolons && *order->rest != '\0') {
        buffer_text(&order->text, "After the room's name, only semicolons may follow.\n");
        return REFUSED;
    }
    moderation_results(order->server->core, room, semicolons, order->call->answer);
    return ANSWER_FOLLOWS;
}

static enum outcome run_strike(struct order *order)
{
    const char *const word = take_word(order);
    uint64_t run = 0;
    if (!parse_number(word, &run)) {
        buffer_printf(&order->text, "\"%s\" is not a run's number, as top and replays show it.\n",
                      word);
        return REFUSED;
    }
    moderation_strike(order->server->core, run, order->call->answer);
    return ANSWER_FOLLOWS;
}

/* ringracectl copies the snapshot to where the operator asked. */
static enum outcome run_backup(struct order *order)
{
    char path[2 * SETTING_TEXT_SIZE];
    snprintf(path, sizeof path, "%s/%s", order->server->settings.server_data,
             order->call->snapshot);
    moderation_backup(order->server->core, path, order->call->snapshot_made);
    return ANSWER_FOLLOWS;
}

static enum outcome run_reload(struct order *order)
{
    return reload_server(order->server, &order->text) ? DONE : REFUSED;
}

static enum outcome (*const handlers[CONTROL_COUNT])(struct order *order) = {
#define CONTROL(name, ...) run_##name,
#include "protocol/control/control.def"
#undef CONTROL
};

void commands_run(const char *line, const struct operator_call *call)
{
    char words[CONTROL_REQUEST_SIZE];
    text_clean(line, words, sizeof words);
    struct order order = { .call = call,
                           .server = call->server,
                           .rest = words + strspn(words, " ") };
    const char *const name = take_word(&order);
    /* A backup's one argument stays with ringracectl, and may hold spaces. */
    const size_t count = strcasecmp(name, "backup") == 0 ? 1 : count_words(order.rest);
    const struct control_command *const command = control_find(name, count, &order.text);
    enum outcome outcome = REFUSED;
    if (command != NULL && call->server->stopping)
        buffer_text(&order.text, "The server is stopping.\n");
    else if (command != NULL)
        outcome = handlers[command->id](&order);

    if (order.text.failed)
        call->answer.say(call->answer.context, false, "The server is out of memory.\n");
    else if (outcome != ANSWER_FOLLOWS)
        call->answer.say(call->answer.context, outcome == DONE, buffer_string(&order.text));
    buffer_free(&order.text);
}
