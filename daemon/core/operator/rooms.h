/* The operator's orders about rooms. See order.h. */
#ifndef RR_OPERATOR_ROOMS_H
#define RR_OPERATOR_ROOMS_H
#include "daemon/core/operator/order.h"

void rooms_list(const struct core *core, struct answer answer);
/* Stops its race and its cup, and puts everybody out with the reason, which may be empty. What its
 * club has stored stays. */
void rooms_close(struct core *core, const char *name, const char *reason, struct answer answer);
/* Removes the password of a room, whether or not anybody is in it. */
void rooms_unlock(struct core *core, const char *room, struct answer answer);
/* Answers with the club's results, as CSV. */
void rooms_results(struct core *core, const char *room, bool semicolons, struct answer answer);
#endif
