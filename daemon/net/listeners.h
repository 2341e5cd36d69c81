/* Listening sockets: binding them, and accepting from them. */
#ifndef RR_NET_LISTENERS_H
#define RR_NET_LISTENERS_H
#include "daemon/net/loop.h"
#include "protocol/wire/address.h"

#include <sys/types.h>

enum { MOST_LISTENERS = 32 };

struct listener {
    struct net_listener facts;
    struct listeners *all;
    struct event *event;
    int fd;
    bool ready;         /* connections wait to be accepted */
    struct timer pause; /* while accepting fails */
};

/* Begins with `loop` set, `spare_fd` at -1 and the rest zero. */
struct listeners {
    struct loop *loop;
    int spare_fd; /* given up when descriptors run out, to accept a newcomer and tell it so */
    uid_t ssh_user;
    size_t count;
    struct listener at[MOST_LISTENERS];
};

/* Binds each address that the host stands for. On failure appends the cause to `why`. */
bool listeners_bind(struct listeners *all, const struct address *address, enum entrance_id entrance,
                    struct buffer *why);
/* The same for the SSH door's socket, which only that user may use. */
bool listeners_bind_ssh(struct listeners *all, const char *path, uid_t user, struct buffer *why);
/* Whether binding would succeed once the port is free, without taking it. */
bool listeners_probe(const struct address *address, struct buffer *why);
/* Begins to watch the sockets. False, with errno set, on failure. */
bool listeners_start(struct listeners *all);
/* Accepts a turn's share of the connections that wait. */
void listeners_accept(struct listeners *all);
/* Closes the sockets, and keeps their facts. */
void listeners_close(struct listeners *all);
#endif
