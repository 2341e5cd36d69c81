#include "tests/unit/account/visitors.h"

#include <arpa/inet.h>
#include <string.h>

struct client *visitor_from(const char *address)
{
    struct client *const client = machine(NULL);
    const char *const as_six =
        strchr(address, ':') != NULL ? address : text_of("::ffff:%s", address);
    ck_assert_int_eq(inet_pton(AF_INET6, as_six, client->player->link.peer.address), 1);
    client->player->link.peer.secure = false;
    return client;
}

struct client *returning(const char *name, const char *key)
{
    struct client *const client = machine(NULL);
    ASK(client, text_of("login %s %s", name, key), "ok login");
    return client;
}

const char *finish(struct client *client, const char *code, uint64_t pace_ms)
{
    ASK(client, text_of("play %s", code), "ok play");
    return SOLVE(client, pace_ms, "ok move solved=1");
}

const char *column(struct client *client, const char *command, const char *key)
{
    struct buffer values = { 0 };
    skip_lines(client);
    client_send(client, command);
    world_settle(world);
    for (const char *row; (row = next_line(client, "row")) != NULL;)
        buffer_printf(&values, "%s%s", values.length > 0 ? " " : "", value_of(row, key));
    const char *const text = text_of("%s", buffer_string(&values));
    buffer_free(&values);
    ck_assert_uint_eq(count_lines(client, "ok"), 1);
    return text;
}
