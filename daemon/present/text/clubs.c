/* Leagues, news, ratings, challenges and a class's results. */
#include "daemon/present/text/notes.h"
#include "daemon/present/text/table.h"
#include "daemon/present/text/wordings.h"

static void word_league(struct page *page)
{
    table_close(page, NULL, NULL);
    page_break(page);
    if (view_self(page->player).offers > 0)
        page_offer(page, "catchup", N_("race your friends' ghosts on the dailies you have missed"));
    if (page_is(page, "list", "table") && page_flag(page, "count"))
        page_offer(page, "league played", N_("see each daily's results"));
}

static void word_clubs(struct page *page)
{
    if (!page_has(page, "count"))
        page_lead(page, NULL);
    else if (table_close(
                 page, NULL,
                 N_("You are in no club yet. Finish a race in a room with a name: join friends")))
        page_say(page, N_("Type join ROOM, league ROOM, or clubs leave ROOM."));
}

static void word_own_clubs(struct page *page)
{
    const struct self_view self = view_self(page->player);
    if (self.activity != ACTIVITY_HOME)
        return;
    page_offer(page, "join {room}", N_("go to your club"));
    if (page_number(page, "count") > 1)
        page_offer(page, "clubs", N_("list all your clubs"));
}

static void word_news_item(struct page *page)
{
    page_lead(page, NULL);
    if (page_is(page, "about", "offer"))
        page_offer(page,
                   page_is(page, "room", view_self(page->player).offers_club) ? "catchup"
                                                                              : "catchup {room}",
                   N_("race their ghosts, beginning with {puzzle}"));
}

static void word_news(struct page *page)
{
    page_lead(page, page_flag(page, "count") ? NULL : N_("There is no news."));
}

static void word_rating(struct page *page)
{
    struct buffer rating = { 0 };
    notes_rating(&rating, page->fields);
    page_say_with(page, N_("The rating of {name} is {rating} (rated races: {rated})."),
                  FIELDS(STR("name", page_text(page, "name")),
                         STR("rating", buffer_string(&rating)),
                         NUM("rated", page_number(page, "rated"))));
    buffer_free(&rating);
    table_close(page, NULL, NULL);
}

static void word_versus(struct page *page)
{
    table_close(page, N_("You ({rating}) against {name} ({theirs}): {won} to {lost}."), NULL);
    page_offer(page, "challenge {name}", N_("sprint now, against their try within a week"));
}

static void word_challenges(struct page *page)
{
    if (table_close(page, NULL, N_("No challenge waits. To send one, type: challenge NAME")))
        page_say(page, N_("To play one that was sent to you, type: accept NAME"));
}

static void word_class(struct page *page)
{
    table_close(page, N_("Not moved: {idle}. Stuck: {stuck}. Finished: {finished} of {count}."),
                N_("Nobody is on that page."));
}

static void word_results(struct page *page)
{
    if (!page_has(page, "lines") &&
        table_close(page, N_("Race {number} here, {puzzle}:"), N_("Room {room} has no such race.")))
        page_offer(page, "results csv", N_("get every race as a file for a spreadsheet"));
}

wording *const club_wordings[MESSAGE_COUNT] = {
    [OK_LEAGUE] = word_league,  [OK_CLUBS] = word_clubs,     [EV_CLUBS] = word_own_clubs,
    [EV_NEWS] = word_news_item, [ROW_NEWS] = word_news_item, [OK_NEWS] = word_news,
    [OK_RATING] = word_rating,  [OK_VERSUS] = word_versus,   [OK_CHALLENGES] = word_challenges,
    [OK_CLASS] = word_class,    [OK_RESULTS] = word_results,
};
