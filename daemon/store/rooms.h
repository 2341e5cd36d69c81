/* Rooms across a restart, and races across a crash. */
#ifndef RR_STORE_ROOMS_H
#define RR_STORE_ROOMS_H
#include "daemon/store/query.h"

enum job_status rooms_mark_race(struct store *store, struct job *job);
enum job_status rooms_save(struct store *store, struct job *job);
enum job_status rooms_restore(struct store *store, struct job *job);
#endif
