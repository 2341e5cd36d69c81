/* The operator's orders about bans and mutes. Each answers as order.h describes. */
#ifndef RR_DISCIPLINE_H
#define RR_DISCIPLINE_H
#include "daemon/core/operator/order.h"
#include "daemon/core/records/account_jobs.h"

/* `target` is an account's name, an address, a range such as 192.0.2.0/24, or the name of a guest
 * who is here, which stands for their address. `seconds` is 0 for ever; `reason` may be empty.
 * Takes effect at once on those who are connected. */
void discipline_impose(struct core *core, enum sanction_kind kind, const char *target,
                       uint64_t seconds, const char *reason, struct answer answer);
void discipline_lift(struct core *core, enum sanction_kind kind, const char *target,
                     struct answer answer);
/* The bans and mutes in force. */
void discipline_list(struct core *core, struct answer answer);
#endif
