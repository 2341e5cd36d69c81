/* Lists: rooms, players, boards, runs and records. */
#include "daemon/present/text/notes.h"
#include "daemon/present/text/table.h"
#include "daemon/present/text/vocabulary.h"
#include "daemon/present/text/wordings.h"

static void word_rooms(struct page *page)
{
    if (table_close(page, NULL,
                    N_("No public room is open. Type race, or join friends, to open one.")))
        page_say(page, N_("Type join ROOM to race there, or watch ROOM."));
}

static void word_who(struct page *page)
{
    table_close(page, page_has(page, "room") ? N_("In room {room}:") : N_("Online: {count}."),
                NULL);
    if (page_flag(page, "watchers") && page_flag(page, "more"))
        page_say(page, N_("Watching: {watchers}."));
    if (page_flag(page, "more"))
        page_say(page, N_("Not all of them are listed."));
}

static void say_own_rank(struct page *page)
{
    if (page_flag(page, "rank"))
        page_say_with(page, N_("You are {place:place} of {count}."),
                      FIELDS(NUM("place", page_number(page, "rank")),
                             NUM("count", page_number(page, "count"))));
    page_break(page);
}

static void word_ratings(struct page *page)
{
    table_close(page, page_has(page, "room") ? N_("The ratings in {room}:") : N_("The ratings:"),
                N_("Nobody is listed here yet."));
    say_own_rank(page);
}

static void word_board(struct page *page)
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
        table_close(page, heading,
                    campaign ? N_("Nobody is listed here yet. Type next to play a level.")
                             : N_("Nobody is listed here yet. Try: play {puzzle}"));
    if (any && !campaign)
        page_say(page, N_("Places go by fewest moves or best tally, then by time."));
    say_own_rank(page);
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

static void word_top(struct page *page)
{
    (page_is(page, "puzzle", "rating") ? word_ratings : word_board)(page);
}

static void word_replays(struct page *page)
{
    if (table_close(page, NULL, N_("There are no such runs yet. Try: play daily")))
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
    if (page_is_about_reader(page))
        page_say(page, notes_mend(page->fields));
    page_break(page);
    if (page_flag(page, "rated")) {
        page_say(page, N_("Rating:"));
        notes_rating(page_sentence(page), page->fields);
    }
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
    table_close(page, N_("The dailies of {day}:"), NULL);
    say_streak(page);
    page_break(page);
    page_say(page, vocabulary_dailies);
}

static void word_archive(struct page *page)
{
    table_close(page, NULL, NULL);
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
    page_say(page, notes_mend(page->fields));
}

wording *const list_wordings[MESSAGE_COUNT] = {
    [OK_ROOMS] = word_rooms,     [OK_WHO] = word_who,       [OK_TOP] = word_top,
    [OK_REPLAYS] = word_replays, [OK_STATS] = word_stats,   [OK_TODAY] = word_today,
    [OK_ARCHIVE] = word_archive, [EV_RANKED] = word_ranked,
};
