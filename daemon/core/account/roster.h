/* What the core keeps in memory about accounts, for the files of this folder only. */
#ifndef RR_ROSTER_H
#define RR_ROSTER_H
#include "daemon/core/base/throttle.h"
#include "daemon/core/base/timer.h"

struct job;
struct job_type;
struct name;
struct player;
struct sanction;

struct accounts {
    struct core *core;
    struct index names;
    struct sanction *sanctions;
    size_t sanction_count;
    struct throttle guesses_by_name;
    struct throttle guesses_by_address;
    struct throttle registrations;
    struct timer loading; /* the next try, after the roster failed to load */
    struct timer expiry;  /* the store's next slice */
    struct timer pardon;  /* the next sanction's end */
};

/* The account that holds the name, or 0. */
uint64_t roster_find(const struct core *core, const char *key);
/* The name as it was registered; NULL if no account holds it. */
const char *roster_shown(const struct core *core, const char *key);
/* False when memory runs out. */
bool roster_add(struct core *core, uint64_t account, const struct name *name);
void roster_remove(struct core *core, const char *key);

/* The `done` of a job that adopts a guest: has the store go on with runs that were left. */
void roster_adopted(struct core *core, struct job *job, struct player *player);

/* sanctions.c */
/* Replaces one of the same kind on the same target. False when memory runs out. */
bool sanctions_add(struct core *core, const struct sanction *sanction);
/* Drops the lapsed, brings everyone's mute up to date and dismisses the banned, whom it counts. */
size_t sanctions_enforce(struct core *core);
void sanctions_forget_account(struct core *core, uint64_t account);
bool sanctions_ban_account(const struct core *core, uint64_t account);

/* login.c */
/* A job of `size` bytes that begins with an account_job, filled in with the player's account or,
 * for a guest, with what they bring. NULL when memory runs out. */
void *account_job_new(const struct job_type *type, size_t size, const struct player *player);
void account_job_release(struct job *job);
#endif
