#include "daemon/core/operator/discipline.h"

#include "daemon/core/account/account.h"
#include "daemon/core/account/roster.h"
#include "daemon/core/account/sanctions.h"
#include "daemon/core/base/env.h"
#include "daemon/core/player/request.h"
#include "daemon/core/presence/enforce.h"

#include <string.h>

enum { MOST_SANCTIONS = 10000 }; /* each newcomer is checked against all */
enum { NAMES_SHOWN = 10 };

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
    size_t others;
    struct sanction list[];
};

#define TARGET_TEXT(s) (sanctions_is_on_range(s) ? RANGE_TEXT(&(s)->range) : (s)->name.shown)
#define MEANT_FOR(s) WHEN((s)->name.shown[0] != '\0', STR("name", (s)->name.shown))
#define UNLESS_EMPTY(key, text) WHEN((text)[0] != '\0', STR(key, text))

const struct sanction *discipline_enact(struct core *core, const struct sanction *sanction)
{
    const bool fits =
        core->accounts->sanction_count < MOST_SANCTIONS || sanctions_find(core, sanction) != NULL;
    const struct sanction *const held = fits ? sanctions_add(core, sanction) : NULL;
    if (held != NULL)
        env_log(core, LEVEL_INFO, kinds[held->kind].verb,
                FIELDS(STR("target", TARGET_TEXT(held)),
                       NUM("seconds", held->until != 0 ? held->until - env_wall_seconds(core) : 0),
                       UNLESS_EMPTY("reason", held->reason), MEANT_FOR(held),
                       UNLESS_EMPTY("by", held->by)));
    return held;
}

void discipline_repeal(struct core *core, const struct sanction *sanction, const char *by)
{
    struct sanction *const held = sanctions_find(core, sanction);
    if (held != NULL)
        sanctions_drop(core, held);
    enforce_sanctions(core);
    env_log(core, LEVEL_INFO, kinds[sanction->kind].undo,
            FIELDS(STR("target", TARGET_TEXT(sanction)), UNLESS_EMPTY("by", by)));
}

/* ---- Whom it falls on ---- */

struct aim {
    struct name name;      /* empty for an address */
    uint64_t account;      /* or 0 */
    struct player *player; /* of that name, if they are here */
    bool has_range;
    struct range range;
};

/* A seat that was restored at the start has none. */
static bool has_address(const struct player *player)
{
    return player != NULL && player->holder != &player->core->ledger.server;
}

/* False if the target is neither an address nor the name of an account or of somebody here. */
static bool take_aim(const struct core *core, const char *target, bool on_address, struct aim *aim)
{
    *aim = (struct aim){ .player = NULL };
    aim->has_range = range_parse(target, &aim->range);
    if (aim->has_range || !name_parse(target, NAME_MIN_LETTERS, &aim->name, NULL))
        return aim->has_range;
    aim->account = roster_find(core, aim->name.key);
    aim->player = aim->account != 0 ? player_by_account(core, aim->account)
                                    : player_by_name(core, aim->name.key);
    aim->has_range = has_address(aim->player) && (on_address || aim->account == 0);
    if (aim->has_range)
        aim->range = range_around(aim->player->link.peer.address);
    if (aim->account != 0)
        COPY_TEXT(aim->name.shown, roster_shown(core, aim->name.key));
    else if (aim->player != NULL)
        aim->name = aim->player->who.name;
    return aim->account != 0 || aim->has_range;
}

/* False once answered. */
static bool read_ruling(const struct core *core, const struct ruling *ruling, struct aim *aim,
                        struct answer answer)
{
    if (!take_aim(core, ruling->target, ruling->on_address, aim))
        order_answer(answer, false,
                     "%s is no account, connected guest, address or range (such as 192.0.2.0/24).",
                     TYPED_TEXT(ruling->target));
    else if (ruling->on_address && !aim->has_range)
        order_answer(answer, false,
                     "%s is not here, and no address is stored. Take it from the log's line for "
                     "their login, and name that.",
                     aim->name.shown);
    else
        return true;
    return false;
}

/* Counts those in the range who are not its target, and names the first few. */
static size_t count_others(const struct core *core, const struct aim *aim, struct buffer *names)
{
    const struct player_list *const lists[] = { &core->players, &core->away };
    size_t count = 0;
    for (size_t i = 0; i < COUNT(lists) && aim->has_range; i++) {
        const struct player *player = NULL;
        TAILQ_FOREACH(player, lists[i], link.entry) {
            if (player == aim->player || player->link.leaving ||
                !range_holds(&aim->range, player->link.peer.address))
                continue;
            if (++count <= NAMES_SHOWN && names != NULL)
                buffer_printf(names, "%s%s", count > 1 ? ", " : "", player->who.name.shown);
        }
    }
    return count;
}

