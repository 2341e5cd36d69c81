/* `top rating`, `rating` and `versus`. */
#ifndef RR_RIVALS_H
#define RR_RIVALS_H
#include "daemon/core/commands/listing.h"

/* Answers `top` if its subject is the ratings; else does nothing and returns false. */
bool rivals_top(struct request *request, const struct listing *listing);
/* The account that the word names, which is not the asker's. 0 once refused. */
uint64_t rivals_read(struct request *request, const char *word, struct name *name);
#endif
