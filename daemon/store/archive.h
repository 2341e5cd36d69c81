/* Runs: saving one with all that follows from it, loading them, and changing whose they are. */
#ifndef RR_STORE_ARCHIVE_H
#define RR_STORE_ARCHIVE_H
#include "daemon/store/query.h"

enum job_status archive_save_run(struct store *store, struct job *job);
enum job_status archive_load_runs(struct store *store, struct job *job);
enum job_status archive_strike_run(struct store *store, struct job *job);

/* Makes a slice of a guest's runs the account's, with what follows from each. True if some may be
 * left. */
bool archive_adopt(struct store *store, uint64_t guest, uint64_t account, const struct name *name);
#endif
