/* Having a worker build a search table. Everybody who wants the same table waits for one search,
 * which is cancelled when the last of them has gone. */
#ifndef RR_SEARCHES_H
#define RR_SEARCHES_H
#include "protocol/base/base.h"

struct cached;
struct core;
struct holder;
struct player;
struct request;
struct search_key;

/* Whether limits.queued_searches lets the holder begin this one. */
bool searches_allow(const struct holder *holder, const struct search_key *key);
/* Parks the command until the table is there, and begins its search if nobody has. */
void searches_await(struct request *request, const struct search_key *key);
/* Has a small table built before it is needed, and holds it until cache_release(). NULL if that
 * cannot be done now. */
struct cached *searches_foresee(struct core *core, const struct search_key *key);
/* The player has gone. False if what they waited for was no table. */
bool searches_leave(const struct player *player);
#endif
