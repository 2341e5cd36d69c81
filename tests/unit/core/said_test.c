/* Said means stored: locks, assisted marks and tokens, whatever the store does. */
#include "daemon/core/puzzles/puzzle_keys.h"
#include "tests/unit/core/harness.h"

enum { SECOND = 1000 };

/* ---- Locks ---- */

CORE_TEST(a_lock_is_acknowledged_only_once_it_is_stored)
{
    struct client *const ann = machine("ann");
    ASK(ann, "join attic", "ok join");
    world->stalled[QUEUE_WRITE] = true;
    ck_assert_str_eq(ask(ann, "room password pw"), "");
    world->stalled[QUEUE_WRITE] = false;
    world_settle(world);
    HEARS(ann, "ok room password=1 !saved=");
    ASK(ann, "room unlisted", "ok room unlisted=1 password=1");
    ASK(ann, "leave", "ok leave");
    ASK(ann, "join attic", "err bad_password");
    world_restart(world, true, 0);
    ASK(machine(NULL), "join attic password=pw", "ok join unlisted=1 password=1");
}

CORE_TEST(a_lock_that_cannot_be_stored_is_refused_and_changes_nothing)
{
    struct client *const ann = machine("ann");
    ASK(ann, "join attic password=old", "ok join password=1");
    world->disk_full = true;
    ASK(ann, "room password off", "err store_failed");
    ASK(ann, "room unlisted", "err store_failed");
    ASK(ann, "room", "ok room password=1 !unlisted=");
    ASK(machine(NULL), "join cellar password=pw", "err store_failed");
    ASK(machine(NULL), "join attic password=old", "ok join");
}

CORE_TEST(a_room_made_while_the_store_is_down_says_that_its_lock_is_not_saved)
{
    world->store_fails = true;
    ASK(machine(NULL), "join attic password=pw", "ok join password=1 saved=0");
    ASK(machine(NULL), "join attic", "err bad_password");
}

CORE_TEST(a_club_that_was_read_before_it_was_locked_is_locked_all_the_same)
{
    struct client *const ann = machine("ann");
    struct client *const bob = machine("bob");
    /* Bob's join reads the club, and then waits for a lock of his own to be stored. */
    client_send(ann, "join attic password=anns");
    client_send(bob, "join attic password=bobs");
    world_run_job(world, QUEUE_READ);
    world_run_job(world, QUEUE_READ);
    world_run_job(world, QUEUE_WRITE);
    HEARS(ann, "ok join password=1");
    client_send(ann, "leave");
    world_settle(world);
    HEARS(bob, "err bad_password");
    ASK(bob, "join attic password=anns", "ok join");
}

CORE_TEST(a_lock_whose_host_has_dropped_reaches_the_room_too)
{
    struct client *const ann = machine("ann");
    struct client *const bob = machine("bob");
    ASK(ann, "join attic", "ok join");
    ASK(bob, "join attic", "ok join");
    client_send(ann, "room password pw");
    client_drop(ann);
    ASK(bob, "room unlisted", "ok room unlisted=1 password=1");
    HEARS(bob, "ev room changed=password");
    world_restart(world, true, 0);
    ASK(machine(NULL), "join attic password=pw", "ok join unlisted=1");
}

/* ---- Assisted marks ---- */

static char key[LINE_SIZE];

static struct client *ann_again(void)
{
    struct client *const ann = machine(NULL);
    ASK(ann, text_of("login ann %s", key), "ok login");
    return ann;
}

CORE_TEST(no_move_of_a_daily_is_shown_until_the_mark_is_stored)
{
    struct client *const ann = account("ann", key);
    struct client *const bob = machine("bob");
    ASK(bob, "join attic daily", "ok join");
    ASK(bob, "start", "ok start");
    ASK(ann, "play daily", "ok play ranked=1");
    world->disk_full = true;
    ASK(ann, "demo daily", "err store_failed");
    ASK(ann, "demo", "err store_failed");
    ASK(ann, "hint", "err store_failed");
    ASK(ann, "watch attic", "err store_failed");
    world_advance(world, 5 * SECOND);
    HEARS_NO(ann, "ev move");
    world->disk_full = false;
    world_advance(world, 5 * SECOND);
    ASK(ann, "play daily", "ok play ranked=1 !assisted=");
    ASK(ann, "watch attic", "ok watch assisted=1");
    world->disk_full = true;
    ASK(ann_again(), "demo daily", "ok demo assisted=1");
}

