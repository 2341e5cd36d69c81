#include "protocol/engine/families.h"

const struct rules *const families[FAMILY_COUNT] = {
#define FAMILY(id, rules) [id] = &(rules),
#include "protocol/engine/families.def"
#undef FAMILY
};

struct problem families_no_such_level(void)
{
    return (struct problem){
        .reason = "bad_level",
        .n = rings_rules.levels,
        .m = hanoi_rules.levels,
        .phrase = N_("The levels are rings/level/1 to {n} and hanoi/level/1 to {m}."),
    };
}
