#include "daemon/present/session/paste.h"

#include "daemon/core/core.h"
#include "daemon/present/session/output.h"
#include "daemon/present/session/queue.h"

enum {
    PASTE_PAUSE_MS = 250, /* a longer silence ends a burst */
    LONE_LINE_WAIT_MS = 25,
};

void paste_note_input(struct session *session, const char *bytes, size_t length)
{
    const bool ends_last_line =
        length == 1 && session->lines.keys.after_cr && (bytes[0] == '\n' || bytes[0] == '\0');
    if (ends_last_line)
        return;
    const uint32_t now = (uint32_t)session->host->now;
    if (session->paste != PASTE_NONE) {
        session->paste = PASTE_DROPPING;
        session->deadline = session->host->now + PASTE_PAUSE_MS;
    } else if (queue_length(&session->input) == 0 &&
               (session->after_command || now - session->last_input > PASTE_PAUSE_MS)) {
        session->burst_lines = 0;
        session->after_command = false;
    }
    session->last_input = now;
}

void paste_note_reply(struct session *session, enum message_id id)
{
    session->after_command = message_type(id)->kind == MESSAGE_OK && id != OK_MOVE;
    if (id != ERR_ILLEGAL_MOVE && id != ERR_BAD_MOVE)
        return;
    const bool more = queue_length(&session->input) > 0;
    session->paste = more ? PASTE_DROPPING : PASTE_SUSPECTED;
    session->dropped_lines = 0;
    session->deadline = session->host->now +
                        (more || session->burst_lines > 1 ? PASTE_PAUSE_MS : LONE_LINE_WAIT_MS);
}

bool paste_drops_line(struct session *session)
{
    const struct lines *const lines = &session->lines;
    if (session->paste != PASTE_NONE) {
        if (!lines_begun(lines))
            return true;
        if (lines_verdict(lines) != LINE_GOOD ||
            !core_is_command(session->player, lines_text(lines))) {
            session->dropped_lines++;
            return true;
        }
        const uint32_t passed = session->burst_lines + session->dropped_lines;
        paste_end(session);
        session->burst_lines = passed;
    }
    session->burst_lines++;
    return false;
}

void paste_end(struct session *session)
{
    /* A paste's last line may lack its end. Left in the editor, it would spoil the next one. */
    if (session->dropped_lines > 0 && queue_length(&session->input) == 0 &&
        lines_begun(&session->lines) &&
        !core_is_command(session->player, lines_text(&session->lines))) {
        lines_next(&session->lines);
        session->dropped_lines++;
    }
    session->paste = PASTE_NONE;
    session->deadline = NEVER;
    if (session->dropped_lines > 0)
        output_say(
            session, EV_PASTE_DROPPED, NULL,
            FIELDS(NUM("line", session->burst_lines), NUM("dropped", session->dropped_lines)));
    session->burst_lines = 0;
}
