/* Ratings: the arithmetic, who is rated, the lists, and what a strike undoes. */
#include "daemon/core/records/rating.h"
#include "tests/unit/club/friends.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_RACERS = 32, VECTOR_ROWS = 66 };

static void check_case(struct rated *racers, double (*wanted)[2], size_t count)
{
    rating_update(racers, count);
    for (size_t i = 0; i < count; i++) {
        ck_assert_double_eq_tol(racers[i].rating + racers[i].change, wanted[i][0], 0.01);
        ck_assert_double_eq_tol(racers[i].new_deviation, wanted[i][1], 0.01);
    }
}

/* ratings.tsv was computed with the npm package glicko2, with its volatility near zero. */
TEST(ratings_match_the_vectors)
{
    const char *const source = getenv("srcdir");
    FILE *const file =
        fopen(text_of("%s/tests/unit/club/ratings.tsv", source != NULL ? source : "."), "r");
    struct rated racers[MOST_RACERS];
    double wanted[MOST_RACERS][2];
    char line[LINE_SIZE];
    size_t count = 0, rows = 0;
    ck_assert(file != NULL && fgets(line, sizeof line, file) != NULL);
    for (; fgets(line, sizeof line, file) != NULL; rows++, count++) {
        double cells[7];
        const char *cell = line;
        for (size_t i = 0; i < COUNT(cells); i++)
            cells[i] = strtod(cell = strchr(cell, '\t') + 1, NULL);
        if (cells[0] == 1 && count > 0) {
            check_case(racers, wanted, count);
            count = 0;
        }
        racers[count] = (struct rated){ .rating = cells[1],
                                        .deviation = rating_after_idling(cells[2], cells[3]),
                                        .place = (unsigned)cells[4] };
        memcpy(wanted[count], &cells[5], sizeof wanted[count]);
    }
    check_case(racers, wanted, count);
    ck_assert_uint_eq(rows, VECTOR_ROWS);
    (void)fclose(file);
}

/* All are seated in one room. The first clears most, and so on down. */
static void race(struct client *const *racers, unsigned count)
{
    for (unsigned i = 0; i < count; i++)
        ASK(racers[i], "ready", "ok ready");
    for (unsigned i = 0; i < count; i++)
        clear(racers[i], count - i);
    world_advance(world, LENGTH);
}

CLUB_TEST(a_duel_is_rated_and_told_before_its_end)
{
    struct client *const eve = machine("eve");
    sprint_together("sprint");
    HEARS(bob, "ev go rated=1 !unrated=");
    ASK(eve, "watch attic", "ok watch rated=1 hidden=1");
    ASK(eve, "follow ann", "err not_allowed reason=rated");
    ASK(ann, "end", "err not_allowed reason=rated");
    ASK(ann, "kick bob", "err not_allowed reason=rated");
    clear(ann, 2);
    clear(bob, 1);
    ASK(bob, "leave", "ok leave");
    world_advance(world, LENGTH);
    HEARS_NO(eve, "ev move");
    HEARS(eve, "ev result name=ann rating=1662 change=162");
    HEARS(eve, "ev rating name=ann rating=1662 deviation=290 change=162 unsure=1");
    HEARS(eve, "ev rating name=bob rating=1338 deviation=290 change=-162");
    HEARS(eve, "ev end");
    ASK(eve, "stats bob", "ok stats rating=1338 deviation=290 rated=1");
    ASK(eve, "stats", "ok stats !rating=");
    ASK(eve, "rating ann", "ok rating rating=1662 lacks=3");
    HEARS(eve, "row day=2026-03-04 rating=1662 change=162");
    ASK(ann, "versus bob", "ok versus won=1 lost=0 rating=1662 theirs=1338");
    ASK(bob, "versus ann", "ok versus won=0 lost=1");
    go_to(100, 12);
    ASK(eve, "stats bob", "ok stats rating=1338 deviation=296");
}

CLUB_TEST(a_race_says_beforehand_why_it_is_not_rated)
{
    struct client *const program = account("hal", NULL);
    ann = account("ann", NULL);
    ASK(program, "robot", "ok robot");
    ASK(ann, "join attic sprint", "ok join unrated=accounts");
    ASK(program, "join attic", "ok join unrated=accounts");
    ASK(machine("eve"), "join attic", "ok join unrated=accounts");
    ASK(bob = account("bob", NULL), "join attic", "ok join rated=1");
    ASK(ann, "room puzzle sprint/hanoi/known", "ok room unrated=seed");
    ASK(ann, "room puzzle sprint/daily", "ok room unrated=seed");
    ASK(ann, "room puzzle sprint", "ok room rated=1");
    ASK(bob, "room unrated", "err not_host");
    ASK(ann, "room unrated", "ok room unrated=off");
    ASK(bob, "ready", "ok ready");
    ASK(ann, "room rated", "ok room rated=1 ready=0");
    ASK(ann, "start", "ok start");
    HEARS(ann, "ev go unrated=accounts !rated=");
    clear(ann, 1);
    world_advance(world, LENGTH);
    HEARS_NO(ann, "ev rating");
}

