/* The operator's orders about accounts. See order.h. */
#ifndef RR_OPERATOR_MEMBERS_H
#define RR_OPERATOR_MEMBERS_H
#include "daemon/core/operator/order.h"

/* `page` counts from 1. */
void members_list(struct core *core, uint32_t page, struct answer answer);
/* Answers with the new account's key. */
void members_create(struct core *core, const char *name, struct answer answer);
void members_delete(struct core *core, const char *name, struct answer answer);
void members_set_moderator(struct core *core, const char *name, bool moderator,
                           struct answer answer);
/* Replaces the account's key or password by a new key, and hangs up on whoever is logged in. */
void members_reset_key(struct core *core, const char *name, struct answer answer);
#endif
