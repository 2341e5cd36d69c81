/* Boards: who stands where. */
#ifndef RR_STORE_RANKS_H
#define RR_STORE_RANKS_H
#include "daemon/store/query.h"

enum job_status ranks_top(struct store *store, struct job *job);
enum job_status ranks_days(struct store *store, struct job *job);

/* Puts an account's run, the row `seq`, on its board if it is their best there. */
void ranks_enter(struct store *store, const struct run *run, int64_t seq);
/* Brings the account's place on the campaign's boards in line with its levels. */
void ranks_enter_campaign(struct store *store, uint64_t account, int64_t seq);
/* Takes a struck run off its board, and puts the account's next best there. */
void ranks_withdraw(struct store *store, const struct run *run, int64_t seq);
#endif
