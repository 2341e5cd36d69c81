#include "protocol/wire/range.h"
#include "tests/unit/runner.h"

static const char *tidied(const char *text)
{
    static char out[RANGE_TEXT_SIZE];
    struct range range;
    return range_parse(text, &range) ? range_text(&range, out) : "refused";
}

TEST(ranges_are_read_and_written_in_one_form)
{
    static const char *const cases[][2] = {
        { "192.0.2.7", "192.0.2.7" },
        { "192.0.2.7/32", "192.0.2.7" },
        { "192.0.2.200/25", "192.0.2.128/25" },
        { "::ffff:192.0.2.7", "192.0.2.7" },
        { "0.0.0.0/0", "0.0.0.0/0" },
        { "2001:DB8::1", "2001:db8::/64" },
        { "2001:db8::1/128", "2001:db8::1/128" },
        { "192.0.2.7/33", "refused" },
        { "2001:db8::/129", "refused" },
        { "192.0.2.7/", "refused" },
        { "192.0.2", "refused" },
        { "ann", "refused" },
        { "", "refused" },
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        ck_assert_str_eq(tidied(cases[i][0]), cases[i][1]);
}

static bool holds(const char *outer, const char *address)
{
    struct range range;
    struct range inner;
    ck_assert(range_parse(outer, &range) && range_parse(address, &inner));
    return range_holds(&range, inner.address);
}

TEST(range_holds_its_own_addresses_of_its_own_family)
{
    ck_assert(holds("192.0.2.128/25", "192.0.2.255"));
    ck_assert(!holds("192.0.2.128/25", "192.0.2.127"));
    ck_assert(holds("2001:db8::1", "2001:db8::ffff/128"));
    ck_assert(!holds("2001:db8::1", "2001:db8:0:1::1/128"));
    ck_assert(!holds("::/0", "192.0.2.1"));
    ck_assert(!holds("0.0.0.0/0", "::1/128"));
}
