/* One address cannot use up what others need. */
#include "daemon/core/base/state.h"
#include "daemon/core/player/storage.h"
#include "daemon/core/records/game_jobs.h"
#include "daemon/store/sql.h"
#include "daemon/store/store.h"
#include "tests/unit/core/harness.h"

#include <inttypes.h>

enum { GREEDY = 2, BYSTANDER = 3, THIRD = 4, SECOND = 1000, DAY = 86400 * SECOND };

static struct client *from(uint8_t address)
{
    world->address = address;
    return machine(NULL);
}

/* One client that connects again and again. */
static struct client *greedy_again(void)
{
    struct client *const client = &world->clients[WORLD_CLIENTS - 1];
    client_drop(client);
    world->address = GREEDY;
    world_connect_as(world, client);
    ASK(client, "proto 1", "ok proto");
    return client;
}

static const char *resume_line(const char *answer)
{
    return text_of("resume %s", value_of(answer, "token"));
}

static void hoard_rooms(unsigned rooms, unsigned bots)
{
    static unsigned made;
    for (unsigned i = 0; i < rooms; i++) {
        struct client *const greedy = greedy_again();
        ASK(greedy, text_of("join r%u hanoi4-64", made++), "ok join");
        for (unsigned k = 0; k < bots; k++)
            ASK(greedy, "bot hard", "ok bot");
        ASK(greedy, "start", "ok start");
        client_drop(greedy);
    }
}

static size_t queued(enum job_queue queue)
{
    size_t count = 0;
    for (const struct job *job = world->queues[queue]; job != NULL; job = job->next)
        count += !job->abandoned;
    return count;
}

/* ---- Rooms and seats ---- */

CORE_TEST(bots_and_ghosts_rest_while_nobody_is_there)
{
    char resume[LINE_SIZE];
    struct client *ann = machine("ann");
    ASK(ann, "play hanoi-5", "ok play");
    SOLVE(ann, SECOND, "ok move run=");
    COPY_TEXT(resume, resume_line(ASK(ann, "join attic hanoi-5", "ok join")));
    ASK(ann, "ghost me", "ok ghost room=attic");
    ASK(ann, "bot hard", "ok bot");
    ASK(ann, "start", "ok start");
    client_drop(ann);
    world_advance(world, 5 * SECOND);
    ck_assert_uint_gt(core_next_due(world->core), world->now + 10 * SECOND);

    ann = machine(NULL);
    ASK(ann, resume, "ok resume racing=1");
    HEARS(ann, "ev standing name=bot-hard moves=0");
    world_advance(world, 5 * SECOND);
    ck_assert_uint_gt(count_lines(ann, "ev progress name=bot-hard"), 0);
    ck_assert_uint_eq(count_lines(ann, "ev ghost name=ann"), 10);
}

CORE_TEST(an_address_that_drops_and_drops_loses_its_own_oldest_seats)
{
    char resume[LINE_SIZE];
    struct client *const ann = from(BYSTANDER);
    COPY_TEXT(resume, resume_line(ASK(ann, "join attic", "ok join")));
    client_drop(ann);
    hoard_rooms(40, 30);
    ck_assert_uint_eq(core_counts(world->core).rooms, 1 + 400 / 31);
    hoard_rooms(500, 0);
    ck_assert_uint_le(core_counts(world->core).rooms, 1 + 400);
    ASK(from(BYSTANDER), resume, "ok resume room=attic");
}

CORE_TEST(deserted_rooms_do_not_hide_the_others_from_race)
{
    char room[LINE_SIZE];
    COPY_TEXT(room, value_of(ASK(from(BYSTANDER), "race", "ok race"), "room"));
    hoard_rooms(300, 0);
    ASK(from(THIRD), "race", text_of("ok race room=%s", room));
}

CORE_TEST(bots_beyond_the_share_are_refused_and_the_share_follows_the_connections)
{
    struct client *const ann = from(GREEDY);
    world->settings.limits_seats_per_address = 1;
    ASK(ann, "join attic", "ok join");
    ASK(ann, "bot", "ok bot");
    ASK(ann, "bot", "err limit setting=limits.seats_per_address limit=1");
    world->settings.limits_connections_per_address = 200;
    ASK(ann, "bot", "ok bot");
    ASK(ann, "bot", "err limit limit=2");
    world->settings.limits_connections_per_address = 0;
    ASK(ann, "bot", "ok bot");
}

