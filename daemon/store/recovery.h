/* Rooms across a restart, and races across a crash. */
#ifndef RR_STORE_RECOVERY_H
#define RR_STORE_RECOVERY_H
#include "daemon/store/query.h"

enum job_status recovery_mark_race(struct store *store, struct job *job);
enum job_status recovery_save_rooms(struct store *store, struct job *job);
enum job_status recovery_restore_rooms(struct store *store, struct job *job);
enum job_status recovery_read_rooms(struct store *store, struct job *job);

/* Saves one room in place of the one with that key. With NULL, only forgets that one. */
void recovery_checkpoint(struct store *store, const char *key, const struct saved_room *room);
#endif
