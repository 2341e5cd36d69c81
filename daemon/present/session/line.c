#include "daemon/present/session/line.h"

#include "daemon/core/core.h"
#include "daemon/present/session/mode.h"
#include "daemon/present/session/output.h"
#include "daemon/present/session/paste.h"
#include "daemon/present/session/queue.h"
#include "daemon/present/session/visitor.h"

static size_t byte_limit(const struct session *session)
{
    return session->host->settings->limits_line_bytes;
}

bool line_take_text(struct session *session)
{
    struct queue *const input = &session->input;
    const size_t run = lines_take_text(&session->lines, input->bytes.data + input->taken,
                                       queue_length(input), byte_limit(session));
    if (run == 0)
        return false;
    input->taken += run;
    session->prompt.edited = true;
    return true;
}

enum line_event line_take_key(struct session *session, const struct key *key)
{
    const enum line_event event = lines_key(&session->lines, key, byte_limit(session));
    if (event == LINE_ENDED)
        line_end(session);
    if (event != LINE_NOTHING)
        session->prompt.edited = true;
    return event;
}

/* So that the rest of a CR LF is not taken for more input. */
static void skip_line_feed(struct session *session)
{
    struct queue *const input = &session->input;
    if (!session->lines.keys.after_cr || queue_length(input) == 0)
        return;
    const char next = input->bytes.data[input->taken];
    if (next == '\n' || next == '\0') {
        input->taken++;
        session->lines.keys.after_cr = false;
    }
}

void line_end(struct session *session)
{
    skip_line_feed(session);
    if (session->opening != OPENING_DONE && visitor_check_line(session))
        return;
    if (paste_drops_line(session))
        lines_next(&session->lines);
    else
        session->queued = QUEUED_LINE;
}

static void refuse_bad_text(struct session *session)
{
    /* Telnet cannot be told from netcat, and mangles letters until it is asked for BINARY. */
    const bool maybe_telnet =
        !view_style(session->player)->machine && !session->speaks_telnet && !session->lines.echoed;
    output_say(session, ERR_BAD_TEXT,
               maybe_telnet ? N_("That line was not UTF-8 text, so none of it ran. Please type it "
                                 "again. In telnet, type screen first: it makes every letter work.")
                            : NULL,
               NO_FIELDS);
}

void line_run(struct session *session)
{
    struct lines *const lines = &session->lines;
    if (session->mode->entered != NULL)
        session->mode->entered(session);
    switch (lines_verdict(lines)) {
    case LINE_GOOD:
        core_command(session->player, lines_text(lines));
        break;
    case LINE_TOO_LONG:
        output_say(session, ERR_LINE_TOO_LONG, NULL,
                   FIELDS(STR("setting", "limits.line_bytes"), NUM("limit", byte_limit(session))));
        break;
    case LINE_NO_MEMORY:
        output_say(session, ERR_BUSY, NULL, NO_FIELDS);
        break;
    case LINE_BAD_TEXT:
        refuse_bad_text(session);
        break;
    }
    lines_next(lines);
}
