/* The errors that many commands close with. */
#ifndef RR_REFUSE_H
#define RR_REFUSE_H
#include "protocol/wire/message.h"

struct player;
struct problem;

/* Closes the command with the error `id`, in the problem's words. */
void refuse(struct player *player, enum message_id id, const struct problem *why);
void refuse_usage(struct player *player);
/* ERR_NOT_ALLOWED. `reason` is a word for programs, `words` a phrase for people. */
void refuse_because(struct player *player, const char *reason, const char *words);
void refuse_racing(struct player *player);
/* For what needs an account. True once refused. */
bool refuse_guest(struct player *player);
void refuse_limit(struct player *player, const char *setting, uint64_t limit);
#endif
