#include "tests/unit/core/harness.h"

enum { SECOND = 1000, GRACE = 120 * SECOND };

static struct client *ann, *bob;
static char resume_ann[LINE_SIZE], resume_bob[LINE_SIZE], key[LINE_SIZE];

static void race_begun(const char *code)
{
    ann = account("ann", key);
    bob = machine("bob");
    COPY_TEXT(resume_ann,
              text_of("resume %s",
                      value_of(ASK(ann, text_of("join attic %s", code), "ok join"), "token")));
    COPY_TEXT(resume_bob,
              text_of("resume %s", value_of(ASK(bob, "join attic", "ok join"), "token")));
    ASK(ann, "ready", "ok ready");
    ASK(bob, "ready", "ok ready");
    world_advance(world, SECOND);
    ASK(ann, best_moves(ann, 2), "ok move");
    ASK(bob, best_moves(bob, 1), "ok move");
}

CORE_TEST(a_dropped_racer_keeps_the_seat_while_the_clock_runs)
{
    race_begun("hanoi-3");
    client_drop(ann);
    HEARS(bob, "ev away name=ann seconds=120");
    HEARS(bob, "ev room host=bob");
    world_advance(world, GRACE - 1);
    ann = machine(NULL);
    ASK(ann, "resume nonsense", "err bad_token");
    ASK(ann, resume_ann,
        "ok resume room=attic name=ann host=ann racing=1 position=CBA moves=2 ms=120999");
    HEARS(ann, "ev standing name=bob moves=1");
    HEARS(bob, "ev back name=ann");
    HEARS_NO(bob, "ev rename");
    SOLVE(ann, 0, "ok move place=1 moves=7 ms=120999");
    ASK(ann, "top hanoi-3", "ok top rank=1");
}

CORE_TEST(the_seat_goes_when_the_grace_is_over)
{
    race_begun("hanoi-3");
    client_drop(bob);
    ASK(machine(NULL), "name bob", "err name_taken away=1");
    SOLVE(ann, 0, "ok move");
    world_advance(world, GRACE);
    HEARS(ann, "ev end");
    world_advance(world, 1);
    ASK(machine("bob"), resume_bob, "err bad_token");
    ck_assert_uint_eq(core_counts(world->core).kept_seats, 0);
}

CORE_TEST(a_token_or_a_login_replaces_a_half_dead_connection)
{
    race_begun("hanoi-3");
    struct client *const second = machine(NULL);
    ASK(second, resume_ann, "ok resume");
    HEARS(ann, "ev bye reason=replaced");
    client_drop(ann);
    struct client *const third = machine(NULL);
    ASK(third, text_of("login ann %s", key), "ok login");
    HEARS(third, "ev resumed room=attic position=CBA");
    ck_assert(second->hung_up);
    ASK(third, "CB", "ok move moves=3");
    ASK(machine(NULL), resume_ann, "ok resume moves=3");
    HEARS_NO(bob, "ev leave");
}

CORE_TEST(who_drops_between_races_has_left_but_may_come_back)
{
    race_begun("rings-4");
    ASK(ann, "end", "ok end");
    client_drop(bob);
    HEARS(ann, "ev leave name=bob players=1");
    bob = machine(NULL);
    ASK(bob, resume_bob, "ok resume name=bob state=waiting");
    HEARS(ann, "ev join name=bob players=2");
    client_drop(bob);
    client_drop(ann);
    struct client *const cat = machine("cat");
    ASK(cat, "rooms", "ok rooms count=0");
    ASK(cat, "join attic hanoi-2", "ok join puzzle=hanoi-2 host=cat players=1");
}

CORE_TEST(a_restart_keeps_the_race_and_counts_no_downtime)
{
    race_begun("hanoi4-4");
    ASK(ann, "bot easy", "ok bot");
    SOLVE(bob, 0, "ok move place=1");
    world_advance(world, 500);
    world_restart(world, false, 3600 * SECOND);
    HEARS(ann, "ev bye reason=shutdown token=");
    world_advance(world, 250);
    ann = machine(NULL);
    bob = machine(NULL);
    ASK(ann, resume_ann, "ok resume name=ann racing=1 moves=2 ms=1750");
    HEARS(ann, "ev standing name=bob state=finished place=1 ms=1000");
    ASK(bob, resume_bob, "ok resume racing=0 players=3");
    SOLVE(ann, 0, "ok move place=2 moves=9 ms=1750");
    HEARS(bob, "ev result name=bob score=2");
    HEARS(bob, "ev end");
    world_restart(world, false, 0);
    ASK(machine(NULL), resume_bob, "ok resume puzzle=hanoi4-4 state=waiting");
}

