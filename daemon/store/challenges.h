/* Challenges, whom an account ignores, and how two accounts have done against each other. */
#ifndef RR_STORE_CHALLENGES_H
#define RR_STORE_CHALLENGES_H
#include "daemon/store/query.h"

enum job_status challenges_find(struct store *store, struct job *job);
enum job_status challenges_take(struct store *store, struct job *job);
enum job_status challenges_list(struct store *store, struct job *job);
enum job_status challenges_ignore(struct store *store, struct job *job);
enum job_status challenges_versus(struct store *store, struct job *job);

/* Sends or answers the race's challenge with its run, which has been stored. */
void challenges_record(struct store *store, struct record_job *race);
/* Adds the challenges that wait for the account, and the answers to its own since the run `seen`.
 */
void challenges_add_news(struct store *store, struct news_job *job, int64_t seen);
#endif