void discipline_foresee(struct core *core, const struct ruling *ruling, struct answer answer)
{
    struct aim aim;
    struct buffer names = { 0 };
    if (!read_ruling(core, ruling, &aim, answer))
        return;
    const size_t others = count_others(core, &aim, &names);
    facts_add(answer.facts, FIELDS(NUM("others", others),
                                   WHEN(aim.has_range, STR("address", RANGE_TEXT(&aim.range)))));
    if (others == 0)
        order_answer(answer, true, "That ban throws out nobody%s.",
                     aim.player != NULL ? " else" : "");
    else
        order_answer(answer, true, "A ban on %s throws out %zu %splayer%s: %s%s",
                     RANGE_TEXT(&aim.range), others, aim.player != NULL ? "other " : "",
                     others == 1 ? "" : "s", buffer_string(&names),
                     others > NAMES_SHOWN ? ", ..." : ".");
    buffer_free(&names);
}

/* ---- Imposing and lifting ---- */

static struct sanction_order *sanction_order(const struct job_type *type, size_t most,
                                             struct answer answer)
{
    struct sanction_order *const order = job_new(type, sizeof *order + most * sizeof *order->list);
    if (order != NULL) {
        order->save.list = order->list;
        order->answer = answer;
    }
    return order;
}

static void add_row(struct buffer *facts, const struct sanction *sanction)
{
    facts_row(facts,
              FIELDS(STR("kind", kinds[sanction->kind].verb), STR("target", TARGET_TEXT(sanction)),
                     MEANT_FOR(sanction), WHEN(sanction->until != 0, NUM("until", sanction->until)),
                     UNLESS_EMPTY("reason", sanction->reason), UNLESS_EMPTY("by", sanction->by)));
}

static void imposed(struct core *core, struct job *job, struct player *nobody)
{
    (void)core, (void)nobody;
    const struct sanction_order *const order = (struct sanction_order *)job;
    const struct sanction *const first = order->list;
    const char *const state = kinds[first->kind].state;
    struct buffer words = { 0 };
    facts_add(order->answer.facts,
              FIELDS(NUM("disconnected", order->dismissed), NUM("others", order->others)));
    facts_list(order->answer.facts, "sanctions");
    for (size_t i = 0; i < order->save.count; i++) {
        buffer_printf(&words, "%s%s", i > 0 ? " and " : "", TARGET_TEXT(&order->list[i]));
        add_row(order->answer.facts, &order->list[i]);
    }
    buffer_printf(&words, " %s %s", order->save.count > 1 ? "are" : "is", state);
    if (job->status != JOB_DONE)
        buffer_text(&words, ", but only until a restart: the database failed. The log says why.");
    else
        buffer_printf(&words, " %s.", DEADLINE_TEXT(first->until));
    if (order->dismissed > 0)
        buffer_printf(&words, " Players disconnected: %zu.", order->dismissed);
    else if (order->others > 0)
        buffer_printf(&words, " %s there now: %zu.",
                      first->name.shown[0] != '\0' ? "Other players" : "Players", order->others);
    order_answer(order->answer, job->status == JOB_DONE, "%s", buffer_string(&words));
    buffer_free(&words);
}

void discipline_impose(struct core *core, const struct ruling *ruling, struct answer answer)
{
    static const struct job_type type = { .queue = QUEUE_WRITE,
                                          .query = QUERY_SAVE_SANCTION,
                                          .done = imposed };
    struct aim aim;
    if (!read_ruling(core, ruling, &aim, answer))
        return;
    struct sanction like = { .kind = ruling->kind,
                             .name = aim.name,
                             .until = order_deadline(core, ruling->seconds) };
    text_clean(ruling->reason, like.reason, sizeof like.reason);
    struct sanction wanted[] = { like, like };
    wanted[0].account = aim.account;
    wanted[1].range = aim.range;
    /* Naming one player must not cut short what their address has for somebody else. */
    const struct sanction *const earlier = aim.has_range ? sanctions_find(core, &wanted[1]) : NULL;
    if (earlier != NULL && aim.player != NULL && strcmp(earlier->name.key, aim.name.key) != 0 &&
        sanctions_outlasts(earlier, &like))
        wanted[1] = *earlier;
    struct sanction_order *const order = sanction_order(&type, COUNT(wanted), answer);
    for (size_t i = aim.account == 0; order != NULL && i < 1U + aim.has_range; i++) {
        const struct sanction *const held = discipline_enact(core, &wanted[i]);
        if (held == NULL)
            break;
        order->list[order->save.count++] = *held;
        if (held->kind == SANCTION_MUTE && aim.player != NULL)
            sanctions_carry(aim.player, held);
    }
    if (order == NULL || order->save.count == 0) {
        job_free((struct job *)order);
        order_answer(answer, false, "Memory is short, or there are %d bans and mutes. Lift some.",
                     MOST_SANCTIONS);
        return;
    }
    order->others = count_others(core, &aim, NULL);
    order->dismissed = enforce_sanctions(core);
    order_submit(core, order, answer);
}

