/* The table of accounts: finding, changing and deleting them. */
#ifndef RR_STORE_ACCOUNTS_H
#define RR_STORE_ACCOUNTS_H
#include "daemon/store/query.h"

enum job_status accounts_load_roster(struct store *store, struct job *job);
enum job_status accounts_list(struct store *store, struct job *job);
enum job_status accounts_find(struct store *store, struct job *job);
enum job_status accounts_save_secret(struct store *store, struct job *job);
enum job_status accounts_save_style(struct store *store, struct job *job);
enum job_status accounts_save_role(struct store *store, struct job *job);
enum job_status accounts_delete(struct store *store, struct job *job);

/* False if there is no such account. */
bool accounts_name(struct store *store, uint64_t account, struct name *name);
#endif
