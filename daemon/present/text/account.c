/* Accounts, the reader's own settings, and the operator's notices. */
#include "daemon/present/text/notes.h"
#include "daemon/present/text/panel.h"
#include "daemon/present/text/wordings.h"

static void word_secret(struct page *page)
{
    page_lead(page, NULL);
    if (!page_has(page, "key")) {
        page_say(page, N_("To come back, type: login {name}"));
        return;
    }
    page_say(page, N_("Write this line down: it brings you back, and its key is shown only once."));
    page_gap(page);
    phrase_fill(&page->paragraph, page->lang, "    login {name} {key}", page->fields);
    page_gap(page);
}

static void word_login(struct page *page)
{
    page_lead(page, NULL);
    if (page_flag(page, "stars"))
        page_say(page, N_("Stars: {stars}."));
    if (page_number(page, "streak") > 1)
        page_say(page, N_("You have played {streak:days} in a row."));
    page_say(page, notes_mend(page->fields));
    if (page_flag(page, "moderator"))
        page_say(page, N_("You are a moderator: type mod for what you can do."));
    if (page_activity(page) != ACTIVITY_HOME)
        return;
    if (page_flag(page, "unfinished"))
        page_offer(page, "continue", N_("pick up the level that you left unfinished"));
    else
        page_offer(page, "next", N_("go on with the campaign"));
    page_offer(page, "today", N_("see today's dailies"));
}

static void word_brief(struct page *page)
{
    page_lead(page, page->brief ? N_("Positions now come in words, top disc first. Type brief off "
                                     "for drawings.")
                                : N_("Boards are drawn."));
    page_break(page);
    panel_update(page);
}

/* The operator's words are marked, as a player's are. */
static void word_notice(struct page *page)
{
    page_lead(page, page_flag(page, "motd") ? NULL
                    : page_has(page, "by")  ? N_("From the moderator {by}:")
                                            : N_("From the operator:"));
    if (page->message->text != NULL)
        buffer_text(page_sentence(page), page->message->text);
}

wording *const account_wordings[MESSAGE_COUNT] = {
    [OK_REGISTER] = word_secret, [OK_PASSWD] = word_secret, [OK_LOGIN] = word_login,
    [OK_BRIEF] = word_brief,     [EV_NOTICE] = word_notice,
};
