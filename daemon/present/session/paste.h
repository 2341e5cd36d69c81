/* Pasted moves in text mode. After a refused one the rest would only bury the first mistake, so it
 * is dropped, up to a command or a pause.
 *
 * A paste may come a line at a time, and a script may answer a refusal as quickly. What tells them
 * apart is that the paste does not wait: so the refusal is held back for a moment, and only input
 * that comes before it is sent begins the dropping. */
#ifndef RR_SESSION_PASTE_H
#define RR_SESSION_PASTE_H
#include "daemon/present/session/state.h"

/* Call before the bytes are added to the input. */
void paste_note_input(struct session *session, const char *bytes, size_t length);
void paste_note_reply(struct session *session, enum message_id id);
/* Counts the line that has just ended; true if it is to be dropped. */
bool paste_drops_line(struct session *session);
/* Says how much was dropped, if any was. */
void paste_end(struct session *session);
#endif
