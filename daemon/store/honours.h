/* A club's history: who took its weeks and its cups. A week's champions are worked out once it is
 * over, and again whenever a run of that week is struck, deleted or stored late. */
#ifndef RR_STORE_HONOURS_H
#define RR_STORE_HONOURS_H
#include "daemon/store/query.h"

/* Crowns weeks that are over, and returns how much of `rows` is left: 0 if there may be more. */
int honours_crown_weeks(struct store *store, int32_t today, int rows);
/* Has the week of that first attempt crowned again, in `club` and in so many of its account's. */
void honours_reopen(struct store *store, const struct run *run, int64_t club, int most_clubs);
void honours_add_cup(struct store *store, int64_t club, const struct cup *podium, int64_t now);
/* A struck run costs its player their place in the cup that it was part of. */
void honours_strike(struct store *store, const struct run *run, int64_t club);
/* Before the account is deleted. */
void honours_forget(struct store *store, uint64_t account);
/* The newest first. */
void honours_load(struct store *store, int64_t club, size_t most, struct champion **champions,
                  size_t *count);
#endif
