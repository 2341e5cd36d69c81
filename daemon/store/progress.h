/* An account's levels, first attempts and unfinished level. */
#ifndef RR_STORE_PROGRESS_H
#define RR_STORE_PROGRESS_H
#include "daemon/store/query.h"

enum job_status progress_save_attempt(struct store *store, struct job *job);
enum job_status progress_save_level(struct store *store, struct job *job);

/* Judges a run that claims to be a first attempt: clears the claim, or uses the attempt up and
 * carries its assistance over. `played_as` is the guest who made it for an account, or 0. */
void progress_judge_attempt(struct store *store, struct run *run, uint64_t played_as);
void progress_enter_level(struct store *store, const struct run *run, int64_t seq);
void progress_withdraw_level(struct store *store, const struct run *run, int64_t seq);
/* Keeps what a guest had begun, where the account has begun nothing. */
void progress_adopt(struct store *store, const struct profile *earned, uint64_t guest,
                    uint64_t account);
/* Sets `*out`, for the job to free even after a failure. */
void progress_load(struct store *store, struct owner owner, int32_t today, struct profile **out);
#endif
