/* Keys into lines, and lines into commands, for the modes that read lines. */
#ifndef RR_SESSION_LINE_H
#define RR_SESSION_LINE_H
#include "daemon/present/session/state.h"

/* Takes the printable text at the head of the input in one go; false if there is none. */
bool line_take_text(struct session *session);
enum line_event line_take_key(struct session *session, const struct key *key);
/* Queues the line in the editor, unless it is a stranger's protocol or the rest of a bad paste. */
void line_end(struct session *session);
/* Runs the queued line, or says what is wrong with it. */
void line_run(struct session *session);
#endif
