/* Bringing the registered names and the sanctions into memory, and trying until that works. */
#ifndef RR_STARTUP_H
#define RR_STARTUP_H
#include "protocol/base/base.h"

struct core;

/* Sets core->accounts and submits the job that loads them. False when memory runs out. */
bool startup_load_accounts(struct core *core);
/* Accepts a core whose accounts were never set. */
void startup_free_accounts(struct core *core);
#endif