static void lifted(struct core *core, struct job *job, struct player *nobody)
{
    (void)nobody;
    const struct sanction_order *const order = (struct sanction_order *)job;
    struct buffer lines = { 0 };
    if (job->status != JOB_DONE) {
        order_answer_store_failed(order->answer);
        return;
    }
    facts_list(order->answer.facts, "sanctions");
    for (size_t i = 0; i < order->save.count; i++) {
        const struct sanction *const sanction = &order->list[i];
        discipline_repeal(core, sanction, "");
        add_row(order->answer.facts, sanction);
        buffer_printf(&lines, "%s is no longer %s.\n", TARGET_TEXT(sanction),
                      kinds[sanction->kind].state);
    }
    order_answer_list(order->answer, &lines, "");
}

/* Copies the sanctions that the aim stands for to `out`, unless that is NULL, and counts them. */
static size_t gather(const struct accounts *accounts, enum sanction_kind kind,
                     const struct aim *aim, struct sanction *out)
{
    size_t count = 0;
    for (size_t i = 0; i < accounts->sanction_count; i++) {
        const struct sanction *const each = &accounts->sanctions[i];
        const bool fits =
            (aim->name.key[0] != '\0' && strcmp(each->name.key, aim->name.key) == 0) ||
            (aim->player != NULL && aim->player->who.mute == each->serial) ||
            (aim->has_range && sanctions_is_on_range(each) &&
             memcmp(&each->range, &aim->range, sizeof aim->range) == 0);
        if (each->kind != kind || !fits)
            continue;
        if (out != NULL)
            out[count] = *each;
        count++;
    }
    return count;
}

void discipline_lift(struct core *core, enum sanction_kind kind, const char *target,
                     struct answer answer)
{
    static const struct job_type type = { .queue = QUEUE_WRITE,
                                          .query = QUERY_LIFT_SANCTION,
                                          .done = lifted };
    struct aim aim;
    (void)take_aim(core, target, false, &aim); /* a guest who has gone leaves a name */
    const size_t count = gather(core->accounts, kind, &aim, NULL);
    if (count == 0) {
        order_answer(answer, false, "There is no %s on %s. See: ringracectl bans", kinds[kind].verb,
                     TYPED_TEXT(target));
        return;
    }
    struct sanction_order *const order = sanction_order(&type, count, answer);
    if (order != NULL)
        order->save.count = gather(core->accounts, kind, &aim, order->list);
    order_submit(core, order, answer);
}

void discipline_list(struct core *core, struct answer answer)
{
    struct buffer lines = { 0 };
    facts_list(answer.facts, "sanctions");
    for (size_t i = 0; i < core->accounts->sanction_count; i++) {
        const struct sanction *const sanction = &core->accounts->sanctions[i];
        if (!sanctions_in_force(core, sanction) || sanctions_is_idle(core, sanction))
            continue;
        buffer_printf(&lines, "%-4s %s %s", kinds[sanction->kind].verb, TARGET_TEXT(sanction),
                      DEADLINE_TEXT(sanction->until));
        if (sanctions_is_on_range(sanction) && sanction->name.shown[0] != '\0')
            buffer_printf(&lines, ", for %s", sanction->name.shown);
        if (sanction->by[0] != '\0')
            buffer_printf(&lines, ", by %s", sanction->by);
        buffer_printf(&lines, "%s%s\n", sanction->reason[0] != '\0' ? ": " : "", sanction->reason);
        add_row(answer.facts, sanction);
    }
    order_answer_list(answer, &lines, "Nobody is banned or muted.");
}
