#include "tests/unit/core/harness.h"

#include <string.h>

enum { SECOND = 1000, DAY = 86400 * SECOND };

CORE_TEST(play_reports_the_minimum_by_search_and_by_formula)
{
    struct client *const ann = machine(NULL);
    ASK(ann, "play rings-9",
        "ok play puzzle=rings-9 goal=000000000 minimum=341 exact=1 search=341 formula=341");
    ASK(ann, "play Hanoi 5", "ok play puzzle=hanoi-5 start=AAAAA goal=any search=31 formula=31");
    ASK(ann, "play hanoi4-6", "ok play minimum=17 exact=1 search=17 formula=17");
    ASK(ann, "play hanoi-64", "ok play minimum=18446744073709551615 !search=");
    ASK(ann, "play hanoi5-20", "ok play minimum=111 exact=0");
    ASK(ann, "play rings-65", "err bad_puzzle");
    ASK(ann, "play", "err bad_puzzle");
    ASK(ann, "play rings/daily/2026-03-05", "err not_yet");
    ASK(ann, "board", "ok board puzzle=hanoi5-20");
}

CORE_TEST(a_line_stops_at_an_illegal_move_and_applies_none_with_junk)
{
    struct client *const ann = machine(NULL);
    ASK(ann, "1", "err not_playing");
    ASK(ann, "move AC", "err not_playing");
    ASK(ann, "play rings-4", "ok play");
    ASK(ann, "2 1 x", "err bad_move applied=0");
    ASK(ann, "move banana", "err bad_move applied=0");
    ASK(ann, "move", "err bad_move");
    ASK(ann, "2 1 3 1", "err illegal_move applied=2 move=3 !penalty=");
    ck_assert(!core_busy(ann->player));
    ASK(ann, "board", "ok board moves=2 position=0011");
    ASK(ann, "why", "ok why move=3");
    ASK(ann, "jion x", "err unknown_command suggestion=join");
    ASK(ann, "undo now", "err usage");
}

CORE_TEST(undo_and_restart_are_free_alone)
{
    struct client *const ann = machine(NULL);
    ASK(ann, "play hanoi-3", "ok play");
    ASK(ann, "AB AC", "ok move");
    ASK(ann, "U", "ok undo moves=1 position=BAA");
    world_advance(world, SECOND);
    ASK(ann, " /Restart ", "ok restart moves=0 left=7");
    ASK(ann, "hint", "ok hint move=AC !assisted=");
    SOLVE(ann, 10, "ok move solved=1 stars=3 moves=7 ms=70");
    ASK(ann, "CA", "err not_playing reason=solved");
    ASK(ann, "restart", "ok restart moves=0");
}

CORE_TEST(a_line_that_reads_as_a_move_is_a_move)
{
    struct client *const ann = machine(NULL);
    ASK(ann, "play hanoi4-2", "ok play");
    ASK(ann, "a d", "ok move position=DA");
    ASK(ann, "d a", "ok move position=AA");
    ASK(ann, "Step 3: move disk 1 from rod A to rod B.", "ok move position=BA");
    ASK(ann, "Total moves: 7", "ok move applied=0 skipped=1");
    ASK(ann, "d", "ok demo start=BA");
}

CORE_TEST(a_run_has_a_limit_on_its_moves)
{
    struct client *const ann = machine(NULL);
    world->settings.limits_moves = 3;
    ASK(ann, "play rings-5", "ok play");
    ASK(ann, "1 1 1 1", "err limit setting=limits.moves applied=3");
}

CORE_TEST(searches_are_bounded_and_a_table_in_play_is_kept)
{
    struct client *const ann = machine(NULL);
    struct client *const bob = machine(NULL);
    world->settings.limits_queued_searches = 1;
    world->stalled[QUEUE_SEARCH] = true;
    ck_assert_str_eq(ask(ann, "play hanoi5-7"), "");
    ASK(bob, "play hanoi6-6", "err limit setting=limits.queued_searches");
    ASK(bob, "play rings-15", "ok play formula=21845 !search=");
    world->stalled[QUEUE_SEARCH] = false;
    world_settle(world);
    HEARS(ann, "ok play minimum=19 exact=1");
    world->settings.limits_search_megabytes = 1;
    ASK(bob, "play hanoi4-10", "err limit setting=limits.search_megabytes");
    SOLVE(ann, 0, "ok move moves=19");
}

