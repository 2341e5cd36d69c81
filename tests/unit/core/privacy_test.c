/* What keeps strangers out of a room, its race and its players' names. */
#include "tests/unit/core/harness.h"

enum { SECOND = 1000 };

static struct client *ann, *bob;

static void race_begun(const char *join)
{
    ann = account("ann", NULL);
    bob = account("bob", NULL);
    ASK(ann, join, "ok join");
    ASK(bob, join, "ok join");
    ASK(bob, "ready", "ok ready");
    ASK(ann, "start", "ok start");
}

CORE_TEST(a_kicked_watcher_does_not_get_back_by_tv_or_by_registering)
{
    race_begun("join attic hanoi-4");
    struct client *const eve = machine("eve");
    ASK(eve, "tv", "ok tv");
    HEARS(eve, "ev live room=attic");
    ASK(ann, "kick eve", "ok kick");
    for (unsigned i = 0; i < 10; i++) {
        ASK(machine(text_of("pest%u", i)), "watch attic", "ok watch");
        ASK(ann, text_of("kick pest%u", i), "ok kick");
    }
    world_advance(world, 10 * SECOND);
    ASK(eve, "tv", "ok tv");
    world_advance(world, 10 * SECOND);
    HEARS_NO(eve, "ev live");
    ASK(eve, "say let me in", "err no_such_room");
    ASK(eve, "register", "ok register");
    ASK(eve, "watch attic", "err not_allowed reason=kicked");
}

/* What a stranger gets for replaying the best run on the board. */
static const char *replay_from_the_board(const char *join)
{
    race_begun(join);
    SOLVE(ann, 200, "ok move place=1");
    SOLVE(bob, 200, "ok move place=2");
    struct client *const eve = machine("eve");
    ASK(eve, "top hanoi-3", "ok top count=2");
    return ASK(eve, text_of("replay %s", value_of(HEARS(eve, "row name=ann"), "run")), "ok replay");
}

CORE_TEST(a_run_on_a_board_does_not_lead_to_its_locked_rooms_race)
{
    char replay[LINE_SIZE];
    COPY_TEXT(replay, replay_from_the_board("join attic hanoi-3 password=pw"));
    ck_assert(line_fits(replay, "ok replay names=1 !race="));
    ASK(ann, "leave", "ok leave");
    const char *const own =
        ASK(ann, text_of("replay %s", value_of(replay, "run")), "ok replay race=");
    ASK(machine(NULL), text_of("replay %s", value_of(own, "race")), "ok replay names=2 race=");
}

CORE_TEST(a_public_rooms_does)
{
    ck_assert(line_fits(replay_from_the_board("join attic hanoi-3"), "ok replay race="));
}

CORE_TEST(so_does_its_bots_which_no_board_lists)
{
    struct client *const cat = machine("cat");
    ASK(cat, "join attic hanoi-2", "ok join");
    ASK(cat, "bot hard", "ok bot");
    ASK(cat, "start", "ok start");
    world_advance(world, 15 * SECOND);
    SOLVE(cat, 200, "ok move place=2");
    ASK(machine(NULL), text_of("replay %s", value_of(HEARS(cat, "ev finish place=1"), "run")),
        "ok replay race=");
}

CORE_TEST(a_kept_seat_keeps_its_name_between_races_too)
{
    char resume[LINE_SIZE];
    struct client *const cat = machine("cat");
    struct client *const eve = machine(NULL);
    COPY_TEXT(resume, text_of("resume %s", value_of(ASK(cat, "join attic", "ok join"), "token")));
    client_drop(cat);
    ASK(eve, "name Cat", "err name_taken away=1 seconds=120");
    struct client *const back = machine(NULL);
    ASK(back, resume, "ok resume name=cat");
    client_drop(back);
    world_advance(world, 121 * SECOND);
    ASK(eve, "name Cat", "ok name");
}

CORE_TEST(a_seat_taken_in_mid_race_speaks_to_the_racers_only_afterwards)
{
    race_begun("join attic hanoi-3");
    struct client *const eve = machine("eve");
    ASK(eve, "join attic", "ok join state=racing");
    ASK(eve, "say AC AB CB", "ok say held=1");
    ASK(bob, "giveup", "ok giveup");
    ASK(bob, "say good luck", "ok say !held=");
    ASK(bob, "follow", "ok follow");
    ASK(bob, "warmup", "ok warmup");
    ASK(bob, "say then AC", "ok say held=1");
    ck_assert_uint_eq(count_lines(ann, "ev say"), 1);
    SOLVE(ann, 0, "ok move place=1");
    HEARS(ann, "ev say name=eve held=1");

    ASK(ann, "start", "ok start");
    ASK(eve, "say I sit this one out", "ok say !held=");
}
