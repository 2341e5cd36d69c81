#include "daemon/present/screen/dialog.h"

#include "daemon/present/screen/state.h"

void dialog_notice(struct screen *screen, unsigned pen, const char *text)
{
    buffer_clear(&screen->notice);
    buffer_text(&screen->notice, text);
    screen->notice_pen = pen;
    screen->stale |= BIT(PART_STATUS);
}

void dialog_prompt(struct screen *screen, const char *pattern, const char *words, bool secret)
{
    struct prompt *const prompt = &screen->prompt;
    editor_clear(&prompt->editor);
    buffer_clear(&prompt->pattern);
    buffer_text(&prompt->pattern, pattern);
    prompt->words = words;
    prompt->secret = secret;
    prompt->open = true;
    screen->stale = WHOLE_FRAME;
}

void dialog_refuse_paste(struct screen *screen)
{
    if (screen->pasting != PASTING_NOTHING)
        screen->pasting = PASTING_REFUSED;
}

void dialog_show_pane(struct screen *screen)
{
    pane_free(&screen->pane);
    screen->pane = screen->incoming;
    screen->incoming = (struct pane){ 0 };
    screen->pane_open = true;
}
