/* An account's clubs, and its news. */
#ifndef RR_STORE_BULLETIN_H
#define RR_STORE_BULLETIN_H
#include "daemon/store/query.h"

enum job_status bulletin_load(struct store *store, struct job *job);
enum job_status bulletin_see(struct store *store, struct job *job);
#endif
