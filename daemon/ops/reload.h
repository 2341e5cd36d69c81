/* Changing the settings of a running daemon. */
#ifndef RR_RELOAD_H
#define RR_RELOAD_H
#include "daemon/ops/server.h"

/* Rereads the settings, the message of the day and the certificate: all of them, or on failure
 * none. Either way it logs the outcome and describes it in `report`. */
bool reload_server(struct server *server, struct buffer *report);
/* Logs each of the config's warnings. */
void reload_log_warnings(const struct config *config);
/* Logs what is wrong with the certificate that is served, and adds it to `report` unless NULL. */
void reload_warn_of_certificate(const struct server *server, struct buffer *report);
#endif
