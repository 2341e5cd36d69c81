/* Between `screen` and telnet's answer, nobody knows whether input is keys or lines. It is kept
 * for whichever mode follows. */
#ifndef RR_SESSION_ASKING_MODE_H
#define RR_SESSION_ASKING_MODE_H
#include "daemon/present/session/state.h"

/* From text mode. False when memory runs out. */
bool asking_mode_enter(struct session *session);
void asking_mode_keep(struct session *session, uint8_t byte);
#endif
