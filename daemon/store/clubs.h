/* What a named room remembers. */
#ifndef RR_STORE_CLUBS_H
#define RR_STORE_CLUBS_H
#include "daemon/store/query.h"

enum job_status clubs_load(struct store *store, struct job *job);
enum job_status clubs_save(struct store *store, struct job *job);
enum job_status clubs_unlock(struct store *store, struct job *job);

/* Fills in only the name, the owner and the lock, and returns the club's id; 0 if it is new or has
 * lapsed. */
int64_t clubs_find(struct store *store, struct club_job *club);
/* Counts a use, and returns the club's id. One that is new or has lapsed starts empty. */
int64_t clubs_use(struct store *store, const struct name *name, int64_t now);
#endif
