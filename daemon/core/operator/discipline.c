#include "daemon/core/operator/discipline.h"

#include "daemon/core/account/account.h"
#include "daemon/core/account/roster.h"
#include "daemon/core/account/sanctions.h"
#include "daemon/core/base/env.h"
#include "daemon/core/player/request.h"
#include "daemon/core/presence/enforce.h"

enum { MOST_SANCTIONS = 10000 }; /* each newcomer is checked against all */

static const struct {
    const char *verb, *state, *undo;
} kinds[] = {
    [SANCTION_BAN] = { "ban", "banned", "unban" },
    [SANCTION_MUTE] = { "mute", "muted", "unmute" },
};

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

static struct sanction_order *sanction_order(const struct job_type *type,
                                             const struct sanction *sanction, struct answer answer)
{
    struct sanction_order *const order = job_new(type, sizeof *order);
    if (order != NULL) {
        order->save.sanction = *sanction;
        order->answer = answer;
    }
    return order;
}

void discipline_impose(struct core *core, enum sanction_kind kind, const char *target,
                       uint64_t seconds, const char *reason, struct answer answer)
{
    static const struct job_type type = { .queue = QUEUE_WRITE,
                                          .query = QUERY_SAVE_SANCTION,
                                          .done = imposed };
    struct sanction sanction = { .kind = kind, .until = order_deadline(core, seconds) };
    text_clean(reason, sanction.reason, sizeof sanction.reason);
    if (!read_target(core, target, &sanction, answer))
        return;
    if (core->accounts->sanction_count >= MOST_SANCTIONS &&
        sanctions_find(core, &sanction) == NULL) {
        order_answer(answer, false, "There are %d bans and mutes, which is the most. Lift some.",
                     MOST_SANCTIONS);
        return;
    }
    struct sanction_order *const order = sanction_order(&type, &sanction, answer);
    if (order == NULL || !sanctions_add(core, &sanction)) {
        job_free((struct job *)order);
        order_answer(answer, false, "The server is short of memory.");
        return;
    }
    env_log(core, LEVEL_INFO, kinds[kind].verb,
            FIELDS(STR("target", TARGET_TEXT(&sanction)), NUM("seconds", seconds),
                   WHEN(sanction.reason[0] != '\0', STR("reason", sanction.reason))));
    order->dismissed = enforce_sanctions(core);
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
    struct sanction *const held = sanctions_find(core, sanction);
    if (held != NULL)
        sanctions_drop(core, held);
    enforce_sanctions(core);
    env_log(core, LEVEL_INFO, kinds[sanction->kind].undo,
            FIELDS(STR("target", TARGET_TEXT(sanction))));
    order_answer(order->answer, true, "%s is no longer %s.", TARGET_TEXT(sanction),
                 kinds[sanction->kind].state);
}

void discipline_lift(struct core *core, enum sanction_kind kind, const char *target,
                     struct answer answer)
{
    static const struct job_type type = { .queue = QUEUE_WRITE,
                                          .query = QUERY_LIFT_SANCTION,
                                          .done = lifted };
    struct sanction sanction = { .kind = kind };
    if (!read_target(core, target, &sanction, answer))
        return;
    if (sanctions_find(core, &sanction) == NULL)
        order_answer(answer, false, "There is no %s on %s. Name it as the list of bans does.",
                     kinds[kind].verb, TARGET_TEXT(&sanction));
    else
        order_submit(core, sanction_order(&type, &sanction, answer), answer);
}

void discipline_list(struct core *core, struct answer answer)
{
    struct buffer lines = { 0 };
    for (size_t i = 0; i < core->accounts->sanction_count; i++) {
        const struct sanction *const sanction = &core->accounts->sanctions[i];
        if (sanctions_in_force(core, sanction))
            buffer_printf(&lines, "%-4s %s %s%s%s\n", kinds[sanction->kind].verb,
                          TARGET_TEXT(sanction), UNTIL_TEXT(sanction),
                          sanction->reason[0] != '\0' ? ": " : "", sanction->reason);
    }
    order_answer_list(answer, &lines, "Nobody is banned or muted.");
}
