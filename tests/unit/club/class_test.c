/* A class: the teacher's view, the seats, and the sheet of results. */
#include "tests/unit/club/friends.h"

#include <string.h>

static struct client *teacher;

static void open_class(const char *code)
{
    teacher = machine("teacher");
    ASK(teacher, text_of("join class %s", code), "ok join");
    ASK(teacher, "room manual", "ok room");
    ASK(teacher, "room out", "ok room");
}

static struct client *pupil(const char *name, bool ready)
{
    struct client *const client = machine(name);
    ASK(client, "join class", "ok join");
    if (ready)
        ASK(client, "ready", "ok ready");
    return client;
}

/* The file's line `n`, from 0, after so many of its cells. */
static const char *csv_line(const char *command, unsigned n, unsigned skipped)
{
    const char *line = NULL;
    skip_lines(teacher);
    ASK(teacher, command, "ok results lines=");
    for (unsigned i = 0; i <= n; i++)
        line = HEARS(teacher, "row") + strlen("row :");
    for (; skipped > 0; skipped--)
        line += strcspn(line, ",;") + 1;
    return line;
}

CLUB_TEST(a_teacher_takes_no_seat_and_no_lane_and_is_never_unready)
{
    struct lane_view lanes[MAX_LANES];
    struct room_view room;
    open_class("hanoi-3");
    for (unsigned i = 0; i < ROOM_SEATS; i++)
        ann = pupil(text_of("pupil%u", i), true);
    ASK(machine("late"), "join class", "err room_full limit=32");
    ck_assert(view_room(ann->player, &room) && room.players == 32 && room.ready == 32);
    ck_assert_uint_eq(view_lanes(ann->player, lanes), 32);
    ASK(teacher, "start", "ok start");
    ck_assert_uint_eq(view_lanes(teacher->player, lanes), 32);
}

CLUB_TEST(a_room_for_sprints_has_more_seats_and_people_get_the_top_of_its_results)
{
    open_class("sprint");
    for (unsigned i = 0; i < 50; i++)
        pupil(text_of("pupil%u", i), true);
    ann = person("ann");
    ASK(ann, "join class", "ok join");
    ASK(ann, "ready", "ok ready");
    ASK(teacher, "room puzzle hanoi-3", "err not_allowed reason=crowd");
    ASK(teacher, "start", "ok start");
    world_advance(world, LENGTH);
    ck_assert_uint_eq(count_lines(teacher, "ev result"), 51);
    ck_assert_uint_eq(count_lines(ann, "ev result"), 11);
    HEARS(ann, "ev result name=ann");
}

CLUB_TEST(the_view_puts_the_unmoved_and_the_stuck_first_and_pages_through_all)
{
    open_class("hanoi-3");
    struct client *const done = pupil("done", true);
    struct client *const busy = pupil("busy", true);
    struct client *const circling = pupil("circling", true);
    pupil("asleep", true);
    ASK(teacher, "start", "ok start");
    ASK(circling, "AC", "ok move");
    ASK(busy, "AC", "ok move");
    SOLVE(done, SECOND, "ok move");
    world_advance(world, 23 * SECOND);
    ASK(circling, "CA AC", "ok move");
    ASK(busy, "AB", "ok move");
    ck_assert_str_eq(column(teacher, "class", "name"), "asleep circling busy done");
    ASK(teacher, "class", "ok class count=4 idle=1 stuck=1 finished=1 !more=");
    HEARS(teacher, "row name=circling stuck=1 still=30");
    for (unsigned i = 0; i < 15; i++)
        pupil(text_of("late%u", i), false);
    ann = person("ann");
    ASK(ann, "watch class", "ok watch");
    ASK(ann, "class", "ok class more=1");
    ck_assert_str_eq(column(ann, "class page=2", "name"), "late13 late14 done");
}

