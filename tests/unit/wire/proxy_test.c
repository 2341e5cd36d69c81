#include "protocol/wire/proxy_header.h"
#include "tests/unit/runner.h"

#include <string.h>

#define BYTES(text) text, sizeof(text) - 1
#define V2 "\r\n\r\n\0\r\nQUIT\n"
#define FOUR "\xc0\x00\x02\x07\x7f\x00\x00\x01\xd4\x31\x0d\x52"
#define ZEROS "\0\0\0\0\0\0\0\0\0\0\0"
#define LONG "ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff"

static const struct {
    const char *bytes;
    size_t length;
    const char *source; /* "" if it names none; NULL if it is refused */
} cases[] = {
    { BYTES("PROXY TCP4 192.0.2.7 127.0.0.1 54321 3410\r\n"), "192.0.2.7" },
    { BYTES("PROXY TCP6 2001:DB8::1 ::1 0 65535\r\n"), "2001:db8::1" },
    { BYTES("PROXY TCP6 ::ffff:192.0.2.7 ::ffff:127.0.0.1 1 2\r\n"), "192.0.2.7" },
    { BYTES("PROXY UNKNOWN\r\n"), "" },
    { BYTES("PROXY UNKNOWN " LONG " " LONG " 65535 65535\r\n"), "" },
    { BYTES(V2 "\x21\x11\x00\x0c" FOUR), "192.0.2.7" },
    { BYTES(V2 "\x21\x11\x00\x10" FOUR "\x04\x00\x01\x00"), "192.0.2.7" },
    { BYTES(V2 "\x21\x21\x00\x24\x20\x01\x0d\xb8" ZEROS "\x01\0\0\0\0" ZEROS "\x01\0\x01\0\x02"),
      "2001:db8::1" },
    { BYTES(V2 "\x20\x00\x00\x00"), "" },
    { BYTES(V2 "\x20\x11\x00\x0c" FOUR), "" },
    { BYTES(V2 "\x21\x12\x00\x0c" FOUR), "" },
    { BYTES("PROXY UNKNOWN " LONG " " LONG " 65535 655350\r\n"), NULL },
    { BYTES("PROXY TCP4 192.0.2.7 127.0.0.1 54321 3410\n"), NULL },
    { BYTES("PROXY TCP4 192.0.2.07 127.0.0.1 1 2\r\n"), NULL },
    { BYTES("PROXY TCP4 ::1 ::1 1 2\r\n"), NULL },
    { BYTES("PROXY TCP4  192.0.2.7 127.0.0.1 1 2\r\n"), NULL },
    { BYTES("PROXY TCP4 192.0.2.7 127.0.0.1 01 2\r\n"), NULL },
    { BYTES("PROXY TCP4 192.0.2.7 127.0.0.1 1 65536\r\n"), NULL },
    { BYTES("PROXY TCP4 192.0.2.7 127.0.0.1 1\r\n"), NULL },
    { BYTES("PROXY TCP4 192.0.2.7 127.0.0.1 1 2 3\r\n"), NULL },
    { BYTES("PROXY TCP4 192.0.2.7 127.0.0.1 1 2\0\r\n"), NULL },
    { BYTES("PROXY \n"), NULL },
    { BYTES("PROXY \r\n"), NULL },
    { BYTES("proto 1\r\n"), NULL },
    { BYTES("\x16"), NULL },
    { BYTES(V2 "\x11\x11\x00\x0c" FOUR), NULL },
    { BYTES(V2 "\x22\x11\x00\x0c" FOUR), NULL },
    { BYTES(V2 "\x21\x41\x00\x0c" FOUR), NULL },
    { BYTES(V2 "\x21\x13\x00\x0c" FOUR), NULL },
    { BYTES(V2 "\x21\x21\x00\x0c" FOUR), NULL },
    { BYTES(V2 "\x21\x11\xff\xff"), NULL },
};

TEST(header_names_its_visitor_only_when_whole_and_leaves_what_follows)
{
    for (size_t i = 0; i < COUNT(cases); i++) {
        uint8_t bytes[PROXY_HEADER_BYTES];
        struct proxy_header header;
        memset(bytes, '\n', sizeof bytes);
        memcpy(bytes, cases[i].bytes, cases[i].length);
        const enum proxy_verdict verdict = proxy_header_read(bytes, cases[i].length + 1, &header);
        ck_assert_msg(verdict == (cases[i].source != NULL ? PROXY_WHOLE : PROXY_BAD), "case %zu",
                      i);
        if (verdict != PROXY_WHOLE)
            continue;
        ck_assert_uint_eq(header.length, cases[i].length);
        char source[RANGE_TEXT_SIZE];
        ck_assert_str_eq(header.relayed ? range_address_text(header.source, source) : "",
                         cases[i].source);
        for (size_t length = 0; length < cases[i].length; length++)
            ck_assert_int_eq(proxy_header_read(bytes, length, &header), PROXY_PARTIAL);
    }
}

TEST(in_a_list_of_proxies_an_address_is_only_itself)
{
    const char *list = "::1, 192.0.2.0/24 proxy.example.org";
    char text[RANGE_TEXT_SIZE];
    struct range range;
    ck_assert(range_next(&list, &range));
    ck_assert_str_eq(range_text(&range, text), "::1/128");
    ck_assert(range_next(&list, &range));
    ck_assert_str_eq(range_text(&range, text), "192.0.2.0/24");
    ck_assert(!range_next(&list, &range));
    ck_assert_str_eq(list, "proxy.example.org");
}
