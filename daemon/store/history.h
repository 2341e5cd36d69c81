/* Lists of runs, and what a player has done in all. */
#ifndef RR_STORE_HISTORY_H
#define RR_STORE_HISTORY_H
#include "daemon/store/query.h"

enum job_status history_list_runs(struct store *store, struct job *job);
enum job_status history_stats(struct store *store, struct job *job);

struct streak history_streak(struct store *store, struct owner owner, int32_t today);
#endif
