/* Lists: rooms, players, boards, runs and records. */
#include "daemon/present/text/table.h"
#include "daemon/present/text/vocabulary.h"
#include "daemon/present/text/wordings.h"

static void write_state(const struct page *page, struct buffer *cell)
{
    static const struct {
        const char *state;
        const char *words;
    } states[] = {
        { "waiting", N_("waiting") },     { "countdown", N_("starting") },
        { "racing", N_("racing") },       { "ready", N_("ready") },
        { "finished", N_("finished") },   { "gaveup", N_("gave up") },
        { "timeout", N_("out of time") }, { "out", N_("sitting out") },
        { "watching", N_("watching") },   { "new", N_("not played") },
        { "begun", N_("begun") },         { "done", N_("solved") },
    };
    const bool sprinted = page_is(page, "state", "done") && page_has(page, "tally");
    for (size_t i = 0; i < COUNT(states); i++)
        table_remark(page, cell, page_is(page, "state", states[i].state),
                     sprinted ? N_("played") : states[i].words);
}

static void write_remarks(const struct page *page, struct buffer *cell)
{
    table_remark(page, cell, page_flag(page, "you"), N_("you"));
    table_remark(page, cell, page_number(page, "host") != 0, N_("host"));
    table_remark(page, cell, page_flag(page, "bot"), N_("bot"));
    table_remark(page, cell, page_flag(page, "away"), N_("away"));
    table_remark(page, cell, page_flag(page, "assisted"), N_("assisted"));
    table_remark(page, cell, page_flag(page, "apart"), N_("listed apart"));
    table_remark(page, cell, page_flag(page, "password"), N_("needs a password"));
}

static void write_age(const struct page *page, struct buffer *cell)
{
    table_remark(page, cell, page_has(page, "age"), N_("{age:span} ago"));
}

static void write_rank(const struct page *page, struct buffer *cell)
{
    table_remark(page, cell, page_flag(page, "rank"), N_("{rank} of {count}"));
}

/* A sprint's moves are its tally, which has a column of its own. */
static void write_moves(const struct page *page, struct buffer *cell)
{
    table_remark(page, cell, page_has(page, "moves") && !page_has(page, "tally"), "{moves}");
}

/* clang-format off */
#define RANK { N_("Place"), .value = "{rank}", .right = true }
#define NAME { N_("Name"), .value = "{name}" }
#define PUZZLE { N_("Puzzle"), .value = "{puzzle}" }
#define TALLY { N_("Tally"), .value = "{tally}", .right = true }
#define MOVES { N_("Moves"), .write = write_moves, .right = true }, TALLY
#define MINIMUM { N_("Minimum"), .value = "{minimum}", .right = true }
#define TIME { N_("Time"), .value = "{ms:time}", .right = true }
#define RUN { N_("Run"), .value = "{run}", .right = true }
#define SCORE { N_("Score"), .value = "{score}", .right = true }
#define STATE { .write = write_state }
#define REMARKS { .write = write_remarks }
#define COLUMNS(...) (const struct column[]){ __VA_ARGS__, { 0 } }
/* clang-format on */

static const struct column *const columns[MESSAGE_COUNT] = {
    [ROW_ROOM] =
        COLUMNS({ N_("Room"), .value = "{room}" },
                { N_("Players"), .value = "{players}", .right = true }, PUZZLE, STATE, REMARKS),
    [ROW_WHO] = COLUMNS(NAME, STATE, MOVES, { N_("Left"), .value = "{left}", .right = true }, SCORE,
                        REMARKS),
    [ROW_CLUB_RUN] = COLUMNS(PUZZLE, RANK, NAME, MOVES, TIME, RUN),
    [ROW_CLUB_SCORE] =
        COLUMNS(RANK, NAME, SCORE, { N_("Races"), .value = "{races}", .right = true }),
    [ROW_TOP] = COLUMNS(RANK, NAME, { N_("Stars"), .value = "{stars}", .right = true }, MOVES, TIME,
                        RUN, REMARKS),
    [ROW_RUN] = COLUMNS(RUN, NAME, PUZZLE, MOVES, TIME, { .write = write_age }, REMARKS),
    [ROW_RECORD] = COLUMNS(PUZZLE, MOVES, MINIMUM, TIME, RUN, REMARKS),
    [ROW_BEST] = COLUMNS({ N_("Personal best"), .value = "{puzzle}" }, TALLY, RUN, REMARKS),
    [ROW_DAY] = COLUMNS(PUZZLE, MINIMUM, STATE, MOVES, TIME,
                        { N_("Place"), .write = write_rank, .right = true }, REMARKS),
};

static void word_row(struct page *page)
{
    table_add(page, columns[page->message->id]);
}

/* Sets the rows under a heading and returns true, or says that there are none. */
static bool print_list(struct page *page, const char *heading, const char *if_empty)
{
    const bool any = table_rows(page) > 0;
    page_lead(page, any ? heading : if_empty);
    table_print(page);
    if (page_flag(page, "more") && page_has(page, "page")) {
        page_say_with(page,
                      page->message->id == OK_ROOMS
                          ? N_("There are more: rooms {next}")
                          : N_("There are more: add page={next} to the same command."),
                      FIELDS(NUM("next", page_number(page, "page") + 1)));
        page_break(page);
    }
    return any;
}