CORE_TEST(clearing_a_level_opens_the_next_and_the_best_result_stays)
{
    struct client *const ann = machine(NULL);
    ASK(ann, "play rings/level/2", "err locked open=1");
    ASK(ann, "next", "ok next puzzle=rings/level/1 minimum=1");
    SOLVE(ann, 0, "ok move stars=3 total=3 of=192 opened=2 first_star=1");
    ASK(ann, "next", "ok next level=2");
    ASK(ann, "2 2 2 2", "ok move");
    SOLVE(ann, 0, "ok move stars=1 total=4 !first_star=");
    ASK(ann, "restart", "ok restart");
    SOLVE(ann, 0, "ok move stars=3 total=6 !opened=");
    ASK(ann, "restart", "ok restart");
    ASK(ann, "2 2", "ok move");
    SOLVE(ann, 0, "ok move stars=2 best=3 total=6");
    ASK(ann, "campaign", "ok campaign stars=6 of=192 next=3");
    HEARS(ann, "row level=3 stars=0 open=1");
    HEARS(ann, "row level=4 open=0");
    ASK(ann, "next hanoi", "ok next puzzle=hanoi/level/1");
    ASK(ann, "campaign hanoi", "ok campaign of=30");
}

CORE_TEST(continue_picks_up_a_level_the_next_day)
{
    char key[LINE_SIZE];
    struct client *ann = account("ann", key);
    ASK(ann, "next hanoi", "ok next");
    SOLVE(ann, 0, "ok move");
    ASK(ann, "continue", "ok continue puzzle=hanoi/level/2 !resumed=");
    ASK(ann, "AB", "ok move");
    ASK(ann, "AC", "ok move");
    world_advance(world, SECOND);
    world_restart(world, true, DAY);
    ann = machine(NULL);
    ASK(ann, text_of("login ann %s", key), "ok login");
    ASK(ann, "continue", "ok continue puzzle=hanoi/level/2 resumed=1 moves=2 position=BC");
    ASK(ann, "BC", "ok move solved=1 stars=3");
}

CORE_TEST(random_always_gives_the_code_to_share)
{
    struct client *const ann = machine(NULL);
    char first[LINE_SIZE];
    COPY_TEXT(first, value_of(ASK(ann, "random hard hanoi", "ok random band=hard"), "puzzle"));
    ck_assert_ptr_eq(strstr(first, "hanoi/hard/"), first);
    ck_assert_str_ne(value_of(ASK(ann, "next", "ok next band=hard"), "puzzle"), first);
    ASK(ann, "random chess", "err bad_puzzle");
    ASK(ann, "daily", "ok daily puzzle=rings/daily/2026-03-04");
    ASK(ann, "next", "ok next puzzle=hanoi/daily/2026-03-04");
    ASK(ann, "daily hanoi4 yesterday", "ok daily puzzle=hanoi4/daily/2026-03-03");
}

CORE_TEST(a_guest_with_stars_is_offered_register_before_quitting)
{
    struct client *const ann = world_connect(world);
    ASK(ann, "next", "ok next");
    SOLVE(ann, 0, "ok move");
    ASK(ann, "quit", "err confirm reason=unsaved stars=3");
    ASK(ann, "q", "ok quit");
    ck_assert(ann->hung_up);
}

CORE_TEST(nobody_can_pass_for_another)
{
    struct client *const bob = machine(NULL);
    machine("Ann");
    ASK(bob, "name ann", "err name_taken");
    ASK(bob, "name Аnn", "err name_taken");
    ASK(bob, "name a", "err bad_name");
    ASK(bob, "name two words", "err bad_name");
    ASK(bob, "nick Катя", "ok name name=Катя");
}

