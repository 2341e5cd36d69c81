/* Bans and mutes. They hold from memory, so one takes effect even while the disk is full. */
#include "daemon/core/account/account.h"
#include "daemon/core/account/order.h"
#include "daemon/core/account/roster.h"
#include "daemon/core/base/env.h"
#include "daemon/core/request.h"
#include "daemon/core/room.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SANCTIONS = 10000 }; /* each newcomer is checked against all */

static const struct {
    const char *verb, *state, *undo;
} kinds[] = {
    [SANCTION_BAN] = { "ban", "banned", "unban" },
    [SANCTION_MUTE] = { "mute", "muted", "unmute" },
};

static bool in_force(const struct core *core, const struct sanction *sanction)
{
    return sanction->until == 0 || sanction->until > env_wall_seconds(core);
}

/* The one of the same kind on the same target, or NULL. */
static struct sanction *find_like(const struct core *core, const struct sanction *like)
{
    for (size_t i = 0; i < core->accounts->sanction_count; i++) {
        struct sanction *const sanction = &core->accounts->sanctions[i];
        if (sanction->kind == like->kind && sanction->account == like->account &&
            memcmp(&sanction->range, &like->range, sizeof like->range) == 0)
            return sanction;
    }
    return NULL;
}

static void drop(struct accounts *accounts, struct sanction *sanction)
{
    const struct sanction *const end = accounts->sanctions + --accounts->sanction_count;
    memmove(sanction, sanction + 1, (size_t)(end - sanction) * sizeof *sanction);
}

bool sanctions_add(struct core *core, const struct sanction *sanction)
{
    struct accounts *const accounts = core->accounts;
    struct sanction *place = find_like(core, sanction);
    if (place == NULL) {
        struct sanction *const grown =
            realloc(accounts->sanctions, (accounts->sanction_count + 1) * sizeof *grown);
        if (grown == NULL)
            return false;
        accounts->sanctions = grown;
        place = &grown[accounts->sanction_count++];
    }
    *place = *sanction;
    return true;
}

void sanctions_forget_account(struct core *core, uint64_t account)
{
    for (size_t i = core->accounts->sanction_count; i-- > 0;) {
        if (core->accounts->sanctions[i].account == account)
            drop(core->accounts, &core->accounts->sanctions[i]);
    }
}

bool sanctions_ban_account(const struct core *core, uint64_t account)
{
    const struct sanction *const ban =
        find_like(core, &(struct sanction){ .kind = SANCTION_BAN, .account = account });
    return ban != NULL && in_force(core, ban);
}

bool account_barred(struct player *player)
{
    const struct accounts *const accounts = player->core->accounts;
    bool under[COUNT(kinds)] = { false };
    for (size_t i = 0; i < accounts->sanction_count; i++) {
        const struct sanction *const sanction = &accounts->sanctions[i];
        const bool applies = sanction->account != 0
                                 ? sanction->account == player->who.account
                                 : range_holds(&sanction->range, player->link.peer.address);
        if (applies && in_force(player->core, sanction))
            under[sanction->kind] = true;
    }
    player->who.muted = under[SANCTION_MUTE];
    return under[SANCTION_BAN];
}

static size_t dismiss_barred(struct core *core, struct player_list *players)
{
    size_t count = 0;
    struct player *next;
    for (struct player *player = TAILQ_FIRST(players); player != NULL; player = next) {
        next = TAILQ_NEXT(player, link.entry);
        if (account_barred(player) && !(player->link.leaving && player->link.client != NULL)) {
            player_dismiss(player, "banned", N_("The operator has banned you from this server."));
            rooms_settle(core);
            count++;
        }
    }
    return count;
}

static void pardon_due(struct timer *timer)
{
    sanctions_enforce(CONTAINER_OF(timer, struct accounts, pardon)->core);
}

size_t sanctions_enforce(struct core *core)
{
    struct accounts *const accounts = core->accounts;
    int64_t next_end = INT64_MAX;
    for (size_t i = accounts->sanction_count; i-- > 0;) {
        struct sanction *const sanction = &accounts->sanctions[i];
        if (!in_force(core, sanction))
            drop(accounts, sanction);
        else if (sanction->until != 0 && sanction->until < next_end)
            next_end = sanction->until;
    }
    if (next_end == INT64_MAX)
        timer_stop(&core->timers, &accounts->pardon);
    else
        timer_set(&core->timers, &accounts->pardon,
                  core->now + (uint64_t)(next_end * SECOND_MS - core->wall_ms), pardon_due);
    return dismiss_barred(core, &core->players) + dismiss_barred(core, &core->away);
}

/* ---- The operator's orders ---- */

struct sanction_order {
    struct sanction_job save;
    struct answer answer;
    size_t dismissed;
};

#define TARGET_TEXT(s) \
    ((s)->account != 0 ? (s)->name.shown : range_text(&(s)->range, (char[RANGE_TEXT_SIZE]){ 0 }))
#define UNTIL_TEXT(s) order_deadline_text((s)->until, (char[MOMENT_TEXT_SIZE]){ 0 })

