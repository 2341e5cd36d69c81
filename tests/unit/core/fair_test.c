#include "daemon/core/puzzles/puzzle_keys.h"
#include "tests/unit/core/harness.h"

enum { SECOND = 1000, PACE = 200, DAY = 86400 * SECOND };

static char key[LINE_SIZE];

static struct client *ann_again(bool as_program)
{
    struct client *const ann = as_program ? machine(NULL) : world_connect(world);
    ASK(ann, text_of("login ann %s", key), "ok login");
    return ann;
}

static void check_listed(struct client *client, const char *where, const char *row)
{
    skip_lines(client);
    ASK(client, text_of("top hanoi/daily %s", where), "ok top");
    HEARS(client, row);
}

CORE_TEST(only_the_first_attempt_is_ranked)
{
    struct client *const ann = account("ann", key);
    const uint64_t minimum = number_of(ASK(ann, "play hanoi/daily", "ok play ranked=1"), "minimum");
    ASK(ann, best_moves(ann, 1), "ok move");
    ASK(ann, "undo", "ok undo moves=2");
    SOLVE(ann, PACE, "ok move ranked=1 !assisted=");
    ASK(ann, "play hanoi/daily", "ok play !ranked=");
    SOLVE(ann, PACE, "ok move stars=3 !ranked=");
    check_listed(ann, "", text_of("row rank=1 name=ann moves=%u", (unsigned)minimum + 2));
}

CORE_TEST(a_first_attempt_holds_across_reconnects_and_restarts)
{
    struct client *ann = account("ann", key);
    ASK(ann, "play hanoi/daily", "ok play");
    const char *const position = value_of(ASK(ann, best_moves(ann, 3), "ok move"), "position");
    const char *const resumed = text_of("ok play ranked=1 resumed=1 moves=3 position=%s", position);
    client_drop(ann);
    world_advance(world, 5 * SECOND);
    ASK(ann_again(false), "play hanoi/daily", resumed);
    world_restart(world, true, 10 * SECOND);
    ann = ann_again(true);
    const char *const reply = ASK(ann, "play hanoi/daily", "ok play ranked=1 moves=3 ms=15000");
    ck_assert_str_eq(value_of(reply, "position"), value_of(reply, "start"));
}

CORE_TEST(a_person_is_warned_before_a_hint_costs_the_attempt)
{
    client_drop(account("ann", key));
    struct client *const ann = ann_again(false);
    ASK(ann, "play hanoi/daily", "ok play");
    ASK(ann, "hint", "err confirm reason=assist");
    ASK(ann, "board", "ok board");
    ASK(ann, "hint", "err confirm");
    ASK(ann, "hint", "ok hint assisted=1");
    SOLVE(ann, PACE, "ok move assisted=1");
    check_listed(ann, "apart", "row name=ann");
    ASK(ann, "top hanoi/daily", "ok top count=0");
}

CORE_TEST(a_demo_under_any_code_marks_the_attempt)
{
    struct client *const guest = machine(NULL);
    struct client *ann = account("ann", key);
    const char *const daily = ASK(guest, "play hanoi/daily", "ok play !ranked=");
    ASK(ann,
        text_of("demo hanoi:%s:%s speed=max", value_of(daily, "start"), value_of(daily, "goal")),
        "ok demo assisted=1");
    world_restart(world, true, 0);
    ann = ann_again(true);
    ASK(ann, "play hanoi/daily", "ok play assisted=1");
}

CORE_TEST(nobody_is_shown_a_dailys_moves_without_asking)
{
    struct client *const bob = machine("bob");
    struct client *const robot = account("robot", NULL);
    client_drop(account("ann", key));
    struct client *const ann = ann_again(false);
    ASK(bob, "join attic hanoi/daily", "ok join");
    ASK(bob, "start", "ok start");
    ASK(ann, "watch attic", "ok watch hidden=1");
    ASK(robot, "watch attic", "ok watch assisted=1");
    ASK(bob, best_moves(bob, 1), "ok move");
    HEARS(robot, "ev move move=");
    HEARS_NO(ann, "ev move");
    HEARS_NO(ann, "ev standing position=");
    ASK(ann, "board", "err not_playing");
    ASK(ann, "follow", "err confirm");
    ASK(ann, "follow", "ok follow name=bob assisted=1");
    ASK(bob, best_moves(bob, 1), "ok move");
    HEARS(ann, "ev move moves=2");
}

CORE_TEST(a_race_goes_on_with_an_attempt_begun_before_it)
{
    struct client *const ann = account("ann", key);
    const unsigned minimum =
        (unsigned)number_of(ASK(ann, "play hanoi/daily", "ok play"), "minimum");
    ASK(ann, best_moves(ann, 2), "ok move");
    world_advance(world, SECOND);
    ASK(ann, "join attic hanoi/daily", "ok join");
    ASK(ann, "start", "ok start");
    ASK(ann, best_moves(ann, 1), "ok move moves=1");
    ASK(ann, "giveup", "ok giveup");
    ASK(ann, "rematch hanoi/daily", "ok rematch");
    ASK(ann, "start", "ok start");
    SOLVE(ann, PACE, text_of("ok move moves=%u", minimum));
    check_listed(ann, "",
                 text_of("row name=ann moves=%u ms=%u", minimum + 3, SECOND + minimum * PACE));
}

CORE_TEST(a_run_faster_than_people_type_is_listed_apart)
{
    struct client *const ann = account("ann", key);
    struct client *const bob = account("bob", NULL);
    ASK(ann, "play hanoi/daily", "ok play");
    SOLVE(ann, 99, "ok move");
    ASK(bob, "play hanoi/daily", "ok play");
    SOLVE(bob, 100, "ok move");
    check_listed(ann, "apart", "row rank=1 name=ann");
    check_listed(ann, "", "row rank=1 name=bob");
}

