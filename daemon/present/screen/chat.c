#include "daemon/present/screen/chat.h"

#include "daemon/present/screen/paint.h"
#include "daemon/present/screen/state.h"

#include <string.h>

enum { LOG_BYTES = 4096, NEWS_MS = 8000 };

static const char *next_entry(const char *entry)
{
    return entry + strlen(entry) + 1;
}

static unsigned pen_of(const char *entry)
{
    return (unsigned)(entry[0] - '0');
}

void chat_add(struct screen *screen, uint64_t now, unsigned pen, const char *text)
{
    struct buffer *const log = &screen->log;
    const size_t length = strlen(text);
    size_t old = 0;
    while (old < log->length && log->length - old + length > LOG_BYTES)
        old += strlen(log->data + old) + 1;
    if (old > 0) {
        log->length -= old;
        memmove(log->data, log->data + old, log->length);
    }
    screen->last_entry = log->length;
    buffer_char(log, (char)('0' + pen));
    buffer_add(log, text, length + 1);
    if (log->failed)
        buffer_clear(log);
    screen->news_until = log->length > 0 ? now + NEWS_MS : 0;
    screen->stale |= screen->scene == SCENE_ROOM ? WHOLE_FRAME : BIT(PART_STATUS);
}

const char *chat_latest(const struct screen *screen, unsigned *pen)
{
    *pen = pen_of(screen->log.data + screen->last_entry);
    return screen->log.data + screen->last_entry + 1;
}

void chat_draw(const struct frame *frame, struct rect area)
{
    const struct buffer *const log = &frame->screen->log;
    if (log->length == 0)
        return;
    const char *const end = log->data + log->length, *entry = log->data;
    int rows = 0;
    for (const char *each = entry; each < end; each = next_entry(each))
        rows += paint_height(each + 1, area.width);
    /* An entry goes whole, since its last words alone would mean nothing. */
    for (; rows > area.height && next_entry(entry) < end; entry = next_entry(entry))
        rows -= paint_height(entry + 1, area.width);
    for (; entry < end; entry = next_entry(entry))
        paint_wrapped(frame, rect_take(&area, paint_height(entry + 1, area.width)), 0,
                      pen_of(entry), entry + 1);
}

void chat_open(const struct frame *frame)
{
    struct screen *const screen = frame->screen;
    const struct buffer *const log = &screen->log;
    pane_free(&screen->pane);
    pane_set_title(&screen->pane, tr(frame->lang, "Chat"));
    for (size_t at = 0; at < log->length; at += strlen(log->data + at) + 1)
        pane_add(&screen->pane, ITEM_LINE, pen_of(log->data + at), log->data + at + 1);
    screen->pane.scroll = LOG_BYTES;
    screen->pane_open = true;
}
