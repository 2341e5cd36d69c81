/* An outcome as one JSON object. */
#ifndef RR_CTL_JSON_H
#define RR_CTL_JSON_H
#include "clients/ctl/call.h"

/* Prints `ok`, `daemon` unless that is empty, `text`, and the facts, which it uses up. False if
 * that fails. */
bool json_print_outcome(struct outcome *outcome, const char *daemon);
#endif