CORE_TEST(when_rooms_or_seats_run_out_the_hoarder_gives_way)
{
    char resume[LINE_SIZE];
    struct client *const ann = from(BYSTANDER);
    world->settings.limits_rooms = 10;
    COPY_TEXT(resume, resume_line(ASK(ann, "join attic", "ok join")));
    client_drop(ann);
    hoard_rooms(30, 0);
    ASK(from(THIRD), "join cellar", "ok join");
    ASK(from(GREEDY), "join porch", "ok join");
    world->settings.limits_kept_seats = 4;
    hoard_rooms(1, 0);
    ck_assert_uint_eq(core_counts(world->core).kept_seats, 4);
    ASK(from(BYSTANDER), resume, "ok resume room=attic");
}

/* ---- Search tables ---- */

/* Each has a goal of another pattern, and so a table of its own, of 256 KB. */
static const char *large_puzzle(unsigned number)
{
    char goal[] = "AAAAAAAAA";
    for (unsigned bit = 0; bit < 8; bit++)
        goal[bit] = (number >> bit & 1) != 0 ? 'B' : 'A';
    return text_of("hanoi4:CDCDCDCDC:%s", goal);
}

CORE_TEST(small_tables_neither_wait_for_large_ones_nor_need_space)
{
    world->settings.limits_queued_searches = 1;
    world->settings.limits_search_megabytes = 1;
    world->stalled[QUEUE_SEARCH] = true;
    ck_assert_str_eq(ask(from(GREEDY), text_of("play %s", large_puzzle(1))), "");
    ASK(from(GREEDY), text_of("play %s", large_puzzle(2)),
        "err limit setting=limits.queued_searches");
    ck_assert_str_eq(ask(from(THIRD), text_of("play %s", large_puzzle(2))), "");
    struct client *const ann = from(GREEDY);
    world->settings.limits_search_megabytes = 0;
    ASK(ann, "play hanoi4-5", "ok play search=13");
    SOLVE(ann, 0, "ok move run=");
    ASK(ann, "review", "ok review mistakes=0");
    ASK(ann, "learn pegs", "ok learn");
}

CORE_TEST(a_search_is_cancelled_when_the_last_who_waits_for_it_has_gone)
{
    struct client *const ann = from(GREEDY);
    struct client *const bob = from(BYSTANDER);
    world->stalled[QUEUE_SEARCH] = true;
    ask(ann, text_of("play %s", large_puzzle(1)));
    ask(bob, text_of("play %s", large_puzzle(1)));
    client_drop(ann);
    ck_assert_uint_eq(queued(QUEUE_SEARCH), 1);
    client_drop(bob);
    ck_assert_uint_eq(queued(QUEUE_SEARCH), 0);

    struct client *const cat = from(THIRD);
    ask(cat, text_of("play %s", large_puzzle(1)));
    world->stalled[QUEUE_SEARCH] = false;
    world_settle(world);
    HEARS(cat, "ok play exact=1");
}

static void hoard_tables(uint8_t address, unsigned first, unsigned count)
{
    for (unsigned i = first; i < first + count; i++) {
        struct client *const greedy = from(address);
        ASK(greedy, text_of("join r%u %s", i, large_puzzle(i)), "ok join");
        ASK(greedy, "start", "ok start");
        client_drop(greedy);
    }
}

CORE_TEST(kept_seats_give_up_their_tables_and_a_connected_address_gets_half)
{
    world->settings.limits_search_megabytes = 2;
    hoard_tables(GREEDY, 1, 6);
    ck_assert_uint_eq(core_counts(world->core).rooms, 4);
    hoard_tables(THIRD, 11, 3);
    ASK(from(BYSTANDER), text_of("play %s", large_puzzle(20)), "ok play");
    ck_assert_uint_eq(core_counts(world->core).rooms, 6);

    world->settings.limits_search_megabytes = 1;
    world_advance(world, 200 * SECOND);
    ASK(from(GREEDY), text_of("play %s", large_puzzle(1)), "ok play");
    ASK(from(GREEDY), text_of("play %s", large_puzzle(2)), "ok play");
    ASK(from(GREEDY), text_of("play %s", large_puzzle(3)),
        "err limit setting=limits.search_megabytes");
}

/* ---- Queues ---- */

CORE_TEST(a_rooms_reads_merge_and_the_last_change_is_not_missed)
{
    struct client *const ann = machine("ann");
    struct client *const bob = machine("bob");
    ASK(ann, "join attic hanoi-3", "ok join");
    ASK(ann, "start", "ok start");
    SOLVE(ann, SECOND, "ok move run=");
    ASK(bob, "join attic", "ok join");
    ASK(ann, "leave", "ok leave");
    world->stalled[QUEUE_READ] = true;
    for (unsigned i = 0; i < 50; i++)
        ASK(bob, "room puzzle hanoi-2", "ok room");
    struct client *const cat = machine("cat");
    ASK(cat, "join attic", "ok join");
    ASK(bob, "room puzzle hanoi-3", "ok room");
    ck_assert_uint_eq(queued(QUEUE_READ), 1);
    world->stalled[QUEUE_READ] = false;
    world_settle(world);
    ck_assert_uint_eq(count_lines(cat, "ev played name=ann"), 1);
    ASK(bob, "start", "ok start");
    HEARS(bob, "ev go ghosts=1");
}