CLUB_TEST(who_is_too_fast_can_lose_but_not_gain_and_nobody_loses_to_them)
{
    sprint_together("sprint");
    ASK(ann, best_moves(ann, SIZE_MAX), "ok move cleared=1");
    clear(bob, 1);
    world_advance(world, LENGTH);
    HEARS(bob, "ev rating name=ann change=0");
    HEARS(bob, "ev rating name=bob change=0");
    ASK(ann, "ready", "ok ready");
    ASK(bob, "ready", "ok ready");
    ASK(ann, best_moves(ann, SIZE_MAX), "ok move cleared=1");
    clear(bob, 2);
    world_advance(world, LENGTH);
    ck_assert_int_eq(value_of(HEARS(bob, "ev rating name=ann"), "change")[0], '-');
    ck_assert_uint_gt(number_of(HEARS(bob, "ev rating name=bob"), "change"), 0);
}

CLUB_TEST(a_stop_keeps_a_rated_race_and_a_crash_voids_it)
{
    sprint_together("sprint");
    clear(ann, 1);
    ASK(ann, "leave", "ok leave");
    world_restart(world, false, SECOND);
    world_advance(world, LENGTH);
    ASK(machine("eve"), "stats ann", "ok stats rating=1662 rated=1");
    ASK(ann = account("cat", NULL), "join den sprint", "ok join");
    ASK(bob = account("dan", NULL), "join den", "ok join");
    ASK(ann, "ready", "ok ready");
    ASK(bob, "ready", "ok ready");
    clear(ann, 1);
    world_restart(world, true, SECOND);
    ASK(machine("eve"), "stats cat", "ok stats rating=1500 rated=0");
}

CLUB_TEST(ratings_and_runs_that_the_disk_refused_are_stored_later_once)
{
    sprint_together("sprint");
    clear(ann, 1);
    world->disk_full = true;
    world_advance(world, LENGTH + 10 * SECOND);
    HEARS_NO(ann, "ev rating");
    HEARS(ann, "ev score saved=0");
    HEARS(ann, "ev end");
    ASK(ann, "stats", "ok stats runs=0 rated=0");
    world->disk_full = false;
    world_advance(world, 10 * SECOND);
    ASK(ann, "stats", "ok stats runs=1 rated=1 rating=1662");
}

CLUB_TEST(a_strike_gives_back_what_was_lost_to_the_run)
{
    char run[LINE_SIZE];
    sprint_together("sprint");
    clear(ann, 2);
    clear(bob, 1);
    world_advance(world, LENGTH);
    COPY_TEXT(run, HEARS(ann, "ev score"));
    race((struct client *[]){ bob, ann }, 2);
    const uint64_t before = number_of(ASK(bob, "rating", "ok rating"), "rating");
    strike(run);
    ASK(bob, "rating", text_of("ok rating rating=%u", (unsigned)before + 162));
    ck_assert_str_eq(column(bob, "rating", "rating"), text_of("1500 %u", (unsigned)before + 162));
    ASK(ann, "rating", text_of("ok rating rating=%u", 3000 - (unsigned)before - 162));
    ASK(bob, "versus ann", "ok versus won=1 lost=0");
    ASK(ann, "unregister ann", "ok unregister");
    ck_assert_str_eq(table(bob, "top rating", "rated"), "1:bob:2");
    ASK(bob, "versus ann", "err no_such_player");
}

CLUB_TEST(the_list_takes_those_who_have_met_three_seasoned_accounts_lately)
{
    struct client *const four[] = { account("ann", NULL), account("bob", NULL),
                                    account("cat", NULL), account("dan", NULL) };
    struct client *const eve = account("eve", NULL);
    struct client *const fay = account("fay", NULL);
    ASK(eve, "join den sprint", "ok join");
    ASK(fay, "join den", "ok join");
    for (int i = 0; i < 8; i++)
        race((struct client *[]){ eve, fay }, 2);
    ASK(eve, "top rating", "ok top provisional=1 count=2 rank=1");
    HEARS(eve, "row rank=1 name=eve provisional=1 rating= deviation=");
    for (size_t i = 0; i < COUNT(four); i++)
        ASK(four[i], "join attic sprint", "ok join");
    ASK(fay, "join attic", "ok join");
    race((struct client *[]){ four[0], four[1], four[2], four[3], fay }, 5);
    ASK(fay, "leave", "ok leave");
    for (int i = 0; i < 3; i++)
        race(four, 4);
    ASK(eve, "top rating", "ok top provisional=1 count=6");
    race(four, 4);
    ASK(eve, "top rating", "ok top !provisional= !rank= count=5 lacks=2");
    ck_assert_str_eq(column(eve, "top rating", "name"), "ann bob cat dan fay");
    ASK(four[2], "top rating page=2", "ok top count=5 rank=3");
    ASK(fay, "top rating", "ok top count=5 rank=5");
    ck_assert_str_eq(table(eve, "top rating club", "provisional"), "1:eve:1 2:fay:");
    go_to(29, 12);
    race(four, 4);
    go_to(31, 12);
    ASK(fay, "top rating", "ok top count=4 idle=1 !lacks=");
}

CLUB_TEST(a_person_gets_the_history_as_a_graph)
{
    char key[LINE_SIZE];
    ASK(ann = account("ann", key), "join attic sprint", "ok join");
    ASK(bob = account("bob", NULL), "join attic", "ok join");
    race((struct client *[]){ ann, bob }, 2);
    race((struct client *[]){ bob, ann }, 2);
    struct client *const eve = person("eve");
    skip_lines(eve);
    ASK(eve, "rating ann", "ok rating rated=2");
    ck_assert_uint_eq(count_lines(eve, "row pre=1"), 7);
    HEARS(eve, "row line=1662_|____*");
    HEARS(eve, "row line=_____|_*__:");
    HEARS(eve, "row line=1433_|_:__:__*");
}
