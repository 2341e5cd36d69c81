/* Putting bans and mutes into effect on those who are here. */
#ifndef RR_ENFORCE_H
#define RR_ENFORCE_H
#include "protocol/base/base.h"

struct core;

/* Drops the sanctions that have lapsed, brings everyone's mute up to date, and dismisses the
 * banned. Returns how many it dismissed. */
size_t enforce_sanctions(struct core *core);
#endif
