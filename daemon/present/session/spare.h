/* Emptied buffers are shared out again, so a session holds memory only while bytes wait in it. */
#ifndef RR_SESSION_SPARE_H
#define RR_SESSION_SPARE_H
#include "daemon/present/session/state.h"

/* The buffer, given spare memory if it had none. */
struct buffer *spare_lend(struct session_host *host, struct buffer *buffer);
/* Takes back the memory of a buffer, and leaves it empty. */
void spare_return(struct session_host *host, struct buffer *buffer);
void spare_free_all(struct session_host *host);
#endif
