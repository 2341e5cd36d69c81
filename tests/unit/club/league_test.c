/* The league: who scores what, whatever the order, and what a club remembers of its weeks. */
#include "tests/unit/club/friends.h"

#include <string.h>

enum { FRIENDS = 4, KINDS = 3, FIRST_MONDAY = 5, DAYS = 14, ORDERS = 6 };

static const char *const names[FRIENDS] = { "ann", "bob", "cat", "dan" };
static const char *const kinds[KINDS] = { "hanoi", "hanoi4", "sprint" };

/* The time for a move, or in a sprint how few puzzles are cleared. 0 if they leave it out. Some are
 * equal, so there are ties. */
static unsigned slowness(unsigned who, unsigned day, unsigned kind)
{
    return (who * 7 + day * (who + 1) + kind * 3 + (who == 1 && day >= 7)) % 4;
}

static unsigned expected_points(unsigned who, unsigned week)
{
    unsigned points = 0;
    for (unsigned day = 7 * week; day < 7 * week + 7; day++) {
        for (unsigned kind = 0; kind < KINDS; kind++) {
            const unsigned own = slowness(who, day, kind);
            points += own > 0;
            for (unsigned rival = 0; own > 0 && rival < FRIENDS; rival++)
                points += slowness(rival, day, kind) > own;
        }
    }
    return points;
}

static void play_daily(struct client *client, const char *code, unsigned slow, bool in_the_room)
{
    ASK(client, text_of(in_the_room ? "join friends %s" : "play %s", code), "ok");
    if (in_the_room)
        ASK(client, "start", "ok start");
    if (strstr(code, "sprint") != NULL) {
        clear(client, 5 - slow);
        world_advance(world, LENGTH);
    } else {
        SOLVE(client, (uint64_t)HUMAN_PACE * slow, "ok move solved=1");
    }
    ASK(client, "leave", "ok leave");
}

/* Everybody plays the same games. Chance decides who goes first, where, and whether a day late. */
static void play_two_weeks(struct client *friends[FRIENDS])
{
    bool late[DAYS][FRIENDS][KINDS];
    for (unsigned day = 0; day <= DAYS; day++) {
        go_to(FIRST_MONDAY + day, 1 + (unsigned)(world_random(world) % 20));
        const unsigned first = (unsigned)(world_random(world) % FRIENDS);
        const unsigned stride = world_random(world) % 2 != 0 ? 1 : FRIENDS - 1;
        for (unsigned turn = 0; turn < FRIENDS * KINDS; turn++) {
            const unsigned who = (first + turn * stride) % FRIENDS, kind = turn / FRIENDS;
            if (day > 0 && late[day - 1][who][kind] && slowness(who, day - 1, kind) > 0)
                play_daily(friends[who], text_of("%s/daily/yesterday", kinds[kind]),
                           slowness(who, day - 1, kind), world_random(world) % 2 != 0);
            if (day == DAYS)
                continue;
            late[day][who][kind] = world_random(world) % 3 == 0;
            if (!late[day][who][kind] && slowness(who, day, kind) > 0)
                play_daily(friends[who], text_of("%s/daily", kinds[kind]), slowness(who, day, kind),
                           world_random(world) % 2 != 0);
        }
    }
    go_to(FIRST_MONDAY + DAYS + 1, 0);
}

static void check_week(struct client *client, unsigned week, const char *date, struct buffer *seen)
{
    unsigned best = 0;
    skip_lines(client);
    ASK(client, text_of("league %s", date), "ok league over=1 count=4");
    buffer_text(seen, client->lines.data + client->read);
    for (unsigned who = 0; who < FRIENDS; who++) {
        unsigned rank = 1;
        for (unsigned rival = 0; rival < FRIENDS; rival++)
            rank += expected_points(rival, week) > expected_points(who, week);
        best = rank == 1 ? who : best;
        ck_assert_uint_eq(count_lines(client, text_of("row name=%s rank=%u points=%u", names[who],
                                                      rank, expected_points(who, week))),
                          1);
    }
    ASK(client, "league champions", "ok league");
    HEARS(client,
          text_of("row title=week name=%s points=%u", names[best], expected_points(best, week)));
}

TEST(two_weeks_give_the_same_tables_in_any_order)
{
    struct buffer first = { 0 };
    for (uint64_t order = 1; order <= ORDERS; order++) {
        struct client *friends[FRIENDS];
        struct buffer seen = { 0 };
        world = world_new(order);
        world->settings.limits_idle_seconds = 0;
        for (unsigned i = 0; i < FRIENDS; i++)
            friends[(i + order) % FRIENDS] = member(names[(i + order) % FRIENDS], "friends", NULL);
        play_two_weeks(friends);
        ASK(friends[0], "join friends", "ok join club=1");
        check_week(friends[0], 0, "2026-03-11", &seen);
        check_week(friends[0], 1, "2026-03-22", &seen);
        char *const owner = strstr(seen.data, " owner=");
        ck_assert_ptr_nonnull(owner);
        for (char *at = owner; at != NULL; at = strstr(at + 1, " owner="))
            memset(at + strlen(" owner="), '-', 3);
        if (order == 1)
            buffer_text(&first, buffer_string(&seen));
        ck_assert_str_eq(buffer_string(&seen), buffer_string(&first));
        buffer_free(&seen);
        world_free(world);
    }
    buffer_free(&first);
}

