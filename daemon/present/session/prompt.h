/* The prompt of text mode, and the line that is being typed after it. */
#ifndef RR_SESSION_PROMPT_H
#define RR_SESSION_PROMPT_H
#include "daemon/present/session/state.h"

/* Gets the prompt out of the way, if one is shown. It is then due again. */
void prompt_clear(struct session *session);
bool prompt_is_due(const struct session *session);
void prompt_draw(struct session *session);
/* Leaves the line that was just entered on the terminal, as local echo would have. */
void prompt_leave_line(struct session *session);
void prompt_hide_typing(struct session *session, bool hide);
#endif
