/* The welcome and the help. */
#include <string.h>

#include "daemon/present/text/vocabulary.h"
#include "daemon/present/text/wordings.h"
#include "protocol/wire/command.h"

enum { USAGE_COLUMN = 25 };

static void offer_other_language(struct page *page)
{
    /* TRANSLATORS: this is for those who cannot read your language: "In English: lang en". */
    page_say(page, N_("Po-russki: lang ru"));
}

static void offer_ways_in(struct page *page)
{
    page_offer(page, "pass SECRET", N_("come in with its password or your invitation"));
    page_offer(page, "login NAME", N_("come in with your account"));
}

static void offer_first_steps(struct page *page)
{
    page_gap(page);
    page_offer(page, "join friends", N_("meet your friends in a room; then each types ready"));
    page_offer(page, "race", N_("race whoever is around, or a bot"));
    page_offer(page, "sprint", N_("plan short puzzles against the clock"));
    page_offer(page, "play daily", N_("solve today's puzzle on your own"));
    page_offer(page, "learn", N_("learn the puzzles by playing them"));
    page_offer(page, "tv", N_("watch whatever is on"));
    page_offer(page, "screen", N_("go full screen, with one key a move"));
    page_offer(page, "help", N_("see the rest; type brief for a screen reader"));
    page_gap(page);
}

static void word_welcome(struct page *page)
{
    if (page_activity(page) == ACTIVITY_DOOR) {
        page_lead(page, N_("This server is private."));
        offer_ways_in(page);
    } else {
        page_lead(page, vocabulary_welcome);
        page_break(page);
        page_say(page, N_("You are {name}."));
        if (page_number(page, "online") > 1)
            page_say(page, page_flag(page, "racing") ? N_("Online: {online}, races on: {racing}.")
                                                     : N_("Online: {online}."));
        page_say(page, N_("Type one of these and press Enter:"));
        offer_first_steps(page);
    }
    offer_other_language(page);
}

/* Whoever could not read the welcome or the rule gets them again. */
static void word_language(struct page *page)
{
    page->view->told &= ~(uint32_t)TOLD_ADVICE;
    page_lead(page, NULL);
    if (page_activity(page) == ACTIVITY_DOOR) {
        page_say(page, N_("This server is private."));
        offer_ways_in(page);
    } else if (page_activity(page) == ACTIVITY_HOME) {
        page_say(page, N_("Type one of these and press Enter:"));
        offer_first_steps(page);
    }
}

static void word_admitted(struct page *page)
{
    page_lead(page, NULL);
    if (page_flag(page, "invited")) {
        page_say(page, N_("Your invitation is good for an account, which is how you get in next "
                          "time. Make it now:"));
        page_offer(page, "name NAME", N_("choose the name that others see"));
        page_offer(page, "register", N_("keep that name, and get the key that brings you back"));
        page_gap(page);
        page_say(page, N_("Then type one of these:"));
    } else {
        page_say(page, N_("Type one of these and press Enter:"));
    }
    offer_first_steps(page);
}

static void word_topic(struct page *page)
{
    page->led = true;
    page_offer(page, "help {topic}", message_words(page->message));
}

static const struct command *named_command(const struct page *page)
{
    const char *const name = page_text(page, "command");
    return command_find(name, strlen(name));
}

static void word_command(struct page *page)
{
    const struct command *const command = named_command(page);
    page->led = true;
    page_define(page, command != NULL ? command->usage : "{command}", message_words(page->message),
                USAGE_COLUMN);
}

static void word_paragraph(struct page *page)
{
    page_lead(page, NULL);
    if (page->message->text != NULL)
        buffer_text(page_sentence(page), page->message->text);
    /* A drawing's lines fit, so only the line to share is ever broken, and at its sentences. */
    if (!page_flag(page, "pre"))
        page_flow(page);
    page->view->told |= page_flag(page, "pre") ? TOLD_DRAWING : TOLD_PARAGRAPH;
}

static void word_help(struct page *page)
{
    const struct command *const command = named_command(page);

    page_lead(page, NULL);
    if (command != NULL && command->aliases[0] != '\0')
        page_say_with(page, N_("It also answers to: {aliases}"),
                      FIELDS(STR("aliases", command->aliases)));
    page_break(page);
    if (command != NULL)
        page_say(page, N_("More on this: help {topic}"));
    else if (!page_has(page, "topic"))
        page_say(page, N_("A command's name works too, as in: help join"));
}

static void word_usage(struct page *page)
{
    const struct command *const command = named_command(page);
    if (command == NULL || page->message->words != NULL)
        page_lead(page, NULL);
    else
        page_say_with(page, N_("Type it like this: {usage}"), FIELDS(STR("usage", command->usage)));
}

wording *const help_wordings[MESSAGE_COUNT] = {
    [EV_WELCOME] = word_welcome,   [OK_LANG] = word_language,     [OK_PASS] = word_admitted,
    [ROW_TOPIC] = word_topic,      [ROW_COMMAND] = word_command,  [ROW_WORDS] = word_paragraph,
    [ROW_SOLVED] = word_paragraph, [ROW_WAY_ON] = word_paragraph, [OK_HELP] = word_help,
    [ERR_USAGE] = word_usage,
};
