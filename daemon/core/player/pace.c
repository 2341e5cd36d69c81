#include "daemon/core/player/pace.h"

#include "daemon/core/player/player.h"

enum { COMMAND_BURST_SECONDS = 2, CHAT_BURST_SECONDS = 10, ROOM_CHANGE_BURST_SECONDS = 30 };
enum { MICROSECONDS = 1000000, STEPS_PER_CHARGE = 128 };

/* Charges `count` events to a rate that allows a burst of `burst_seconds`' worth. Returns the time
 * from which the next event is allowed, which is `now` while the burst lasts. */
static uint64_t spend(uint64_t *spent_until, uint64_t now, uint64_t count, uint32_t per_second,
                      uint32_t burst_seconds)
{
    if (per_second == 0)
        return now;
    const uint64_t now_us = now * (MICROSECONDS / SECOND_MS);
    const uint64_t burst_us = (uint64_t)burst_seconds * MICROSECONDS;
    if (*spent_until < now_us)
        *spent_until = now_us;
    *spent_until += count * MICROSECONDS / per_second;
    const uint64_t ahead_us = *spent_until - now_us;
    return ahead_us > burst_us ? now + (ahead_us - burst_us) / (MICROSECONDS / SECOND_MS) + 1 : now;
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
                       core->settings->limits_commands_per_second, COMMAND_BURST_SECONDS));
}

void pace_charge_steps(struct player *player, uint64_t steps)
{
    pace_charge(player, steps / STEPS_PER_CHARGE);
}

void pace_charge_room_change(struct player *player)
{
    const struct core *const core = player->core;
    hold(player, spend(&player->pace.room_changes, core->now, 1, pace_chat_rate(core),
                       ROOM_CHANGE_BURST_SECONDS));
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
    if (spend(&spent_until, core->now, 1, pace_chat_rate(core), CHAT_BURST_SECONDS) > core->now)
        return false;
    player->pace.chat = spent_until;
    return true;
}