CORE_TEST(a_first_attempt_raced_across_a_restart_is_ranked)
{
    race_begun("");
    world_restart(world, false, 60 * SECOND);
    ann = machine(NULL);
    ASK(ann, resume_ann, "ok resume round=1");
    SOLVE(ann, 100, "ok move ranked=1");
    ASK(ann, "top daily", "ok top rank=1");
}

CORE_TEST(after_a_crash_an_unfinished_race_is_reported_lost)
{
    race_begun("hanoi-3");
    world_restart(world, true, 0);
    ASK(machine(NULL), resume_bob, "err bad_token lost=1 room=attic");
    ann = machine(NULL);
    ASK(ann, text_of("login ann %s", key), "ok login");
    HEARS(ann, "ev lost room=attic");
}

CORE_TEST(kept_seats_are_bounded)
{
    world->settings.limits_kept_seats = 1;
    race_begun("hanoi-3");
    client_drop(ann);
    client_drop(bob);
    ASK(machine(NULL), resume_ann, "err bad_token");
    ASK(machine(NULL), resume_bob, "ok resume");
}

static void make_a_room_and_drop(unsigned number)
{
    struct client *const passer = machine(NULL);
    ASK(passer, text_of("join room%u", number), "ok join");
    client_drop(passer);
}

CORE_TEST(deserted_rooms_make_way_for_new_ones)
{
    world->settings.limits_rooms = 2;
    race_begun("hanoi-3");
    client_drop(ann);
    client_drop(bob);
    make_a_room_and_drop(1);
    ASK(machine(NULL), "join cellar", "ok join");
    ASK(machine(NULL), "join porch", "err limit setting=limits.rooms");
    ASK(machine(NULL), resume_ann, "ok resume racing=1");
}

CORE_TEST(idle_kept_seats_go_before_a_racers)
{
    world->settings.limits_kept_seats = 2;
    race_begun("hanoi-3");
    client_drop(ann);
    for (unsigned number = 0; number < 3; number++)
        make_a_room_and_drop(number);
    ck_assert_uint_eq(core_counts(world->core).kept_seats, 2);
    ASK(machine(NULL), resume_ann, "ok resume racing=1");
}

CORE_TEST(a_class_stays_its_teachers_while_the_line_is_down)
{
    ann = machine("ann");
    COPY_TEXT(resume_ann,
              text_of("resume %s", value_of(ASK(ann, "join class hanoi-4", "ok join"), "token")));
    ASK(ann, "room manual", "ok room");
    ASK(ann, "room time off", "ok room");
    world_restart(world, false, 0);
    bob = machine("bob");
    ASK(bob, "join class", "ok join puzzle=hanoi-4 manual=1 timelimit=0 !made=");
    ASK(bob, "kick ann", "err not_allowed reason=owner");
    skip_lines(bob);
    ann = machine(NULL);
    ASK(ann, resume_ann, "ok resume host=ann puzzle=hanoi-4 manual=1");
    HEARS(bob, "ev room changed=host host=ann");
    ASK(bob, "start", "err not_host");
}

CORE_TEST(a_deserted_room_starts_afresh_for_its_next_maker)
{
    ann = machine("ann");
    ASK(ann, "join attic", "ok join");
    ASK(ann, "room time off", "ok room");
    client_drop(ann);
    ASK(machine("bob"), "join attic password=sesame", "ok join made=1 timelimit=900 password=1");
}

CORE_TEST(a_token_gives_the_seat_but_not_the_account)
{
    race_begun("hanoi-3");
    ASK(ann, "end", "ok end");
    struct client *const onlooker = machine(NULL);
    ASK(onlooker, resume_ann, "ok resume name=ann");
    ASK(onlooker, "passwd", "err not_allowed reason=token");
    ASK(onlooker, "unregister ann", "err not_allowed reason=token");
    ASK(onlooker, text_of("login ann %s", key), "ok login");
    ASK(onlooker, "passwd", "ok passwd key=");
}

CORE_TEST(a_clubs_ghosts_come_back_after_a_restart)
{
    struct client *const early = machine("cat");
    ASK(early, "join attic hanoi-3", "ok join");
    ASK(early, "start", "ok start");
    SOLVE(early, 5 * SECOND, "ok move");
    ASK(early, "quit", "ok quit");
    race_begun("hanoi-3");
    HEARS(ann, "ev go ghosts=1");
    world_restart(world, false, 0);
    ann = machine(NULL);
    ASK(ann, resume_ann, "ok resume racing=1");
    world_advance(world, 5 * SECOND);
    HEARS(ann, "ev ghost name=cat moves=1");
}
