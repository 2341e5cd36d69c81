/* What somebody finds who comes back: news, ghosts to catch up with, and a streak to mend. */
#include "tests/unit/club/friends.h"

static char key[LINE_SIZE];

/* Three guests race two dailies in the evening, and go. */
static void play_the_evening(void)
{
    struct client *const three[] = { machine("ann"), machine("bob"), machine("cat") };
    go_to(0, 18);
    for (size_t i = 0; i < COUNT(three); i++)
        ASK(three[i], "join friends hanoi/daily", "ok join");
    for (int race = 0; race < 2; race++) {
        for (size_t i = 0; i < COUNT(three); i++)
            ASK(three[i], "ready", "ok ready");
        for (size_t i = 0; i < COUNT(three); i++)
            SOLVE(three[i], 200, "ok move solved=1");
    }
    for (size_t i = 0; i < COUNT(three); i++)
        client_drop(three[i]);
    go_to(1, 8);
}

CLUB_TEST(a_fourth_is_offered_yesterdays_dailies_with_the_ghosts)
{
    play_the_evening();
    struct client *const dan = machine("dan");
    ASK(dan, "join friends", "ok join club=1 offers=2");
    HEARS(dan, "ev news about=offer name=ann others=1 own=2 puzzle=hanoi/daily/2026-03-04");
    HEARS(dan, "ev news about=table name=ann theirs=6 own=0");
    ASK(dan, "catchup", "ok ghost puzzle=hanoi/daily/2026-03-04 ghosts=3");
    SOLVE(dan, 100, "ok move solved=1");
    ck_assert_uint_eq(view_self(dan->player).offers, 1);
    ASK(dan, "catchup", "ok ghost puzzle=hanoi4/daily/2026-03-04 ghosts=3");
    SOLVE(dan, 500, "ok move solved=1");
    ASK(dan, "catchup", "err not_allowed reason=none");
    ck_assert_str_eq(table(dan, "league", "points"), "1:ann:7 2:dan:6 3:bob:5 4:cat:2");
    ASK(dan, "catchup hanoi/daily/yesterday", "ok ghost ghosts=3");
    go_to(2, 0);
    ASK(dan, "catchup hanoi/daily/2026-03-04", "err not_allowed reason=none");
}

CLUB_TEST(a_friends_ghost_is_found_on_whichever_daily_they_played)
{
    play_the_evening();
    struct client *const dan = machine("dan");
    ASK(dan, "join friends", "ok join");
    ASK(dan, "ghost bob", "ok ghost puzzle=hanoi/daily/2026-03-04 ghosts=1");
    SOLVE(dan, 100, "ok move solved=1");
    ASK(dan, "ghost bob", "ok ghost puzzle=hanoi4/daily/2026-03-04 ghosts=1");
    ASK(dan, "ghost zed", "err no_such_run");
    ck_assert_str_eq(table(dan, "league played", "you"),
                     "1:dan:1 2:ann: 3:bob: 4:cat: 1:ann: 2:bob: 3:cat:");
}

CLUB_TEST(a_daily_played_elsewhere_is_a_ghost_in_the_room)
{
    struct room_view room;
    ann = member("ann", "friends", NULL);
    finish(ann, "daily", 200);
    bob = machine("bob");
    ASK(bob, "join friends", "ok join ghosts=1");
    ck_assert(view_room(bob->player, &room) && room.ghosts == 1);
    ASK(bob, "start", "ok start");
    HEARS(bob, "ev go ghosts=1");
}

CLUB_TEST(a_guest_catches_up_on_the_sprint_for_the_club_though_it_takes_the_seat)
{
    ann = member("ann", "friends", NULL);
    sprint_to_the_end(ann, "sprint/daily", 1);
    go_to(1, 8);
    finish(ann, "hanoi/daily", 200);
    bob = machine("bob");
    ASK(bob, "join friends", "ok join offers=2");
    ASK(bob, "catchup", "ok ghost puzzle=sprint/daily/2026-03-04 ghosts=1");
    clear(bob, 2);
    world_advance(world, LENGTH);
    ASK(bob, "catchup", "ok ghost puzzle=hanoi/daily/2026-03-05");
    SOLVE(bob, 100, "ok move solved=1");
    ck_assert_str_eq(table(bob, "league", "points"), "1:bob:4 2:ann:2");
}

