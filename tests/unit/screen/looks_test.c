#include "daemon/present/screen/looks.h"
#include "tests/unit/runner.h"

TEST(every_family_has_the_names_that_keys_and_records_need)
{
    for (unsigned family = 0; family < FAMILY_COUNT; family++) {
        const struct family_look *const look = looks_of((enum family)family);
        ck_assert(look->rule != NULL && look->name != NULL && look->places_name != NULL);
        ck_assert(family_levels((enum family)family) == 0 ||
                  (look->levels_name != NULL && look->stars_name != NULL && look->stars != NULL));
    }
}
