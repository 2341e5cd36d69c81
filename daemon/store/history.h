/* Lists of runs, and what a player has done in all. */
#ifndef RR_STORE_HISTORY_H
#define RR_STORE_HISTORY_H
#include "daemon/store/query.h"

enum job_status history_list_runs(struct store *store, struct job *job);
enum job_status history_stats(struct store *store, struct job *job);

struct streak history_streak(struct store *store, struct owner owner, int32_t today);
/* The owner's best fresh sprint, among those that are listed apart or those that are not. Returns
 * its `seq`, or 0 if there is none. */
int64_t history_best_sprint(struct store *store, struct owner owner, enum family family, bool apart,
                            struct run *run);
#endif
