/* Ratings, their history and their lists. */
#ifndef RR_STORE_RATINGS_H
#define RR_STORE_RATINGS_H
#include "daemon/store/query.h"

enum job_status ratings_top(struct store *store, struct job *job);
enum job_status ratings_history(struct store *store, struct job *job);

/* A newcomer's, for an account that has had no rated race. */
struct rating ratings_of(struct store *store, uint64_t account, int64_t now);
void ratings_rate(struct store *store, struct record_job *race);
/* Rates the run's race again as if its player had been too fast, and moves each racer's present
 * rating by the difference. Later races stand. */
void ratings_strike(struct store *store, const struct run *run);
#endif