CORE_TEST(a_mark_that_could_not_wait_outlasts_a_reconnection_and_is_stored_later)
{
    struct client *ann = account("ann", key);
    struct client *const bob = machine("bob");
    ASK(bob, "join attic daily", "ok join");
    ASK(ann, "watch attic", "ok watch");
    world->disk_full = true;
    ASK(bob, "start", "ok start");
    HEARS(ann, "ev go !hidden=");
    client_drop(ann);
    ann = ann_again();
    ASK(ann, "play daily", "ok play assisted=1");
    client_drop(ann);
    world_advance(world, 5 * SECOND);
    world->disk_full = false;
    world_advance(world, 5 * SECOND);
    world_restart(world, true, 0);
    ASK(ann_again(), "play daily", "ok play assisted=1");
}

/* Ann drops out of a race on the daily, and comes back on a connection that has said this. */
static void check_resume_after(const char *line, const char *finish)
{
    char resume[LINE_SIZE];
    struct client *const ann = account("ann", key);
    COPY_TEXT(resume,
              text_of("resume %s", value_of(ASK(ann, "join attic daily", "ok join"), "token")));
    ASK(ann, "start", "ok start");
    client_drop(ann);
    struct client *const guest = machine(NULL);
    ASK(guest, line, "ok");
    ASK(guest, resume, "ok resume ranked=1");
    SOLVE(guest, 200, finish);
}

CORE_TEST(what_a_guest_has_seen_follows_it_into_a_resumed_seat)
{
    check_resume_after("demo daily", "ok move ranked=1 assisted=1");
}

CORE_TEST(another_puzzles_demo_does_not)
{
    check_resume_after("demo hanoi-3", "ok move ranked=1 !assisted=");
}

static const char *code_after(struct client *client, size_t moves)
{
    return text_of("hanoi:%s:CCCCCCC",
                   value_of(ASK(client, best_moves(client, moves), "ok move"), "position"));
}

CORE_TEST(the_position_reached_in_an_attempt_is_part_of_its_daily)
{
    char reached[LINE_SIZE];
    char far[LINE_SIZE];
    struct client *const ann = account("ann", key);
    struct client *const scout = machine(NULL);
    ASK(scout, "play hanoi/daily", "ok play");
    COPY_TEXT(far, code_after(scout, 12));
    ASK(ann, "play hanoi/daily", "ok play ranked=1");
    COPY_TEXT(reached, code_after(ann, 3));
    ASK(ann, text_of("demo %s", far), "ok demo !assisted=");
    ASK(ann, text_of("demo %s", reached), "ok demo assisted=1");
    ASK(ann_again(), "play hanoi/daily", "ok play assisted=1");
}

CORE_TEST(a_person_is_warned_before_playing_that_position_by_itself)
{
    char reached[LINE_SIZE];
    struct client *ann = account("ann", key);
    ASK(ann, "play hanoi/daily", "ok play ranked=1");
    COPY_TEXT(reached, text_of("play %s", code_after(ann, 3)));
    client_drop(ann);
    ann = world_connect(world);
    ASK(ann, text_of("login ann %s", key), "ok login");
    ASK(ann, reached, "err confirm reason=assist");
    ASK(ann, reached, "ok play");
    ASK(ann, "play hanoi/daily", "ok play assisted=1");
}

/* ---- Tokens ---- */

CORE_TEST(a_stop_that_cannot_save_the_rooms_hands_out_no_token)
{
    struct client *const ann = machine("ann");
    ASK(ann, "join attic", "ok join");
    world->disk_full = true;
    world_restart(world, false, 0);
    HEARS(ann, "ev bye reason=shutdown saved=0 !token=");
}

CORE_TEST(a_token_from_the_stop_works_even_if_the_disk_has_filled_since)
{
    char resume[LINE_SIZE];
    struct client *const ann = machine("ann");
    ASK(ann, "join attic hanoi-3", "ok join");
    ASK(ann, "start", "ok start");
    core_stop(world->core);
    ck_assert(!core_stopped(world->core));
    HEARS_NO(ann, "ev bye");
    world_settle(world);
    COPY_TEXT(resume, text_of("resume %s", value_of(HEARS(ann, "ev bye token="), "token")));
    world->disk_full = true;
    world_restart(world, false, 0);
    ASK(machine(NULL), resume, "ok resume racing=1");

    world->disk_full = false;
    world_advance(world, 5 * SECOND);
    world_restart(world, true, 0);
    ASK(machine(NULL), resume, "err bad_token lost=1");
}
