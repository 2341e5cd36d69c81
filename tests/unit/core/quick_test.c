/* The first minute: what `race` does for a person, and leaves undone for a program. */
#include "tests/unit/core/harness.h"

#include <string.h>

enum {
    SECOND = 1000,
    BOT_WAIT = 4 * SECOND,
    BRISK = 100 /* the fastest that counts as a person */
};

static struct client *person(const char *name)
{
    struct client *const client = world_connect(world);
    ASK(client, text_of("name %s", name), "ok name");
    return client;
}

/* One who has finished a race. */
static struct client *regular(const char *name)
{
    struct client *const client = person(name);
    ASK(client, "join cellar hanoi-1", "ok join");
    ASK(client, "start", "ok start");
    SOLVE(client, 0, "ok move place=1");
    ASK(client, "leave", "ok leave");
    skip_lines(client);
    return client;
}

static void win(struct client *client, const char *go)
{
    ASK(client, "ready", "ok ready");
    HEARS(client, go);
    SOLVE(client, BRISK, "ok move place=1");
}

CORE_TEST(a_bot_sits_down_when_nobody_comes)
{
    struct client *const ann = regular("ann");
    ASK(ann, "race", "ok race now=1 puzzle=rings/daily/2026-03-04 round=1");
    world_advance(world, BOT_WAIT - 1);
    HEARS_NO(ann, "ev join");
    world_advance(world, 1);
    HEARS(ann, "ev join name=bot-medium bot=1 stand_in=1 players=2");
    HEARS_NO(ann, "ev countdown");
}

CORE_TEST(a_bot_that_was_sent_away_stays_away)
{
    struct client *const ann = person("ann");
    ASK(ann, "race", "ok race");
    ASK(ann, "bot hard", "ok bot");
    ASK(ann, "bot off", "ok bot removed=1");
    world_advance(world, 2 * BOT_WAIT);
    HEARS_NO(ann, "ev join");
}

CORE_TEST(the_bot_keeps_to_the_share_of_the_address)
{
    world->settings.limits_seats_per_address = 1;
    struct client *const ann = person("ann"), *const bob = person("bob");
    ASK(bob, "join attic", "ok join");
    ASK(bob, "bot", "ok bot");
    ASK(ann, "race", "ok race made=1");
    world_advance(world, 2 * BOT_WAIT);
    HEARS_NO(ann, "ev join");
}

CORE_TEST(a_newcomer_has_two_short_races_before_the_set)
{
    struct client *const ann = person("ann");
    ASK(ann, "register", "ok register");
    ASK(ann, "race", "ok race puzzle=hanoi-3 !round=");
    world_advance(world, BOT_WAIT);
    HEARS(ann, "ev join name=bot-easy");
    win(ann, "ev go puzzle=hanoi-3 minimum=7 !ranked=");
    HEARS(ann, "ev end next=rings-4 !round=");
    struct room_view room;
    ck_assert(view_room(ann->player, &room) && room.starter && !room.at_stake);
    win(ann, "ev go puzzle=rings-4 minimum=10 !ranked=");
    HEARS(ann, "ev result name=ann score=4");
    HEARS(ann, "ev end next=rings/daily/2026-03-04 round=1");
    ck_assert(view_room(ann->player, &room) && !room.starter && room.at_stake);
    win(ann, "ev go ranked=1 round=1");
    HEARS(ann, "ev result name=ann score=2");
}

CORE_TEST(the_short_races_outlast_a_restart)
{
    const char *const token = value_of(ASK(person("ann"), "race", "ok race"), "token");
    world_restart(world, false, SECOND);
    struct client *const ann = world_connect(world);
    ASK(ann, text_of("resume %s", token), "ok resume puzzle=hanoi-3");
    ASK(ann, "start", "ok start");
    SOLVE(ann, 0, "ok move place=1");
    HEARS(ann, "ev end next=rings-4");
}

CORE_TEST(newcomers_meet_each_other_and_wait_little)
{
    ASK(regular("cat"), "race", "ok race round=1");
    struct client *const ann = person("ann"), *const bob = person("bob");
    const char *const room = value_of(ASK(ann, "race", "ok race made=1"), "room");
    ASK(bob, "race", text_of("ok race room=%s puzzle=hanoi-3", room));
    ASK(ann, "ready", "ok ready");
    HEARS(bob, "ev starting seconds=15");
    world_advance(world, 2 * BOT_WAIT);
    HEARS_NO(ann, "ev join bot=1");
}

CORE_TEST(a_program_gets_the_daily_and_no_bot_whoever_came_before)
{
    struct client *const eve = machine("eve");
    ASK(regular("cat"), "race", "ok race");
    ASK(person("ann"), "race", "ok race puzzle=hanoi-3");
    world_advance(world, BOT_WAIT);
    ASK(person("bob"), "race", "ok race puzzle=hanoi-3");
    ASK(eve, "race", "ok race made=1 players=1 puzzle=rings/daily/2026-03-04 !now=");
    world_advance(world, 2 * BOT_WAIT);
    HEARS_NO(eve, "ev join");
    ASK(eve, "race soon", "err usage");
}

CORE_TEST(no_bot_comes_to_a_room_where_a_program_has_a_seat)
{
    struct client *const ann = regular("ann"), *const eve = machine("eve");
    ASK(ann, "race", "ok race made=1");
    ASK(eve, "race", "ok race players=2");
    world_advance(world, 2 * BOT_WAIT);
    client_drop(eve);
    world_advance(world, 2 * BOT_WAIT);
    HEARS_NO(ann, "ev join bot=1");
}

CORE_TEST(a_program_may_ask_for_the_quick_start)
{
    struct client *const eve = machine("eve");
    ASK(eve, "race now", "ok race now=1 puzzle=hanoi-3");
    world_advance(world, BOT_WAIT);
    HEARS(eve, "ev join name=bot-easy stand_in=1");
}

static void race_a_bot(struct client *first, struct client *second)
{
    ASK(first, "join attic hanoi-3", "ok join");
    ASK(second, "join attic", "ok join");
    ASK(first, "bot easy", "ok bot");
    ASK(second, "ready", "ok ready");
    win(first, "ev go racers=3");
    HEARS_NO(first, "ev end");
    SOLVE(second, BRISK, "ok move place=2");
}

CORE_TEST(the_last_person_home_ends_the_race)
{
    struct client *const ann = person("ann");
    race_a_bot(ann, person("bob"));
    HEARS(ann, "ev result name=ann points=3");
    HEARS(ann, "ev result name=bot-easy state=timeout left=7");
    HEARS(ann, "ev end");
}

CORE_TEST(a_program_sees_the_bots_finish)
{
    struct client *const eve = machine("eve");
    race_a_bot(person("ann"), eve);
    HEARS_NO(eve, "ev end");
    world_advance(world, 100 * SECOND);
    HEARS(eve, "ev finish name=bot-easy place=3");
    HEARS(eve, "ev end");
}

CORE_TEST(a_game_for_one_waits_for_nobody_and_invites_nobody)
{
    world->settings.server_solo = true;
    core_set_facts(world->core, &(struct server_facts){ .host = "localhost", .plain_port = 4567 });
    struct client *const ann = person("ann");
    ASK(ann, "race", "ok race");
    HEARS(ann, "ev join name=bot-easy");
    win(ann, "ev go");
    HEARS_NO(ann, "ev closing");
    ASK(ann, "share", "ok share");
    const char *const line = HEARS(ann, "row kind=words");
    ck_assert_ptr_nonnull(strstr(line, "start ringrace and type /play hanoi-3"));
    ck_assert_ptr_null(strstr(line, "localhost"));
}
