/* What waits to be sent, in any mode. */
#ifndef RR_SESSION_OUTPUT_H
#define RR_SESSION_OUTPUT_H
#include "daemon/present/session/state.h"

struct buffer *output_buffer(struct session *session);
/* Appends the buffer, and its failure if it ran out of memory. */
void output_add(struct session *session, const struct buffer *from);
/* An empty buffer that all sessions share; it lasts until the next call. */
struct buffer *output_scratch(const struct session *session);

/* Playback holds off while the output is backed up, and commands once it is full. */
bool output_backed_up(const struct session *session);
bool output_full(const struct session *session);

/* Has the mode show the message, and stirs the session if there is now something to send. */
void output_message(struct session *session, const struct message *message);
/* The same for a message of the session's own, which the core knows nothing of. */
void output_say(struct session *session, enum message_id id, const char *words,
                struct fields fields);
#endif
