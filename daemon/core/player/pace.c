#include "daemon/core/player/pace.h"

#include "daemon/core/player/pending.h"
#include "daemon/core/player/player.h"

#include <sys/param.h>

enum { COMMAND_BURST_MS = 2000, CHAT_BURST_MS = 10000, ROOM_CHANGE_BURST_MS = 30000 };
enum { MICROSECONDS = 1000000, MILLISECOND_US = 1000, STEPS_PER_CHARGE = 128 };

/* Charges `count` events to a rate that allows a burst of `burst_ms`' worth. Returns the time
 * from which the next event is allowed, which is `now` while the burst lasts. */
static uint64_t spend(uint64_t *spent_until, uint64_t now, uint64_t count, uint32_t per_second,
                      uint32_t burst_ms)
{
    if (per_second == 0)
        return now;
    const uint64_t now_us = now * MILLISECOND_US;
    const uint64_t burst_us = (uint64_t)burst_ms * MILLISECOND_US;
    if (*spent_until < now_us)
        *spent_until = now_us;
    *spent_until += count * MICROSECONDS / per_second;
    const uint64_t ahead_us = *spent_until - now_us;
    return ahead_us > burst_us ? now + (ahead_us - burst_us) / MILLISECOND_US + 1 : now;
}

static void hold(struct player *player, uint64_t until)
{
    if (until > player->pace.held_until)
        player->pace.held_until = until;
}

void pace_penalise(struct player *player, uint64_t until)
{
    player->pace.penalty_until = until;
    hold(player, until);
}

void pace_charge(struct player *player, uint64_t count)
{
    const struct core *const core = player->core;
    hold(player, spend(&player->pace.commands, core->now, count,
                       core->settings->limits_commands_per_second, COMMAND_BURST_MS));
}

void pace_charge_steps(struct player *player, uint64_t steps)
{
    pace_charge(player, steps / STEPS_PER_CHARGE);
}

void pace_charge_room_change(struct player *player)
{
    const struct core *const core = player->core;
    hold(player, spend(&player->pace.room_changes, core->now, 1, pace_chat_rate(core),
                       ROOM_CHANGE_BURST_MS));
}

uint32_t pace_chat_rate(const struct core *core)
{
    const struct settings *const settings = core->settings;
    return settings->limits_commands_per_second > 0 ? settings->limits_chat_per_second : 0;
}

bool pace_take_chat(struct player *player)
{
    const struct core *const core = player->core;
    uint64_t spent_until = player->pace.chat;
    if (spend(&spent_until, core->now, 1, pace_chat_rate(core), CHAT_BURST_MS) > core->now)
        return false;
    player->pace.chat = spent_until;
    return true;
}

/* ---- An address's share of the loop ---- */

/* Two allowances. The long one sets the share. The short one runs at twice that rate and lets about
 * a millisecond's work through at once, so that many connections cannot together fill a turn. */
enum { LONG_BURST_MS = 200, SHORT_BURST_MS = 2, SHORT_RATE_TIMES = 2, ALL_PERCENT = 100 };
/* A debt is cut off here, since it may only mean that the whole process was held up. */
enum { LONGEST_DEBT_MS = 1000, LONGEST_SHORT_DEBT_MS = 20 };

/* ALL_PERCENT or more where there is no limit. */
static uint64_t loop_percent(const struct player *player)
{
    const struct settings *const settings = player->core->settings;
    return ledger_share(player->holder, settings->limits_commands_per_second > 0
                                            ? settings->limits_loop_percent_per_address
                                            : 0);
}

static void use_up(uint64_t *used_until, uint64_t now, uint64_t us, uint64_t most_ms)
{
    const uint64_t now_us = now * MILLISECOND_US;
    *used_until = MIN(MAX(*used_until, now_us) + us, now_us + most_ms * MILLISECOND_US);
}

static uint64_t in_debt_until(uint64_t used_until, uint64_t burst_ms)
{
    return MAX(used_until / MILLISECOND_US, burst_ms) - burst_ms;
}

static void rest(struct player *player, uint64_t until, bool for_input)
{
    if (until <= player->core->now)
        return;
    player->pace.rests_until = MAX(player->pace.rests_until, until);
    if (for_input) {
        hold(player, player->pace.rests_until);
        pending_wake(player);
    }
}

static void charge_time(struct player *player, uint64_t us, bool for_input)
{
    struct holder *const holder = player->holder;
    const uint64_t now = player->core->now;
    const uint64_t worth_us = us * ALL_PERCENT / loop_percent(player);
    use_up(&holder->loop_long, now, worth_us, LONG_BURST_MS + LONGEST_DEBT_MS);
    use_up(&holder->loop_short, now, worth_us / SHORT_RATE_TIMES, LONGEST_SHORT_DEBT_MS);
    /* Each waits by what they took themselves, so a classmate of the greedy one hardly does. */
    const uint64_t own = MAX(player->pace.rests_until, now + 1) +
                         worth_us * holder->held[HELD_CONNECTIONS] / MILLISECOND_US;
    rest(player, MIN(own, in_debt_until(holder->loop_long, LONG_BURST_MS)), for_input);
}

static void serve(struct core *core, struct player *player, bool for_input)
{
    if (player != NULL && loop_percent(player) >= ALL_PERCENT)
        player = NULL;
    if (player == NULL && core->served == NULL)
        return;
    const uint64_t now_us = core->outside.microseconds(core->outside.context);
    if (core->served != NULL)
        charge_time(core->served, now_us - core->served_since, core->served_input);
    core->served = player;
    core->served_since = now_us;
    core->served_input = for_input;
    if (player != NULL)
        rest(player, in_debt_until(player->holder->loop_short, SHORT_BURST_MS), for_input);
}

void pace_serve(struct core *core, struct player *player)
{
    serve(core, player, true);
}

void pace_serve_output(struct core *core, struct player *player)
{
    serve(core, player, false);
}

void pace_welcome(struct player *player)
{
    rest(player, in_debt_until(player->holder->loop_long, LONG_BURST_MS), true);
}
