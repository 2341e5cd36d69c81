/* One command's way to the daemon and back. */
#ifndef RR_CTL_CALL_H
#define RR_CTL_CALL_H
#include "protocol/base/buffer.h"

#include <stdio.h>

/* Also the exit status. */
enum status { STATUS_DONE, STATUS_REFUSED, STATUS_USAGE, STATUS_NO_DAEMON };

struct outcome {
    enum status status;
    struct buffer text;  /* whole lines, for people */
    struct buffer facts; /* as in protocol/control/facts.h, if they were asked for */
};

/* Finds the daemon in `data`, or if that is NULL in the usual places, and makes its data directory
 * the working one. Appends that directory to `reached`, and to `passed_over` that of another daemon
 * which runs too. False once the outcome says why not. */
bool call_locate(const char *data, struct buffer *reached, struct buffer *passed_over,
                 struct outcome *outcome);
/* Sends the request to that daemon, whose directory is `data`, and fills in the outcome. Returns
 * the connection, for the caller to close, or NULL. */
FILE *call_send(const char *data, const struct buffer *request, unsigned seconds,
                struct outcome *outcome);
void call_release(struct outcome *outcome);
#endif
