/* Bans, mutes and invitations. */
#ifndef RR_STORE_ADMISSION_H
#define RR_STORE_ADMISSION_H
#include "daemon/store/query.h"

enum job_status admission_save_sanction(struct store *store, struct job *job);
enum job_status admission_lift_sanction(struct store *store, struct job *job);
enum job_status admission_add_invitation(struct store *store, struct job *job);
enum job_status admission_use_invitation(struct store *store, struct job *job);
enum job_status admission_revoke_invitation(struct store *store, struct job *job);
enum job_status admission_list_invitations(struct store *store, struct job *job);
#endif
