/* The running daemon: its modules, wired together. Each failure leaves whole lines in `why`. */
#ifndef RR_SERVER_H
#define RR_SERVER_H
#include "daemon/config/config.h"
#include "daemon/core/core.h"

enum { SERVER_EVENTS = 5 };

/* For the files of ops to read. */
struct server {
    const struct config_source *source;
    struct settings settings; /* what the modules borrow */
    struct server_facts facts;
    struct event_base *base;
    struct event *events[SERVER_EVENTS]; /* the signals, finished jobs, a daily timer */
    struct net *net;
    struct work *work;
    struct core *core;
    struct control *control;
    struct metrics *metrics; /* NULL when off */
    int data;                /* holds the lock on the data directory */
    uint64_t started_ms;
    bool stopping;
};

/* Binds, drops privileges and opens the store. Borrows `source`. NULL on failure. */
struct server *server_start(const struct config *config, const struct config_source *source,
                            struct buffer *why);
/* Serves until SIGTERM or SIGINT, then says goodbye to everyone. */
void server_run(struct server *server);
/* Waits for what is being saved. Accepts NULL. */
void server_free(struct server *server);
#endif
