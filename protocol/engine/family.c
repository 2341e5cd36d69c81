#include "protocol/engine/family.h"
#include "protocol/engine/families.h"

#include <strings.h>

const char *family_name(enum family family)
{
    return families[family]->name;
}

bool family_by_name(const char *name, enum family *family)
{
    for (enum family each = 0; each < FAMILY_COUNT; each++) {
        if (strcasecmp(name, family_name(each)) == 0) {
            *family = each;
            return true;
        }
    }
    return false;
}

unsigned family_levels(enum family family)
{
    return families[family]->levels;
}

bool family_pegs_vary(enum family family)
{
    return families[family]->pegs_vary;
}

struct shape family_shape(enum family family, uint8_t size)
{
    struct shape shape = families[family]->usual;
    shape.size = size;
    return shape;
}

struct setup family_classic(const struct shape *shape)
{
    return families[shape->family]->classic(shape);
}
