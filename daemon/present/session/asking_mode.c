#include "daemon/present/session/asking_mode.h"

#include "daemon/present/session/mode.h"
#include "daemon/present/session/queue.h"

#include <stdlib.h>

enum { ANSWER_WAIT_MS = 2000 };

bool asking_mode_enter(struct session *session)
{
    session->typed_ahead = calloc(1, sizeof *session->typed_ahead);
    if (session->typed_ahead == NULL)
        return false;
    session->mode = &asking_mode;
    session->deadline = session->host->now + ANSWER_WAIT_MS;
    return true;
}

/* As telnet data, since it will pass through telnet again. */
void asking_mode_keep(struct session *session, uint8_t byte)
{
    telnet_add_data(session->typed_ahead, &byte, 1);
}

static bool show(struct session *session, const struct message *message)
{
    return text_mode.show(session, message);
}

/* Puts what was typed ahead back in front of the input. */
static void leave(struct session *session)
{
    struct buffer *const typed = session->typed_ahead;
    struct queue *const input = &session->input;
    if (typed->length > 0 || typed->failed) {
        buffer_add(typed, buffer_string(&input->bytes) + input->taken, queue_length(input));
        queue_empty(session->host, input);
        input->bytes = *typed;
    }
    free(typed);
    session->mode = &text_mode;
    session->deadline = NEVER;
    session->lines.keys.broken = false;
}

const struct mode asking_mode = { .show = show, .leave = leave };
