/* Which accounts belong to a club, and the league that their runs make. */
#ifndef RR_STORE_MEMBERS_H
#define RR_STORE_MEMBERS_H
#include "daemon/store/query.h"

enum job_status members_leave(struct store *store, struct job *job);

/* A run has been stored, or has become an account's. `club` is where it was raced, or 0. */
void members_note_run(struct store *store, const struct run *run, int64_t club);
/* Loads and scores the entries from `first_day` to `last_day`, which span at most a week and the
 * day before it. The league is the caller's to free, even after a failure. */
void members_load_league(struct store *store, int64_t club, int32_t first_day, int32_t last_day,
                         struct league *league);
#endif