CLUB_TEST(who_plays_first_earns_the_point_for_beating_a_later_friend)
{
    ann = member("ann", "friends", NULL);
    bob = member("bob", "friends", NULL);
    finish(ann, "hanoi/daily", 200);
    ck_assert_str_eq(table(ann, "league friends", "points"), "1:ann:1");
    go_to(1, 23);
    finish(bob, "hanoi/daily/yesterday", 300);
    ck_assert_str_eq(table(ann, "league friends", "points"), "1:ann:2 2:bob:1");
    ASK(ann, "league friends", "ok league week=2026-03-02 !over=");
    HEARS(ann, "row name=ann played=1 wed=2 !thu= you=1");
    ck_assert_str_eq(table(ann, "league friends played", "points"), "1:ann:2 2:bob:1");
}

CLUB_TEST(bots_programs_help_and_other_puzzles_earn_nothing_and_give_nothing)
{
    struct client *const cat = member("cat", "friends", NULL);
    bob = member("bob", "friends", NULL);
    ann = member("ann", "friends", NULL);
    ASK(ann, "join friends hanoi-1", "ok join");
    for (int i = 0; i < 3; i++)
        ASK(ann, "bot easy", "ok bot");
    race_alone(ann, HUMAN_PACE);
    ck_assert_str_eq(table(ann, "league", "points"), "");
    finish(bob, "hanoi/daily", 0);
    ASK(cat, "play hanoi/daily", "ok play");
    ASK(cat, "hint", "ok hint assisted=1");
    SOLVE(cat, SECOND, "ok move");
    finish(ann, "hanoi/daily", 200);
    finish(bob, "hanoi/daily", 100);
    ck_assert_str_eq(table(ann, "league", "points"), "1:ann:1");
    ck_assert_str_eq(table(ann, "league played", "apart"), "1:ann: :bob:1 :cat:1");
}

CLUB_TEST(a_guest_counts_by_name_once_and_only_in_the_room)
{
    ann = member("ann", "friends", NULL);
    finish(ann, "hanoi/daily", 200);
    for (int visit = 0; visit < 2; visit++) {
        struct client *const eve = machine("eve");
        ASK(eve, "join friends hanoi/daily", "ok join");
        race_alone(eve, visit == 0 ? 300 : 100);
        ASK(eve, "leave", "ok leave");
        finish(eve, "hanoi4/daily", 200);
        client_drop(eve);
    }
    ck_assert_str_eq(table(ann, "league friends", "points"), "1:ann:2 2:eve:1");
}

CLUB_TEST(a_guest_who_registers_brings_the_club_and_the_dailies_played_elsewhere)
{
    struct client *const eve = machine("eve");
    finish(eve, "hanoi4/daily", 200);
    ASK(eve, "join friends hanoi/daily", "ok join");
    race_alone(eve, 200);
    ck_assert_str_eq(table(eve, "league", "played"), "1:eve:1");
    ASK(eve, "register", "ok register");
    ck_assert_str_eq(table(eve, "league", "played"), "1:eve:2");
    ASK(eve, "clubs", "ok clubs count=1");
    HEARS(eve, "row room=friends members=1 owner=1");
}

CLUB_TEST(a_daily_counts_in_every_club_and_ties_share_a_rank)
{
    ann = member("ann", "friends", NULL);
    bob = member("bob", "friends", NULL);
    struct client *const cat = member("cat", "friends", NULL);
    ASK(ann, "join work hanoi-1", "ok join");
    race_alone(ann, SECOND);
    finish(bob, "hanoi/daily", 200);
    finish(ann, "hanoi/daily", 200);
    finish(cat, "hanoi/daily", 300);
    ck_assert_str_eq(table(ann, "league friends", "points"), "1:ann:2 1:bob:2 3:cat:1");
    ck_assert_str_eq(table(ann, "league work", "points"), "1:ann:1");
    ck_assert_str_eq(table(ann, "top hanoi/daily", "you"), "1:bob: 1:ann:1 3:cat:");
    ASK(bob, "league work", "err not_allowed reason=no_member");
    ASK(bob, "league friends 2026-13-45", "err usage reason=date");
    ASK(machine("eve"), "league", "err no_such_room");
}

/* Ann takes the first week from Bob, and it is over. Returns her run. */
static const char *play_a_week(void)
{
    ann = member("ann", "friends", NULL);
    bob = member("bob", "friends", NULL);
    finish(bob, "hanoi/daily", 300);
    static char run[LINE_SIZE];
    COPY_TEXT(run, finish(ann, "hanoi/daily", 200));
    go_to(FIRST_MONDAY, 23);
    ck_assert_str_eq(table(bob, "league friends champions", "points"), "");
    go_to(FIRST_MONDAY + 1, 0);
    ck_assert_str_eq(table(bob, "league friends champions", "points"), ":ann:2");
    return run;
}