CORE_TEST(a_daily_is_open_on_its_day_and_the_next)
{
    world->settings.limits_idle_seconds = 0;
    struct client *const ann = account("ann", key);
    world_advance(world, DAY);
    ASK(ann, "play hanoi/daily/2026-03-04", "ok play ranked=1");
    world_advance(world, DAY);
    SOLVE(ann, PACE, "ok move !ranked=");
    ASK(ann, "play rings/daily/2026-03-04", "ok play !ranked=");
}

CORE_TEST(a_guest_who_registers_keeps_the_attempt_in_hand)
{
    struct client *const ann = machine("ann");
    ASK(ann, "play hanoi/daily", "ok play");
    ASK(ann, best_moves(ann, 1), "ok move");
    ASK(ann, "register", "ok register");
    SOLVE(ann, PACE, "ok move ranked=1 !assisted=");
    check_listed(ann, "", "row rank=1 name=ann");
}

CORE_TEST(practice_on_a_daily_in_the_sandbox_marks_the_attempt)
{
    client_drop(account("ann", key));
    struct client *const ann = ann_again(false);
    ASK(ann, "sandbox hanoi/daily", "ok sandbox");
    ASK(ann, "play sandbox", "err confirm reason=assist");
    ASK(ann, "play sandbox", "ok play practice=1");
    SOLVE(ann, PACE, "ok move !ranked=");
    ASK(ann, "play hanoi/daily", "ok play ranked=1 assisted=1");
}

CORE_TEST(a_game_that_becomes_the_daily_at_midnight_marks_the_attempt)
{
    world->settings.limits_idle_seconds = 0;
    struct client *const ann = account("ann", key);
    const struct recipe recipe = recipe_daily(0, view_self(ann->player).today + 1);
    struct puzzle tomorrow;
    ck_assert(puzzle_make(&recipe, NULL, &tomorrow, NULL));
    ASK(ann, text_of("play rings:%s", POSITION_TEXT(&tomorrow, &tomorrow.start)),
        "ok play !ranked=");
    world_advance(world, DAY);
    SOLVE(ann, PACE, "ok move !ranked=");
    ASK(ann, "play daily", "ok play ranked=1 assisted=1");
}

CORE_TEST(logging_in_at_a_fresh_daily_takes_up_the_accounts_attempt)
{
    struct client *ann = account("ann", key);
    const char *const start = value_of(ASK(ann, "play hanoi/daily", "ok play"), "start");
    ASK(ann, best_moves(ann, 2), "ok move");
    client_drop(ann);
    world_advance(world, 5 * SECOND);
    ann = machine(NULL);
    ASK(ann, "play hanoi/daily", "ok play !ranked=");
    ASK(ann, text_of("login ann %s", key), "ok login");
    ASK(ann, "board", text_of("ok board moves=2 ms=5000 position=%s", start));
    SOLVE(ann, PACE, "ok move ranked=1 !assisted=");
}

CORE_TEST(logging_in_while_a_dailys_moves_are_on_show_marks_the_attempt)
{
    struct client *const bob = machine("bob");
    struct client *const other = account("other", NULL);
    client_drop(account("ann", key));
    ASK(bob, "join attic hanoi/daily", "ok join");
    ASK(bob, "start", "ok start");
    ASK(other, "watch attic", "ok watch");
    ASK(other, text_of("login ann %s", key), "ok login");
    ASK(bob, best_moves(bob, 1), "ok move");
    HEARS(other, "ev move move=");
    ASK(other, "play hanoi/daily", "ok play ranked=1 assisted=1");
}

CORE_TEST(an_attempt_that_outgrows_a_run_begins_again_as_assisted)
{
    struct client *const ann = account("ann", key);
    world->settings.limits_moves = 4;
    ASK(ann, "play hanoi/daily", "ok play");
    ASK(ann, best_moves(ann, 5), "err limit applied=4");
    ASK(ann, "play hanoi/daily", "ok play assisted=1 moves=0");
    ASK(ann, best_moves(ann, 1), "ok move");
    ASK(ann, "join attic", "ok join");
    for (unsigned race = 0; race < 3; race++) {
        ASK(ann, "rematch daily", "ok rematch");
        ASK(ann, "start", "ok start");
        ASK(ann, best_moves(ann, 3), "ok move");
        ASK(ann, "giveup", "ok giveup");
    }
    ASK(ann, "continue", "ok continue assisted=1 moves=3");
}

static void a_guests_solve_is_no_clean_attempt(bool still_connected)
{
    struct client *const ann = account("ann", key);
    ASK(ann, "play hanoi/daily", "ok play");
    ASK(ann, best_moves(ann, 1), "ok move");
    ASK(ann, "undo", "ok undo");
    if (!still_connected)
        client_drop(ann);
    struct client *const guest = machine(NULL);
    ASK(guest, "play hanoi/daily", "ok play");
    SOLVE(guest, PACE, "ok move stars=3");
    ASK(guest, text_of("login ann %s", key), "ok login");
    ASK(guest, "top hanoi/daily", "ok top count=0");
    ASK(guest, "play hanoi/daily", "ok play ranked=1 assisted=1 moves=2");
}

CORE_TEST(a_guests_solve_does_not_replace_an_open_attempt)
{
    a_guests_solve_is_no_clean_attempt(false);
}

CORE_TEST(a_guests_solve_does_not_replace_a_connected_accounts_attempt)
{
    a_guests_solve_is_no_clean_attempt(true);
}
