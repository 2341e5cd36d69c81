/* A database from an earlier release opens whole: its secrets, names, runs and rooms all work. */
#include "daemon/core/account/sanctions.h"
#include "daemon/store/store.h"
#include "tests/unit/account/visitors.h"

#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define DUMPED_MS INT64_C(1798197700000)

static char path[256];

static void load_dump(const char *name)
{
    static char sql[1 << 16];
    FILE *const dump = fopen(name, "rb");
    ck_assert_ptr_nonnull(dump);
    ck_assert_uint_lt(fread(sql, 1, sizeof sql, dump), sizeof sql);
    fclose(dump);
    sqlite3 *db = NULL;
    ck_assert_int_eq(sqlite3_open(path, &db), SQLITE_OK);
    ck_assert_int_eq(sqlite3_exec(db, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(db);
}

static void start_on_version_1(void)
{
    const char *const parent = getenv("TMPDIR");
    snprintf(path, sizeof path, "%s/rr-release-XXXXXX", parent != NULL ? parent : "/tmp");
    ck_assert_int_eq(close(mkstemp(path)), 0);
    const char *const source = getenv("srcdir");
    load_dump(text_of("%s/tests/unit/store/version-1.sql", source != NULL ? source : "."));

    char cause[STORE_CAUSE_SIZE];
    harness_start();
    store_close(world->store);
    world->store = store_open(path, cause);
    ck_assert_msg(world->store != NULL, "%s", cause);
    world->wall_ms = DUMPED_MS;
    world_restart(world, true, 0);
}

static void stop(void)
{
    harness_stop();
    unlink(path);
}

TEST_WITH(start_on_version_1, stop, version_1_keeps_a_players_key_progress_and_race)
{
    struct client *const ann = machine(NULL);
    ASK(ann, "login ann v2k7-tpgg-xdds-8yqg", "ok login name=Ann stars=6 unfinished=1 streak=1");
    ASK(ann, "board", "ok board puzzle=hanoi-3 moves=0");
    ck_assert_str_eq(column(ann, "who", "moves"), "0 2");
    ck_assert_ptr_nonnull(strstr(column(ann, "club", "score"), "2 1"));
    ASK(ann, "leave", "ok leave");
    ASK(ann, "stats", "ok stats runs=5 perfect=5 races=1 wins=1 dailies=1");
    ASK(ann, "continue", "ok continue puzzle=rings/level/3 moves=1");
    ASK(ann, "play hanoi/daily", "ok play ranked=1 moves=1");
    ck_assert_str_eq(column(ann, "top hanoi4/daily", "run"), "764216705562");
    ck_assert_str_eq(column(ann, "top hanoi/easy/x", "ms"), "2756");
    ck_assert_str_eq(column(ann, "top campaign", "stars"), "6");
}

TEST_WITH(start_on_version_1, stop, version_1_runs_still_solve_their_puzzles)
{
    static const char *const runs[] = {
        "523455062110", "511038393855", "764216705562", "263602432054",
        "682277202403", "607799723164", "609641218019", "391915991937",
    };
    struct client *const viewer = machine(NULL);
    for (size_t i = 0; i < COUNT(runs); i++)
        ASK(viewer, text_of("review %s", runs[i]), "ok review left=0 mistakes=0");
    ck_assert_str_eq(column(viewer, "top hanoi-3", "name"), "Ann");
    ck_assert_str_eq(column(viewer, "top hanoi-2 apart", "name"), "Боб");
}

TEST_WITH(start_on_version_1, stop, version_1_keeps_passwords_invitations_and_sanctions)
{
    world->settings.server_invite_only = true;
    struct client *const bob = machine(NULL);
    struct client *const friend = machine(NULL);
    ASK(bob, "login боб correct horse", "ok login name=Боб");
    ck_assert(bob->player->style.lang == LANG_RU && bob->player->who.muted);
    ASK(friend, "pass pmzw-7z8r-9r74-zykt", "ok pass");
    ck_assert(sanctions_bar(visitor_from("192.0.2.1")->player));
}

TEST_WITH(start_on_version_1, stop, version_1_clubs_get_their_members_league_and_champions)
{
    world->settings.limits_idle_seconds = 0;
    struct client *const ann = machine(NULL);
    ASK(ann, "login ann v2k7-tpgg-xdds-8yqg", "ok login");
    HEARS(ann, "ev clubs count=1 room=friends");
    ASK(ann, "league friends", "ok league week=2026-12-21 count=1 !owner=");
    HEARS(ann, "row rank=1 name=Ann points=1 played=1 fri=1");
    ASK(ann, "stats", "ok stats rating=1500 deviation=350");
    world_advance(world, 4 * (uint64_t)DAY);
    ASK(ann, "league friends champions", "ok league count=1");
    HEARS(ann, "row title=week day=2026-12-21 name=Ann");
}
