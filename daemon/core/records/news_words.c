#include "daemon/core/records/news_words.h"

#include <string.h>

static const struct {
    const char *about;
    /* By `you`, or for a beaten run by its being a sprint; then by `others`. */
    const char *words[2][2];
} kinds[] = {
    [NEWS_CHALLENGED] = { "challenged",
                          { { N_("{name} challenges you to beat a tally of {theirs}. Type: accept "
                                 "{name}") } } },
    [NEWS_SENT] = { "sent",
                    { { N_("Your challenge is sent: {name} has a week to beat {own}.") } } },
    [NEWS_VOID] = { "void",
                    { { N_(
                        "The challenge is off: it needs a tally, and a rival who takes it.") } } },
    [NEWS_WON] = { "won", { { N_("You won the challenge against {name}, {own} to {theirs}.") } } },
    [NEWS_LOST] = { "lost",
                    { { N_("{name} won the challenge against you, {theirs} to {own}.") } } },
    [NEWS_DRAWN] = { "drawn", { { N_("Your challenge with {name} is a dead heat, at {own}.") } } },
    [NEWS_BEATEN] = { "beaten",
                      { { N_("{name} beat you on {puzzle}: {theirs:moves} in {ms:time}."),
                          N_("{name} and others beat you on {puzzle}: {theirs:moves} in "
                             "{ms:time}.") },
                        { N_("{name} beat you on {puzzle}: tally {theirs}."),
                          N_("{name} and others beat you on {puzzle}: tally {theirs}.") } } },
    [NEWS_WEEK] = { "week",
                    { { N_("{name} took the week in {room}, with {theirs:points}."),
                        N_("{name} and others shared the week in {room}, with {theirs:points}.") },
                      { N_("You took the week in {room}, with {theirs:points}!"),
                        N_("You shared the week in {room}, with {theirs:points}!") } } },
    [NEWS_CUP] = { "cup",
                   { { N_("{name} won the cup in {room}."),
                       N_("{name} and others shared the cup in {room}.") },
                     { N_("You won the cup in {room}!"), N_("You shared the cup in {room}!") } } },
    [NEWS_OFFER] = { "offer",
                     { { N_("In {room}, {name} has played {own:dailies} that you have not."),
                         N_("In {room}, {name} and others have played {own:dailies} that you have "
                            "not.") } } },
    [NEWS_TABLE] = { "table",
                     { { N_("{name} leads the week with {theirs:points}; you have {own}."),
                         N_("{name} and others lead the week with {theirs:points}; you have "
                            "{own}.") },
                       { N_("You lead the week with {theirs:points}."),
                         N_("You share the week's lead with {theirs:points}.") } } },
};

const char *news_words_of(const struct news_item *item)
{
    const bool second = item->kind == NEWS_BEATEN ? item->daily == DAILY_SPRINT : item->you;
    return kinds[item->kind].words[second][item->others];
}

struct fields news_words_fields(const struct news_item *item, struct news_space *space)
{
    const bool of_daily = item->kind == NEWS_BEATEN || item->kind == NEWS_OFFER;
    const bool dated = item->kind == NEWS_WEEK || item->kind == NEWS_CUP;
    const struct recipe daily = recipe_daily(item->daily, item->day);
    const struct field all[NEWS_KEYS] = {
        STR("about", kinds[item->kind].about),
        WHEN(item->name[0] != '\0', STR("name", item->name)),
        WHEN(item->room[0] != '\0', STR("room", item->room)),
        of_daily ? STR("puzzle", code_text(&daily, space->text))
                 : WHEN(dated, STR("day", day_text(item->day, space->text))),
        NUM("theirs", item->theirs),
        NUM("own", item->own),
        WHEN(item->kind == NEWS_BEATEN, NUM("ms", item->ms)),
        FLAG("others", item->others),
        FLAG("you", item->you),
    };
    return (struct fields){ memcpy(space->items, all, sizeof all), NEWS_KEYS };
}
