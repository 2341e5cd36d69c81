#include "daemon/present/screen/looks.h"

const struct family_look *looks_of(enum family family)
{
    static const struct family_look *const looks[FAMILY_COUNT] = {
        [FAMILY_RINGS] = &rings_look,
        [FAMILY_HANOI] = &hanoi_look,
    };
    return looks[family];
}
