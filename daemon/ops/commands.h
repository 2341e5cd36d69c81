/* The operator's commands, as listed in protocol/control/control.def. */
#ifndef RR_OPS_COMMANDS_H
#define RR_OPS_COMMANDS_H
#include "daemon/core/operator/order.h"
#include "daemon/ops/server.h"

struct operator_call {
    struct server *server;
    struct answer answer;
    const char *snapshot;        /* the file in the data directory that a backup may write */
    struct answer snapshot_made; /* a backup answers here instead */
};

/* Answers exactly once, maybe after it returns. */
void commands_run(const char *line, const struct operator_call *call);
#endif
