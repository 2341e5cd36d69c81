/* Loopback has one IPv6 address, so who shares a limit is tested without sockets. */
#include "daemon/net/limits.h"
#include "tests/unit/runner.h"

#include <arpa/inet.h>
#include <netinet/in.h>

static struct settings settings;
static struct loop loop = { .host.settings = &settings };
static struct quota *places[8];
static size_t place_count;

static void start(void)
{
    settings_default(&settings);
    settings.limits_connections_per_address = 1;
}

static void stop(void)
{
    while (place_count > 0)
        limits_release(&loop, &places[--place_count]);
    ck_assert_uint_eq(loop.admitted, 0);
    ck_assert_ptr_null(loop.quotas);
}

static enum refusal arrive(const char *address)
{
    struct peer peer = { 0 };
    ck_assert_int_eq(inet_pton(AF_INET6, address, peer.address), 1);
    ck_assert_uint_lt(place_count, COUNT(places));
    return limits_admit(&loop, &peer, &places[place_count++]);
}

TEST_WITH(start, stop, ipv6_connections_are_counted_by_slash_64)
{
    ck_assert_int_eq(arrive("2001:db8::1"), REFUSAL_NONE);
    ck_assert_int_eq(arrive("2001:db8::ffff:ffff:ffff:ffff"), REFUSAL_PER_ADDRESS);
    ck_assert_int_eq(arrive("2001:db8:0:1::1"), REFUSAL_NONE);
    limits_release(&loop, &places[0]);
    ck_assert_int_eq(arrive("2001:db8::2"), REFUSAL_NONE);
}

TEST_WITH(start, stop, ipv4_addresses_are_counted_apart_though_they_map_into_one_slash_64)
{
    ck_assert_int_eq(arrive("::ffff:192.0.2.1"), REFUSAL_NONE);
    ck_assert_int_eq(arrive("::ffff:192.0.2.2"), REFUSAL_NONE);
    ck_assert_int_eq(arrive("::1"), REFUSAL_NONE);
    ck_assert_int_eq(arrive("::ffff:192.0.2.1"), REFUSAL_PER_ADDRESS);
}