CORE_TEST(reads_that_nobody_waits_for_are_not_run)
{
    world->stalled[QUEUE_READ] = true;
    for (unsigned i = 0; i < 20; i++) {
        struct client *const greedy = greedy_again();
        ASK(greedy, "tv", "ok tv");
        ASK(greedy, "tv", "ok tv");
        ask(greedy, "top");
    }
    greedy_again();
    ck_assert_uint_eq(queued(QUEUE_READ), 0);
}

CORE_TEST(an_address_has_a_share_of_each_queue)
{
    world->stalled[QUEUE_READ] = true;
    for (unsigned i = 0; i < 1024; i++)
        ck_assert_str_eq(ask(greedy_again(), "top"), "");
    ASK(greedy_again(), "top", "err busy");
    ck_assert_str_eq(ask(from(BYSTANDER), "top"), "");
}

/* A run of some 100,000 moves. Returns the last answer. */
static const char *solve_at_length(struct client *client)
{
    static char line[4 * 4000 + 1];
    for (size_t i = 0; i < sizeof line - 1; i++)
        line[i] = "2 2 "[i % 4];
    ASK(client, "play rings-2", "ok play");
    for (unsigned i = 0; i < 12; i++)
        ASK(client, line, "ok move");
    buffer_clear(&client->lines);
    client->read = 0;
    client_send(client, "2 1");
    world_advance(world, 2 * SECOND);
    return HEARS(client, "ok move solved=1");
}

CORE_TEST(results_that_wait_for_the_disk_are_bounded_in_bytes)
{
    struct client *const greedy = from(GREEDY);
    struct client *const ann = from(BYSTANDER);
    world->stalled[QUEUE_WRITE] = true;
    for (unsigned i = 0; i < 70; i++)
        solve_at_length(greedy);
    const uint64_t *const total = world->core->ledger.total;
    ck_assert_uint_le(total[HELD_UNSAVED_BYTES], 16 * MEGABYTE);
    ck_assert_uint_le(total[HELD_JOB_BYTES], 48 * MEGABYTE);
    ck_assert_uint_lt(queued(QUEUE_WRITE), 70);
    solve_at_length(ann);
    world->stalled[QUEUE_WRITE] = false;
    world_advance(world, 10 * SECOND);
    ASK(ann, "stats", "ok stats runs=1");
}

/* ---- Stored bytes ---- */

/* Returns the answer that has saved=0. */
static const char *store_until_refused(struct client *client, const char *code)
{
    for (unsigned runs = 0; runs < 5000; runs++) {
        buffer_clear(&client->lines);
        client->read = 0;
        ASK(client, text_of("play %s", code), "ok play");
        const char *const answer = SOLVE(client, 0, "ok move solved=1");
        if (line_fits(answer, "ok move saved=0"))
            return answer;
    }
    ck_abort_msg("everything was saved");
}

CORE_TEST(past_its_share_an_address_plays_on_unsaved_until_the_next_day)
{
    struct client *const greedy = from(GREEDY);
    const uint64_t before = store_bytes(world->store);
    world->settings.limits_stored_megabytes_per_address = 1;
    world->settings.limits_idle_seconds = 0;
    ck_assert(
        line_fits(store_until_refused(greedy, "rings-1"),
                  "ok move stars=3 setting=limits.stored_megabytes_per_address limit=1 !run="));
    ck_assert_uint_le(store_bytes(world->store) - before, MEGABYTE);
    ASK(greedy, "review", "ok review");
    ASK(greedy_again(), "join new password=x",
        "ok join password=1 saved=0 setting=limits.stored_megabytes_per_address");
    ASK(from(BYSTANDER), "join new", "err bad_password");
    ck_assert_uint_eq(core_counts(world->core).unsaved, 0);

    struct client *const ann = from(BYSTANDER);
    world->address = GREEDY;
    struct client *const classmate = account("bob", NULL);
    ASK(ann, "play rings-1", "ok play");
    ASK(ann, "1", "ok move run=");
    ASK(classmate, "play rings-1", "ok play");
    ASK(classmate, "1", "ok move run=");
    world_advance(world, DAY);
    ASK(greedy, "play rings-1", "ok play");
    ASK(greedy, "1", "ok move run=");
}

