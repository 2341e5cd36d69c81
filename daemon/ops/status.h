/* What the operator can see of a running daemon. Each appends whole lines to `out`, and the same as
 * data to `facts`, which may be NULL. */
#ifndef RR_STATUS_H
#define RR_STATUS_H
#include "daemon/ops/server.h"

void status_describe(const struct server *server, struct buffer *out, struct buffer *facts);
void status_list_players(const struct server *server, struct buffer *out, struct buffer *facts);
/* As lines of a settings file, but for the password. */
void status_list_settings(const struct server *server, struct buffer *out, struct buffer *facts);
#endif
