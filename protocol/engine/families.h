/* The table through which the engine reaches a family. Private to this folder. */
#ifndef RR_FAMILIES_H
#define RR_FAMILIES_H
#include "protocol/engine/rules.h"

#define FAMILY(id, name) extern const struct rules name;
#include "protocol/engine/families.def"
#undef FAMILY

extern const struct rules *const families[FAMILY_COUNT];

/* Says which levels there are. */
struct problem families_no_such_level(void);
#endif
