/* Storing an account's attempts at the dailies. An assisted mark that the store cannot take is kept
 * in memory, where a new connection finds it too, and is offered again until it is stored. */
#ifndef RR_ATTEMPTS_H
#define RR_ATTEMPTS_H
#include "protocol/base/base.h"

struct attempt;
struct core;
struct holder;
struct profile;
struct request;

/* Stores it as it stands, and does not wait. */
void attempts_save(struct holder *holder, uint64_t account, const struct attempt *attempt);
/* The same for the player's own, and runs the command again when that has worked or failed. */
void attempts_await(struct request *request, const struct attempt *attempt);
/* Has the store mark the player's attempt as assisted, and then marks it in memory. If the store
 * fails, so does the command, and nothing is marked. False once refused, or to run again. */
bool attempts_request_mark(struct request *request, const struct attempt *attempt);

/* Adds to a profile that has just been loaded the marks that the store has yet to take. */
void attempts_add_owed(const struct core *core, uint64_t account, struct profile *profile);
/* Offers the store those marks again. */
void attempts_retry(struct core *core);
void attempts_free(struct core *core);
#endif