CLUB_TEST(joining_and_leaving_change_no_week_that_is_over)
{
    struct client *const cat = account("cat", NULL);
    finish(cat, "hanoi/daily", 100);
    play_a_week();
    finish(ann, "hanoi/daily", 200);
    finish(cat, "hanoi/daily", 100);
    ASK(cat, "join friends hanoi-1", "ok join");
    race_alone(cat, SECOND);
    ck_assert_str_eq(table(cat, "league", "points"), "1:cat:2 2:ann:1");
    ASK(ann, "clubs leave FRIENDS", "ok clubs");
    ASK(ann, "clubs leave friends", "err not_allowed reason=no_member");
    ASK(ann, "clubs", "ok clubs count=0");
    ck_assert_str_eq(table(cat, "league", "points"), "1:cat:1");
    ck_assert_str_eq(table(cat, "league last", "points"), "1:ann:2 2:bob:1");
}

CLUB_TEST(a_person_is_asked_before_leaving_a_club)
{
    struct client *const cat = person("cat");
    ASK(cat, "register", "ok register");
    ASK(cat, "join friends hanoi-1", "ok join");
    race_alone(cat, SECOND);
    ASK(cat, "clubs leave friends", "err confirm reason=club");
    ASK(cat, "clubs leave friends", "ok clubs room=friends");
}

CLUB_TEST(a_strike_passes_the_week_on)
{
    strike(play_a_week());
    ck_assert_str_eq(table(bob, "league friends last", "points"), "1:bob:1");
    ck_assert_str_eq(table(bob, "league friends champions", "points"), ":bob:1");
}

CLUB_TEST(a_deleted_account_leaves_the_league_the_sheet_and_the_club_to_the_others)
{
    play_a_week();
    ASK(ann, "unregister ann", "ok unregister");
    ck_assert_str_eq(table(bob, "league friends last", "points"), "1:bob:1");
    ck_assert_str_eq(table(bob, "league friends champions", "points"), ":bob:1");
    ASK(bob, "join friends", "ok join !owner=");
    ASK(bob, "results csv", "ok results lines=2");
    ASK(bob, "room password sesame", "ok room password=1");
}

CLUB_TEST(dailies_played_elsewhere_keep_a_club_alive_and_silence_ends_it)
{
    ann = member("ann", "friends", NULL);
    go_to(25, 12);
    finish(ann, "hanoi/daily", 200);
    go_to(50, 12);
    ASK(ann, "clubs", "ok clubs count=1");
    go_to(56, 12);
    ASK(ann, "clubs", "ok clubs count=0");
    ASK(ann, "join friends", "ok join !club=");
}

CLUB_TEST(only_its_maker_locks_a_club_and_hosts_it_when_here)
{
    ann = account("ann", NULL);
    ASK(ann, "join friends", "ok join");
    ASK(ann, "leave", "ok leave");
    bob = member("bob", "friends", NULL);
    ASK(bob, "join friends password=mine", "ok join made=1 owner=ann locked=0 !password=");
    ASK(bob, "room password mine", "err not_allowed reason=owner");
    ASK(bob, "room unlisted", "err not_allowed reason=owner");
    ASK(bob, "clubs drop ann", "err not_allowed reason=owner");
    ASK(bob, "room puzzle hanoi-2", "ok room");
    ASK(ann, "watch friends", "ok watch");
    ASK(bob, "kick ann", "ok kick");
    ASK(ann, "join friends", "ok join");
    HEARS(bob, "ev room changed=host host=ann");
    ASK(ann, "clubs drop bob", "ok clubs name=bob");
    ASK(ann, "clubs drop bob", "err no_such_player");
    ASK(ann, "room password ours", "ok room password=1");
    ASK(bob, "clubs", "ok clubs count=0");
}

CLUB_TEST(an_owner_outlasts_a_restart_of_the_room)
{
    ann = member("ann", "friends", NULL);
    char resume[LINE_SIZE];
    COPY_TEXT(resume,
              text_of("resume %s", value_of(ASK(machine("eve"), "join friends", "ok"), "token")));
    world_restart(world, false, SECOND);
    struct client *const eve = machine(NULL);
    ASK(eve, resume, "ok resume");
    ASK(eve, "room password mine", "err not_allowed reason=owner");
}

CLUB_TEST(a_program_keeps_the_rows_of_club_and_a_person_gets_the_league)
{
    ann = machine("ann");
    ASK(ann, "join friends hanoi/daily", "ok join");
    race_alone(ann, 0);
    ASK(ann, "club", "ok club");
    HEARS(ann, "row kind=club_run rank=1 name=ann bot=1");
    HEARS(ann, "row kind=club_score rank=1 name=ann score=1");
    bob = person("bob");
    ASK(bob, "join friends", "ok join");
    ASK(bob, "club", "ok league count=0");
}
