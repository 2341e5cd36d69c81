/* Bytes into commands: through telnet, into keys, and then into lines or the screen. Everything is
 * taken in the order it came, so how it was split across reads changes nothing. */
#ifndef RR_SESSION_INPUT_H
#define RR_SESSION_INPUT_H
#include "daemon/present/session/state.h"

/* When input_run() can next do something, if nothing stirs the session; or NEVER. */
uint64_t input_due(const struct session *session);
/* Takes a fair share of the input, and acts on a deadline that has passed. */
void input_run(struct session *session);
#endif
