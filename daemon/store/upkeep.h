/* Expiry and backups. */
#ifndef RR_STORE_UPKEEP_H
#define RR_STORE_UPKEEP_H
#include "daemon/store/query.h"

enum job_status upkeep_expire(struct store *store, struct job *job);
enum job_status upkeep_back_up(struct store *store, struct job *job);
#endif