CORE_TEST(an_accounts_share_follows_it_to_any_address)
{
    char key[LINE_SIZE];
    struct client *const ann = account("a-name-of-20-letters", key);
    const uint64_t before = store_bytes(world->store);
    world->settings.limits_stored_megabytes_per_account = 1;
    store_until_refused(ann, "rings/easy");
    ck_assert_uint_le(store_bytes(world->store) - before, MEGABYTE);
    struct client *const again = from(THIRD);
    ASK(again, text_of("login a-name-of-20-letters %s", key), "ok login");
    ASK(again, "play rings-1", "ok play");
    ASK(again, "1", "ok move saved=0 setting=limits.stored_megabytes_per_account");
}

CORE_TEST(past_its_share_an_account_gets_no_second_first_attempt)
{
    char key[LINE_SIZE];
    struct client *const ann = account("ann", key);
    world->settings.limits_stored_megabytes_per_account = 1;
    store_until_refused(ann, "rings-1");
    ASK(ann, "play daily", "ok play ranked=1");
    SOLVE(ann, 200, "ok move ranked=1 run=");

    ASK(ann, "play hanoi/daily", "ok play ranked=1");
    for (unsigned i = 0; i < USUAL_STEPS / 2; i++) {
        buffer_clear(&ann->lines);
        ann->read = 0;
        ASK(ann, best_moves(ann, 1), "ok move");
        ASK(ann, "undo", "ok undo");
    }
    SOLVE(ann, 200, "ok move saved=0");
    client_drop(ann);
    struct client *const again = from(THIRD);
    ASK(again, text_of("login ann %s", key), "ok login");
    ASK(again, "play daily", "ok play !ranked=");
    ASK(again, "play hanoi/daily", "ok play assisted=1");
}

CORE_TEST(logins_that_adopt_a_guest_count_as_stored_bytes)
{
    char key[LINE_SIZE];
    struct client *const greedy = account("ann", key);
    world->settings.limits_stored_megabytes_per_address = 1;
    for (int64_t past_the_share = 0; past_the_share < 2; past_the_share++) {
        ASK(greedy, "logout", "ok logout");
        ASK(greedy, "play rings-1", "ok play");
        ASK(greedy, "1", "ok move run=");
        const int64_t notes = sql_number(world->store, "SELECT count(*) FROM adoptions", NO_VALUES);
        if (past_the_share)
            store_until_refused(machine(NULL), "rings-1");
        ASK(greedy, text_of("login ann %s", key), "ok login");
        ASK(greedy, "stats", text_of("ok stats runs=%" PRId64, 1 + past_the_share));
        ck_assert_int_eq(sql_number(world->store, "SELECT count(*) FROM adoptions", NO_VALUES),
                         notes + !past_the_share);
    }
}

CORE_TEST(locked_rooms_count_as_stored_bytes)
{
    const uint64_t before = store_bytes(world->store);
    struct client *const greedy = from(GREEDY);
    struct client *const classmate = from(GREEDY);
    unsigned rooms = 0;
    world->settings.limits_stored_megabytes_per_address = 1;
    ASK(classmate, "join attic password=x", "ok join !saved=");
    while (!line_fits(ASK(greedy, text_of("join r%u password=x", rooms), "ok join"),
                      "ok join saved=0"))
        ck_assert_uint_lt(++rooms, 10000);
    ck_assert_uint_le(store_bytes(world->store) - before, MEGABYTE);
    ASK(greedy, "join r0 password=x", "ok join");
    ASK(greedy, "room password y", "ok room !saved=");
    ASK(classmate, "room password y", "ok room !saved=");
    ASK(greedy, "join new rings-1", "ok join");
    ASK(greedy, "start", "ok start");
    world_advance(world, 5 * SECOND);
    ASK(greedy, "1", "ok move saved=0");
    ASK(greedy, "room password x", "ok room saved=0");
}

CORE_TEST(a_database_at_its_cap_takes_no_runs_or_accounts_but_keeps_its_promises)
{
    struct client *const ann = account("ann", NULL);
    world->settings.limits_database_megabytes = 1;
    world->settings.limits_connections_per_address = 0;
    ck_assert(line_fits(store_until_refused(machine(NULL), "rings-1"),
                        "ok move setting=limits.database_megabytes"));
    ck_assert_uint_lt(store_bytes(world->store), MEGABYTE + 65536);
    ASK(machine("bob"), "register", "err limit setting=limits.database_megabytes");
    ASK(ann, "demo daily", "ok demo assisted=1");
    world->settings.limits_database_megabytes = 2;
    ASK(ann, "play rings-1", "ok play");
    ASK(ann, "1", "ok move run=");
}