CLUB_TEST(news_tells_once_who_beat_you_and_who_took_the_week)
{
    ann = member("ann", "friends", key);
    bob = member("bob", "friends", NULL);
    finish(bob, "hanoi4/daily", 100);
    finish(ann, "hanoi4/daily", 200);
    finish(ann, "hanoi/daily", 200);
    finish(bob, "hanoi/daily", 100);
    finish(bob, "daily", 100);
    ann = come_back(ann, "ann", key);
    ck_assert_uint_eq(count_lines(ann, "ev news about=beaten"), 1);
    HEARS(ann, "ev news about=beaten name=bob puzzle=hanoi/daily/2026-03-04 room=friends");
    HEARS(ann, "ev news about=offer name=bob own=1");
    HEARS(ann, "ev clubs count=1 room=friends");
    const struct self_view self = view_self(ann->player);
    ck_assert(self.club_count == 1 && self.offers == 1 && self.news->count == 2);

    ann = come_back(ann, "ann", key);
    HEARS_NO(ann, "ev news about=beaten");
    ASK(ann, "news", "ok news count=2");
    ASK(ann, "catchup", "ok ghost puzzle=rings/daily/2026-03-04 ranked=1");
    go_to(6, 9);
    ann = come_back(ann, "ann", key);
    HEARS_NO(ann, "ev news about=offer");
    HEARS(ann, "ev news about=week name=bob day=2026-03-02 theirs=5");
    ann = come_back(ann, "ann", key);
    HEARS_NO(ann, "ev news");
}

CLUB_TEST(who_was_away_for_days_still_hears_who_beat_them)
{
    ann = member("ann", "friends", key);
    bob = member("bob", "friends", NULL);
    finish(ann, "hanoi/daily", 200);
    finish(bob, "hanoi/daily", 100);
    go_to(4, 12);
    HEARS(come_back(ann, "ann", key), "ev news about=beaten name=bob");
}

CLUB_TEST(a_missed_day_that_is_still_open_is_named_and_mends_the_streak)
{
    ann = account("ann", key);
    go_to(0, 17);
    finish(ann, "hanoi/daily", HUMAN_PACE);
    go_to(2, 2);
    client_drop(ann);
    ASK(ann = machine(NULL), text_of("login ann %s", key), "ok login streak=0 mend=2");
    finish(ann, "hanoi/daily", HUMAN_PACE);
    HEARS(ann, "ev ranked streak=1 mend=3");
    ASK(ann, "today", "ok today streak=1 mend=3");
    ASK(ann, "daily yesterday", "ok daily ranked=1");
    SOLVE(ann, HUMAN_PACE, "ok move");
    ASK(ann, "stats", "ok stats streak=3 !mend=");
    go_to(5, 2);
    ASK(ann, "today", "ok today streak=0 !mend=");
}

CLUB_TEST(a_program_that_asks_for_a_ghost_is_given_no_sprint)
{
    ann = member("ann", "friends", NULL);
    sprint_to_the_end(ann, "sprint/daily", 2);
    ASK(bob = machine("bob"), "join friends hanoi-3", "ok join");
    ASK(bob, "ghost ann", "err no_such_run");
    ASK(bob, "catchup", "ok ghost seconds=");
}

CLUB_TEST(a_guest_who_is_kicked_or_locked_out_keeps_no_way_into_the_club)
{
    struct client *const eve = machine("eve");
    struct client *const fay = machine("fay");
    ann = member("ann", "friends", NULL);
    finish(ann, "daily", SECOND);
    ASK(ann, "join friends", "ok join");
    ASK(eve, "join friends", "ok join");
    ASK(fay, "join friends", "ok join");
    ASK(fay, "leave", "ok leave");
    ASK(ann, "kick eve", "ok kick");
    ASK(eve, "catchup friends", "err not_allowed reason=no_member");
    ASK(fay, "league friends", "ok league");
    ASK(ann, "room password sesame", "ok room");
    ASK(fay, "league friends", "err not_allowed reason=no_member");
}

CLUB_TEST(a_club_is_an_accounts_own_as_soon_as_it_has_made_it_or_raced_there)
{
    ASK(ann = account("ann", NULL), "join friends", "ok join");
    ASK(ann, "leave", "ok leave");
    ASK(ann, "league", "ok league room=friends");
    ASK(member("bob", "friends", NULL), "league", "ok league room=friends");
}

CLUB_TEST(the_news_has_who_beat_you_on_the_day_before_your_last)
{
    ann = member("ann", "friends", key);
    bob = member("bob", "friends", NULL);
    finish(ann, "daily", 2 * SECOND);
    go_to(1, 9);
    finish(ann, "daily", 2 * SECOND);
    client_drop(ann);
    go_to(1, 20);
    finish(bob, "rings/daily/2026-03-04", SECOND);
    go_to(2, 9);
    HEARS(ann = returning("ann", key), "ev news about=beaten name=bob");
    go_to(5, 9);
    ASK(ann, "news", "ok news");
    HEARS(ann, "row about=beaten name=bob");
}