CLUB_TEST(results_list_everybody_and_the_file_keeps_names_as_text)
{
    open_class("hanoi-2");
    struct client *const anya = pupil("Аня", true);
    struct client *const sum = pupil("-1-1", true);
    struct client *const leaver = pupil("may7", true);
    struct client *const unready = pupil("007", false);
    ASK(teacher, "results", "ok results !race=");
    ASK(teacher, "bot easy", "ok bot");
    ASK(teacher, "start", "ok start");
    ASK(unready, "leave", "ok leave");
    ASK(sum, "AB", "ok move");
    SOLVE(anya, 415, "ok move");
    ASK(leaver, "leave", "ok leave");
    ck_assert_str_eq(column(teacher, "results", "state"), "racing racing racing out");
    ASK(teacher, "end", "ok end");
    HEARS(sum, "ev result name=-1-1 state=timeout stopped=1");
    HEARS(sum, "ev end stopped=1");
    ck_assert_str_eq(column(teacher, "results", "state"), "finished stopped gaveup out");
    ck_assert_str_eq(csv_line("results csv", 0, 0),
                     "\xef\xbb\xbfnumber,race,utc,puzzle,name,state,place,moves,minimum,left,tally,"
                     "seconds,apart");
    ck_assert_str_eq(csv_line("results csv", 1, 2),
                     "2026-03-04 12:00,hanoi-2,Аня,finished,1,3,3,0,,1.245,");
    ck_assert_str_eq(csv_line("results csv", 2, 4), "'-1-1,stopped,,1,3,2,,1.245,");
    ck_assert_str_eq(csv_line("results csv", 3, 4), "'may7,gaveup,,0,3,3,,1.245,");
    ck_assert_str_eq(csv_line("results csv", 4, 4), "'007,out,,,3,,,,");
    ck_assert_str_eq(csv_line("results csv semicolons", 1, 4), "Аня;finished;1;3;3;0;;1,245;");
}

CLUB_TEST(the_sheet_outlasts_the_room_hides_a_running_seed_and_shows_a_strike)
{
    char run[LINE_SIZE];
    open_class("sprint");
    ann = pupil("maya", true);
    pupil("true", false);
    ASK(teacher, "start", "ok start");
    ck_assert_str_eq(csv_line("results csv", 2, 3), "sprint/hanoi,'true,out,,,,,,,");
    clear(ann, 2);
    world_advance(world, LENGTH);
    COPY_TEXT(run, HEARS(ann, "ev score"));
    world_restart(world, true, DAY);
    open_class("hanoi-2");
    ck_assert_str_eq(csv_line("results csv", 1, 3),
                     text_of("%s,maya,finished,1,7,,,7,2.000,", value_of(run, "puzzle")));
    strike(run);
    ck_assert_str_eq(csv_line("results csv", 1, 4), "maya,struck,,7,,,7,2.000,");
}

CLUB_TEST(a_paste_takes_no_place_and_no_point_from_a_person)
{
    ann = person("ann");
    bob = person("bob");
    ASK(bob, "register", "ok register");
    ASK(ann, "join attic hanoi-5", "ok join");
    ASK(bob, "join attic", "ok join");
    ASK(ann, "ready", "ok ready");
    ASK(bob, "ready", "ok ready");
    world_advance(world, 1700);
    SOLVE(bob, 0, "ok move place=1 unplaced=1");
    HEARS(ann, "ev finish name=bob apart=1 unplaced=1");
    SOLVE(ann, 300, "ok move place=1 !unplaced=");
    HEARS(ann, "ev result name=ann place=1 points=2");
    HEARS(ann, "ev result name=bob points=0 apart=1 unplaced=1");
    ASK(bob, "top hanoi-5", "ok top count=0 count_apart=1");
    ASK(bob, "stats", "ok stats wins=0");
    ASK(ann, "stats", "ok stats wins=1");

    ASK(ann, "sprint", "ok sprint");
    ASK(bob, "ready", "ok ready");
    ASK(bob, best_moves(bob, SIZE_MAX), "ok move cleared=1");
    clear(ann, 1);
    world_advance(world, LENGTH);
    HEARS(ann, "ev result name=ann place=1 points=2");
    HEARS(ann, "ev result name=bob points=0 unplaced=1");
}
