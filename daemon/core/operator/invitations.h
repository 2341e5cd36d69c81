/* The operator's orders about invitations. See order.h. */
#ifndef RR_OPERATOR_INVITATIONS_H
#define RR_OPERATOR_INVITATIONS_H
#include "daemon/core/operator/order.h"

/* Answers with a new invitation, once: only its hash is kept. `uses` and `seconds` are 0 for no
 * limit. */
void invitations_make(struct core *core, uint32_t uses, uint64_t seconds, struct answer answer);
void invitations_list(struct core *core, struct answer answer);
/* By its number in that list, or by the invitation itself. */
void invitations_revoke(struct core *core, const char *invitation, struct answer answer);
#endif