/* ---- The loop's time ---- */

/* What percentage of the next ten seconds the core takes itself to have worked. */
static uint64_t percent_busy(void)
{
    const uint64_t before = world->microseconds;
    world_advance(world, 10 * SECOND);
    return (world->microseconds - before) / (100 * SECOND);
}

CORE_TEST(endless_shows_get_their_addresses_share_of_the_loop_and_no_more)
{
    struct client *const ann = from(BYSTANDER);
    world->settings.limits_commands_per_second = 600;
    world->step_cost_us = 50;
    ASK(ann, "play hanoi-5", "ok play");
    for (unsigned i = 0; i < 5; i++) {
        struct client *const greedy = from(GREEDY);
        client_send(greedy, "demo hanoi-64 speed=max");
        world_settle(world);
        /* Its next connection may have to wait for this one's debt. */
        greedy->congested = true;
        world_advance(world, SECOND);
    }
    for (size_t i = 0; i < WORLD_CLIENTS; i++)
        world->clients[i].congested = false;
    const uint64_t percent = percent_busy();
    ck_assert_msg(percent >= 23 && percent <= 30, "%" PRIu64 "%%", percent);
    ASK(ann, "AB", "ok move");
    ck_assert(!core_busy(ann->player));
}

CORE_TEST(a_show_over_the_share_can_be_stopped_at_any_moment)
{
    struct client *const greedy = from(GREEDY);
    world->settings.limits_commands_per_second = 600;
    greedy->congested = true;
    ASK(greedy, "demo hanoi-64 speed=max", "ok demo");
    world->step_cost_us = 2000;
    for (unsigned ms = 0; ms < 3 * SECOND; ms++) {
        greedy->congested = ms > 2 * SECOND;
        world_advance(world, 1);
        ck_assert(!core_busy(greedy->player));
    }
    ck_assert_uint_gt(world->microseconds, 400 * SECOND);
    ASK(greedy, "stop", "ok stop");
}

CORE_TEST(many_connections_together_do_not_fill_a_turn)
{
    struct client *crowd[20];
    unsigned served = 0;
    for (size_t i = 0; i < COUNT(crowd); i++)
        crowd[i] = from(GREEDY);
    world->settings.limits_commands_per_second = 600;
    world->step_cost_us = 300;
    for (size_t i = 0; i < COUNT(crowd); i++) {
        core_serve(world->core, crowd[i]->player);
        served += !core_busy(crowd[i]->player);
        core_serve(world->core, NULL);
    }
    ck_assert_msg(served >= 2 && served <= 6, "%u were served", served);
    world_advance(world, 20);
    for (size_t i = 0; i < COUNT(crowd); i++)
        ck_assert(!core_busy(crowd[i]->player));
}

CORE_TEST(connecting_again_does_not_cancel_a_debt)
{
    world->settings.limits_commands_per_second = 600;
    struct client *const greedy = greedy_again();
    world->step_cost_us = 100000;
    client_send(greedy, "who");
    ck_assert(core_busy(greedy->player));
    world->step_cost_us = 0;
    client_drop(greedy);
    world_connect_as(world, greedy);
    ck_assert(core_busy(greedy->player));
    world_advance(world, SECOND);
    ck_assert(!core_busy(greedy->player));
}

/* ---- A class ---- */

CORE_TEST(a_class_of_thirty_behind_one_address_fits_the_defaults)
{
    enum { PUPILS = 30 };
    static char resumes[PUPILS][LINE_SIZE];
    struct client *pupils[PUPILS];
    for (unsigned i = 0; i < PUPILS; i++) {
        pupils[i] = from(GREEDY);
        for (unsigned runs = 0; runs < 300; runs++) {
            ASK(pupils[i], "play hanoi-4", "ok play");
            SOLVE(pupils[i], 0, "ok move run=");
        }
        COPY_TEXT(resumes[i],
                  resume_line(ASK(pupils[i], text_of("join r%u hanoi4/hard password=x", i),
                                  "ok join !saved=")));
        for (unsigned bots = 0; bots < 7; bots++)
            ASK(pupils[i], "bot", "ok bot");
        ASK(pupils[i], "start", "ok start");
    }
    for (unsigned i = 0; i < PUPILS; i++)
        client_drop(pupils[i]);
    for (unsigned i = 0; i < PUPILS; i++)
        ASK(from(GREEDY), resumes[i], "ok resume racing=1 players=8");
}
