/* The campaign's shelf, the sandbox and the lessons. */
#include <inttypes.h>
#include <stdio.h>

#include "daemon/present/text/panel.h"
#include "daemon/present/text/table.h"
#include "daemon/present/text/vocabulary.h"
#include "daemon/present/text/wordings.h"
#include "protocol/view/wrap.h"

enum { BAND_WIDTH = 13, LEVELS_PER_LINE = 8, TITLE_COLUMN = 12 };

static void word_level_briefly(struct page *page)
{
    if (page_flag(page, "open"))
        page_lead(page, N_("Level {level}, minimum {minimum}: {stars:stars}."));
}

static void word_level(struct page *page)
{
    if (page->brief) {
        word_level_briefly(page);
        return;
    }
    struct text_pending *const shelf = table_hold(page, NULL);
    if (shelf == NULL)
        return;
    struct buffer *const out = &shelf->cells;
    const bool new_band = !page_is(page, "band", shelf->group);
    if (shelf->rows > 0 && (new_band || shelf->rows == LEVELS_PER_LINE)) {
        wrap_end(out);
        shelf->rows = 0;
    }
    shelf->rows++;
    wrap_pad(out, PAGE_INDENT);
    if (new_band) {
        COPY_TEXT(shelf->group, page_text(page, "band"));
        buffer_text(out, tr(page->lang, shelf->group));
    }
    wrap_pad(out, page_flag(page, "band") ? BAND_WIDTH : 0);
    buffer_printf(out, "%3" PRIu64 " ", page_number(page, "level"));
    if (page_flag(page, "open"))
        panel_stars(out, page_number(page, "stars"));
    else
        buffer_text(out, " - ");
    buffer_char(out, ' ');
}

static void offer_shelves_after(struct page *page, enum family family)
{
    while (++family < FAMILY_COUNT) {
        char command[PAGE_WIDTH];
        (void)snprintf(command, sizeof command, "campaign %s", family_name(family));
        if (family_levels(family) > 0)
            page_offer(page, command, vocabulary_of(family)->shelf_offer);
    }
}

static void word_campaign(struct page *page)
{
    enum family family = FAMILY_DEFAULT;
    (void)family_by_name(page_text(page, "family"), &family);
    page_lead(page, vocabulary_of(family)->shelf);
    if (!page->brief)
        page_say(page, N_("A dash marks a level that is not open yet."));
    page_gap(page);
    table_print(page);
    page_gap(page);
    if (page_flag(page, "next"))
        page_offer(page, "next {family}", N_("play level {next}"));
    offer_shelves_after(page, family);
    page_say(page, N_("Any open level goes by its number: play {family}/level/1"));
}

static void word_design(struct page *page)
{
    struct board_view board;
    if (view_board(page->player, &board))
        panel_start_and_goal(page, &board);
    page_lead(page, NULL);
}

static void word_comparison(struct page *page)
{
    page_break(page);
    buffer_repeat(&page->paragraph, ' ', page->brief ? 0 : PAGE_INDENT - 1);
    page_lead(page, NULL);
}

static void word_heading(struct page *page)
{
    if (page->brief) {
        page_lead(page, NULL);
        return;
    }
    page_set_off(page);
    buffer_text(&page->paragraph, "--");
    page_lead(page, NULL);
    buffer_text(page_sentence(page), "--");
}

static void word_lesson_title(struct page *page)
{
    page->led = true;
    page_define(page, "learn {number}", message_words(page->message), TITLE_COLUMN);
}

static void word_lesson(struct page *page)
{
    if (page->message->words != NULL)
        page_lead(page, NULL);
    if (page_has(page, "puzzle"))
        panel_open(page);
}

wording *const learn_wordings[MESSAGE_COUNT] = {
    [ROW_LEVEL] = word_level,         [OK_CAMPAIGN] = word_campaign,   [OK_SANDBOX] = word_design,
    [OK_SIZE] = word_design,          [OK_PEGS] = word_design,         [OK_PLACE] = word_design,
    [OK_GOAL] = word_design,          [ROW_COMPARE] = word_comparison, [ROW_PAGE] = word_heading,
    [ROW_LESSON] = word_lesson_title, [OK_LEARN] = word_lesson,
};