CORE_TEST(an_idle_player_is_dropped_but_not_a_watcher)
{
    struct client *const ann = machine(NULL);
    struct client *const eve = machine(NULL);
    world->settings.limits_idle_seconds = 4000;
    ASK(ann, "join attic", "ok join");
    ASK(eve, "watch attic", "ok watch");
    world_advance(world, 4000 * SECOND - 1);
    ck_assert(!ann->hung_up);
    world_advance(world, 1);
    HEARS(ann, "ev bye reason=idle setting=limits.idle_seconds");
    ck_assert(ann->hung_up && !eve->hung_up);
}

CORE_TEST(chat_and_rooms_have_limits_that_name_themselves)
{
    struct client *const ann = machine(NULL);
    world->settings.limits_commands_per_second = 1000;
    world->settings.limits_chat_per_second = 1;
    world->settings.limits_rooms = 1;
    ASK(ann, "say hi", "err no_such_room");
    ASK(ann, "join attic", "ok join");
    ASK(machine(NULL), "join cellar", "err limit setting=limits.rooms");
    ASK(ann, text_of("say %01001d", 0), "err limit setting=limits.chat_bytes");
    for (unsigned i = 0; i < 10; i++)
        ASK(ann, "say hi", "ok say");
    ASK(ann, "say hi", "err limit setting=limits.chat_per_second");
    world_advance(world, SECOND);
    ASK(ann, "say hi", "ok say");
}

CORE_TEST(a_private_server_tells_a_visitor_nothing)
{
    COPY_TEXT(world->settings.server_password, "open sesame");
    struct client *const eve = world_connect(world);
    HEARS(eve, "ev welcome private=1 !online=");
    ASK(eve, "who", "err needs_pass");
    ASK(eve, "1", "err needs_pass");
    ASK(eve, "help", "ok help");
    ASK(eve, "pass open sesame", "ok pass");
    ASK(eve, "who", "ok who count=1");
}

CORE_TEST(help_covers_every_topic_and_command)
{
    struct client *const ann = machine(NULL);
    char topics[32][LINE_SIZE];
    size_t count = 0;
    ASK(ann, "?", "ok help");
    for (const char *row; count < COUNT(topics) && (row = next_line(ann, "row topic=")) != NULL;)
        copy_text(topics[count++], sizeof topics[0], value_of(row, "topic"));
    for (size_t i = 0; i < count; i++)
        ASK(ann, text_of("help %s", topics[i]), "ok help");
#define COMMAND(name, aliases, usage, least, flags, topic, help) \
    ck_assert_uint_eq(count_lines(ann, "row command=" #name), strstr(#flags, "UNLISTED") == NULL);
#include "protocol/wire/tables/all.def"
    ASK(ann, "help undo", "ok help command=undo");
    ASK(ann, "help xyzzy", "err no_such_topic");
}

CORE_TEST(only_the_words_change_with_the_language)
{
    struct client *const ann = machine(NULL);
    ASK(ann, "lang ru", "ok lang lang=ru");
    ck_assert_ptr_nonnull(strstr(ASK(ann, "undo", "err not_playing"), "\xd0"));
    ASK(ann, "lang fr", "err usage");
    ASK(ann, "style ascii mono", "ok style ascii=1 mono=1 brief=0");
    ASK(ann, "brief", "ok brief brief=1");
    ASK(ann, "screen", "err not_allowed");
    ASK(ann, "proto 2", "err bad_version");
}

CORE_TEST(a_code_typed_alone_is_answered_with_the_command_that_plays_it)
{
    struct client *const player = machine(NULL);
    ASK(player, "hanoi 5", "err unknown_command word=hanoi-5");
    ASK(player, "rings/hard/42", "err unknown_command word=rings/hard/42");
    ASK(player, "hanoi is fun", "err unknown_command word=hanoi");
}