/* False once answered. */
static bool read_target(const struct core *core, const char *target, struct sanction *sanction,
                        struct answer answer)
{
    struct name name;
    struct problem why;
    if (range_parse(target, &sanction->range))
        return true;
    if (name_parse(target, NAME_MIN_LETTERS, &name, &why)) {
        sanction->account = roster_find(core, name.key);
        if (sanction->account != 0) {
            COPY_TEXT(sanction->name.shown, roster_shown(core, name.key));
            return true;
        }
        const struct player *const guest = player_by_name(core, name.key);
        if (guest != NULL && guest->link.client != NULL) {
            sanction->range = range_around(guest->link.peer.address);
            return true;
        }
    }
    order_answer(answer, false,
                 "%s is no account, connected guest, address or range (such as 192.0.2.0/24).",
                 text_clean(target, (char[WORD_SIZE]){ 0 }, WORD_SIZE));
    return false;
}

static void imposed(struct core *core, struct job *job, struct player *player)
{
    (void)core, (void)player;
    const struct sanction_order *const order = (struct sanction_order *)job;
    const struct sanction *const sanction = &order->save.sanction;
    if (job->status != JOB_DONE)
        order_answer(order->answer, false,
                     "%s is %s, but only until a restart: the database failed. The log says why.",
                     TARGET_TEXT(sanction), kinds[sanction->kind].state);
    else if (order->dismissed > 0)
        order_answer(order->answer, true, "%s is %s %s. Players disconnected: %zu.",
                     TARGET_TEXT(sanction), kinds[sanction->kind].state, UNTIL_TEXT(sanction),
                     order->dismissed);
    else
        order_answer(order->answer, true, "%s is %s %s.", TARGET_TEXT(sanction),
                     kinds[sanction->kind].state, UNTIL_TEXT(sanction));
}

static struct sanction_order *order_new(const struct job_type *type,
                                        const struct sanction *sanction, struct answer answer)
{
    struct sanction_order *const order = job_new(type, sizeof *order);
    if (order != NULL) {
        order->save.sanction = *sanction;
        order->answer = answer;
    }
    return order;
}

void moderation_impose(struct core *core, enum sanction_kind kind, const char *target,
                       uint64_t seconds, const char *reason, struct answer answer)
{
    static const struct job_type type = { .queue = QUEUE_WRITE,
                                          .query = QUERY_SAVE_SANCTION,
                                          .done = imposed };
    struct sanction sanction = { .kind = kind, .until = order_deadline(core, seconds) };
    text_clean(reason, sanction.reason, sizeof sanction.reason);
    if (!read_target(core, target, &sanction, answer))
        return;
    if (core->accounts->sanction_count >= MOST_SANCTIONS && find_like(core, &sanction) == NULL) {
        order_answer(answer, false, "There are %d bans and mutes, which is the most. Lift some.",
                     MOST_SANCTIONS);
        return;
    }
    struct sanction_order *const order = order_new(&type, &sanction, answer);
    if (order == NULL || !sanctions_add(core, &sanction)) {
        job_free((struct job *)order);
        order_answer(answer, false, "The server is short of memory.");
        return;
    }
    env_log(core, LEVEL_INFO, kinds[kind].verb,
            FIELDS(STR("target", TARGET_TEXT(&sanction)), NUM("seconds", seconds),
                   WHEN(sanction.reason[0] != '\0', STR("reason", sanction.reason))));
    order->dismissed = sanctions_enforce(core);
    order_submit(core, order, answer);
}

static void lifted(struct core *core, struct job *job, struct player *player)
{
    (void)player;
    const struct sanction_order *const order = (struct sanction_order *)job;
    const struct sanction *const sanction = &order->save.sanction;
    if (job->status != JOB_DONE) {
        order_answer_store_failed(order->answer);
        return;
    }
    struct sanction *const held = find_like(core, sanction);
    if (held != NULL)
        drop(core->accounts, held);
    sanctions_enforce(core);
    env_log(core, LEVEL_INFO, kinds[sanction->kind].undo,
            FIELDS(STR("target", TARGET_TEXT(sanction))));
    order_answer(order->answer, true, "%s is no longer %s.", TARGET_TEXT(sanction),
                 kinds[sanction->kind].state);
}

void moderation_lift(struct core *core, enum sanction_kind kind, const char *target,
                     struct answer answer)
{
    static const struct job_type type = { .queue = QUEUE_WRITE,
                                          .query = QUERY_LIFT_SANCTION,
                                          .done = lifted };
    struct sanction sanction = { .kind = kind };
    if (!read_target(core, target, &sanction, answer))
        return;
    if (find_like(core, &sanction) == NULL)
        order_answer(answer, false, "There is no %s on %s. Name it as the list of bans does.",
                     kinds[kind].verb, TARGET_TEXT(&sanction));
    else
        order_submit(core, order_new(&type, &sanction, answer), answer);
}

void moderation_list(struct core *core, struct answer answer)
{
    struct buffer lines = { 0 };
    for (size_t i = 0; i < core->accounts->sanction_count; i++) {
        const struct sanction *const sanction = &core->accounts->sanctions[i];
        if (in_force(core, sanction))
            buffer_printf(&lines, "%-4s %s %s%s%s\n", kinds[sanction->kind].verb,
                          TARGET_TEXT(sanction), UNTIL_TEXT(sanction),
                          sanction->reason[0] != '\0' ? ": " : "", sanction->reason);
    }
    order_answer_list(answer, &lines, "Nobody is banned or muted.");
}
