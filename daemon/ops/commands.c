#include "daemon/ops/commands.h"

#include "daemon/core/operator/discipline.h"
#include "daemon/core/operator/invitations.h"
#include "daemon/core/operator/keeping.h"
#include "daemon/core/operator/members.h"
#include "daemon/core/operator/operator.h"
#include "daemon/core/operator/rooms.h"
#include "daemon/ops/banner.h"
#include "daemon/ops/reload.h"
#include "daemon/ops/status.h"
#include "protocol/input/unicode.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { INVITATION_SECONDS = 7 * 86400 };

struct order {
    const struct operator_call *call;
    struct server *server;
    bool on_address;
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

static enum outcome run_status(struct order *order)
{
    status_describe(order->server, &order->text, order->call->answer.facts);
    return DONE;
}

static enum outcome run_who(struct order *order)
{
    status_list_players(order->server, &order->text, order->call->answer.facts);
    return DONE;
}

static enum outcome run_settings(struct order *order)
{
    status_list_settings(order->server, &order->text, order->call->answer.facts);
    return DONE;
}

static enum outcome run_rooms(struct order *order)
{
    rooms_list(order->server->core, order->call->answer);
    return ANSWER_FOLLOWS;
}

static enum outcome run_links(struct order *order)
{
    banner_links(order->server, &order->text);
    return DONE;
}

static enum outcome run_announce(struct order *order)
{
    const uint64_t heard = operator_announce(order->server->core, order->rest, "");
    facts_add(order->call->answer.facts, FIELDS(NUM("players", heard)));
    buffer_printf(&order->text, "Announced to %" PRIu64 " player%s.\n", heard,
                  heard == 1 ? "" : "s");
    return DONE;
}

static enum outcome run_kick(struct order *order)
{
    const char *const name = take_word(order);
    struct player *const player = operator_find(order->server->core, name);
    if (player == NULL) {
        buffer_printf(&order->text, "Nobody here is called %s. See: ringracectl who\n", name);
        return REFUSED;
    }
    operator_kick(player, name, order->rest, "");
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
    const struct ruling ruling = { kind, target, order->on_address, seconds, order->rest };
    discipline_impose(order->server->core, &ruling, order->call->answer);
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

static enum outcome run_affects(struct order *order)
{
    const struct ruling ruling = { SANCTION_BAN, take_word(order), order->on_address, 0, "" };
    discipline_foresee(order->server->core, &ruling, order->call->answer);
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
    invitations_make(order->server->core, (uint32_t)uses, seconds, order->call->answer);
    return ANSWER_FOLLOWS;
}

static enum outcome run_invitations(struct order *order)
{
    invitations_list(order->server->core, order->call->answer);
    return ANSWER_FOLLOWS;
}

static enum outcome run_revoke(struct order *order)
{
    invitations_revoke(order->server->core, take_word(order), order->call->answer);
    return ANSWER_FOLLOWS;
}

static enum outcome run_accounts(struct order *order)
{
    uint64_t page = 1;
    if (*order->rest != '\0' &&
        (!parse_number(take_word(order), &page) || page == 0 || page > UINT32_MAX)) {
        buffer_text(&order->text, "After accounts, only a page's number may follow, from 1.\n");
        return REFUSED;
    }
    members_list(order->server->core, (uint32_t)page, order->call->answer);
    return ANSWER_FOLLOWS;
}

static enum outcome run_create(struct order *order)
{
    members_create(order->server->core, take_word(order), order->call->answer);
    return ANSWER_FOLLOWS;
}

static enum outcome run_delete(struct order *order)
{
    members_delete(order->server->core, take_word(order), order->call->answer);
    return ANSWER_FOLLOWS;
}

static enum outcome run_promote(struct order *order)
{
    members_set_moderator(order->server->core, take_word(order), true, order->call->answer);
    return ANSWER_FOLLOWS;
}

static enum outcome run_demote(struct order *order)
{
    members_set_moderator(order->server->core, take_word(order), false, order->call->answer);
    return ANSWER_FOLLOWS;
}

static enum outcome run_reset(struct order *order)
{
    members_reset_key(order->server->core, take_word(order), order->call->answer);
    return ANSWER_FOLLOWS;
}

static enum outcome run_close(struct order *order)
{
    const char *const room = take_word(order);
    rooms_close(order->server->core, room, order->rest, order->call->answer);
    return ANSWER_FOLLOWS;
}

static enum outcome run_unlock(struct order *order)
{
    rooms_unlock(order->server->core, take_word(order), order->call->answer);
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
    rooms_results(order->server->core, room, semicolons, order->call->answer);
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
    keeping_strike(order->server->core, run, order->call->answer);
    return ANSWER_FOLLOWS;
}

/* ringracectl copies the snapshot to where the operator asked. */
static enum outcome run_backup(struct order *order)
{
    char path[2 * SETTING_TEXT_SIZE];
    snprintf(path, sizeof path, "%s/%s", order->server->settings.server_data,
             order->call->snapshot);
    keeping_back_up(order->server->core, path, order->call->snapshot_made);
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
    const bool on_address = control_take_flag(&line, CONTROL_ADDRESS);
    text_clean(line, words, sizeof words);
    struct order order = { .call = call,
                           .server = call->server,
                           .on_address = on_address,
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