static void word_rooms(struct page *page)
{
    if (print_list(page, NULL,
                   N_("No public room is open. Type race, or join friends, to open one.")))
        page_say(page, N_("Type join ROOM to race there, or watch ROOM."));
}

static void word_who(struct page *page)
{
    print_list(page, page_has(page, "room") ? N_("In room {room}:") : N_("Online: {count}."), NULL);
    if (page_flag(page, "watchers") && page_flag(page, "more"))
        page_say(page, N_("Watching: {watchers}."));
    if (page_flag(page, "more"))
        page_say(page, N_("Not all of them are listed."));
}

static void word_club(struct page *page)
{
    if (print_list(page, NULL, N_("Room {room} has no results yet. Type ready to race.")))
        page_say(page, N_("Type ghost NAME to race somebody's run, or replay RUN to watch it."));
}

static void word_top(struct page *page)
{
    const bool campaign = page_is(page, "puzzle", "campaign");
    const char *heading = N_("The best at {puzzle}, whose minimum is {minimum:big}:");
    if (campaign)
        heading = N_("The most stars in the campaign:");
    else if (page_flag(page, "apart"))
        heading = N_("Assisted runs and programs at {puzzle}:");
    else if (!page_has(page, "minimum"))
        heading = N_("The best at {puzzle}:");
    const bool any =
        print_list(page, heading,
                   campaign ? N_("Nobody is listed here yet. Type next to play a level.")
                            : N_("Nobody is listed here yet. Try: play {puzzle}"));
    if (page_flag(page, "rank"))
        page_say_with(page, N_("You are {place:place} of {count}."),
                      FIELDS(NUM("place", page_number(page, "rank")),
                             NUM("count", page_number(page, "count"))));
    page_break(page);
    if (page_flag(page, "count_apart"))
        page_say(
            page,
            N_("Assisted or very fast runs are listed apart ({count_apart}): top {puzzle} apart"));
    page_break(page);
    if (!view_self(page->player).registered)
        page_say(page, N_("Boards list accounts; type register to make one."));
    else if (any && !campaign)
        page_say(page, N_("Type ghost NAME to race somebody's run, or replay RUN to watch it."));
}

static void word_replays(struct page *page)
{
    if (print_list(page, NULL, N_("There are no such runs yet. Try: play daily")))
        page_say(page, N_("Type replay, review, ghost or export, and a run's number."));
}

static void word_stats(struct page *page)
{
    page_lead(page, page_flag(page, "guest") ? N_("{name}, a guest.") : "{name}.");
    page_break(page);
    page_say(page, N_("Solved: {runs}, of them in the minimum: {perfect}. Races: {races}, won: "
                      "{wins}."));
    page_break(page);
    page_say(page, vocabulary_stars);
    page_break(page);
    if (page_flag(page, "dailies"))
        page_say(page,
                 N_("Dailies: {dailies}. Streak: {streak:days}, at best {best_streak:days}."));
    page_gap(page);
    table_print(page);
}

static void say_streak(struct page *page)
{
    if (page_number(page, "streak") > 1)
        page_say(page, N_("You have played {streak:days} in a row."));
    if (page_flag(page, "next"))
        page_say(page, N_("The next dailies come in {next:span}."));
}

static void word_today(struct page *page)
{
    print_list(page, N_("The dailies of {day}:"), NULL);
    say_streak(page);
    page_break(page);
    page_say(page, vocabulary_dailies);
}

static void word_archive(struct page *page)
{
    print_list(page, NULL, NULL);
    page_say(page,
             N_("Type play and a puzzle's code. Older dailies count for no board or streak."));
}

static void word_ranked(struct page *page)
{
    if (page_flag(page, "guest"))
        page_lead(page, N_("Type register to put this run on the daily's board."));
    else if (page_flag(page, "apart"))
        page_lead(page, N_("This run is listed apart; type top {puzzle} apart to see it."));
    else
        page_lead(page,
                  N_("You are {rank:place} of {count} on the daily's board; type top to see it."));
    page_break(page);
    say_streak(page);
}

wording *const list_wordings[MESSAGE_COUNT] = {
    [ROW_ROOM] = word_row,       [ROW_WHO] = word_row,        [ROW_CLUB_RUN] = word_row,
    [ROW_CLUB_SCORE] = word_row, [ROW_TOP] = word_row,        [ROW_RUN] = word_row,
    [ROW_RECORD] = word_row,     [ROW_DAY] = word_row,        [ROW_BEST] = word_row,
    [OK_ROOMS] = word_rooms,     [OK_WHO] = word_who,         [OK_CLUB] = word_club,
    [OK_TOP] = word_top,         [OK_REPLAYS] = word_replays, [OK_STATS] = word_stats,
    [OK_TODAY] = word_today,     [OK_ARCHIVE] = word_archive, [EV_RANKED] = word_ranked,
};
