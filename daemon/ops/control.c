#include "daemon/ops/control.h"

#include "daemon/net/net.h"
#include "daemon/ops/commands.h"
#include "daemon/ops/listener.h"
#include "protocol/control/control.h"

#include <errno.h>
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/un.h>
#include <unistd.h>

enum { MOST_CALLS = 16, PATIENCE_SECONDS = 30 };

/* One connection, which carries one command. It is not read while its answer is due, so it cannot
 * end before then. */
struct call {
    struct control *control;
    struct bufferevent *stream; /* NULL while the slot is free */
    bool answered;
    bool wants_facts;
    struct buffer facts;
    char snapshot[sizeof "snapshot--2147483648.db"]; /* any int fits */
};

struct control {
    struct server *server;
    struct evconnlistener *listener;
    int spare; /* a descriptor to give up, so that a flood cannot shut the operator out */
    struct call calls[MOST_CALLS];
};

static void keep_spare(struct control *control)
{
    if (control->spare < 0)
        control->spare = open(".", O_RDONLY | O_CLOEXEC);
}

static void end_call(struct call *call)
{
    if (call->stream != NULL) {
        const int fd = bufferevent_getfd(call->stream);
        bufferevent_free(call->stream);
        close(fd);
        keep_spare(call->control);
    }
    call->stream = NULL;
    unlink(call->snapshot);
}

static void answer_call(void *context, bool ok, const char *text)
{
    struct call *const call = context;
    call->answered = true;
    if (call->wants_facts)
        buffer_char(&call->facts, '\n');
    const bool queued = !call->facts.failed &&
                        evbuffer_add_printf(bufferevent_get_output(call->stream), "%s %zu\n%s%s",
                                            ok ? "ok" : "err", call->facts.length + strlen(text),
                                            buffer_string(&call->facts), text) >= 0;
    buffer_free(&call->facts);
    if (!queued || bufferevent_enable(call->stream, EV_READ) != 0)
        end_call(call);
}

static void answer_backup(void *context, bool ok, const char *text)
{
    const struct call *const call = context;
    answer_call(context, ok, ok ? call->snapshot : text);
}

static void on_read(struct bufferevent *stream, void *context)
{
    struct call *const call = context;
    struct evbuffer *const input = bufferevent_get_input(stream);
    if (call->answered) {
        evbuffer_drain(input, evbuffer_get_length(input));
        return;
    }
    char line[CONTROL_REQUEST_SIZE];
    const ev_ssize_t length = evbuffer_copyout(input, line, sizeof line);
    char *const end = length > 0 ? memchr(line, '\n', (size_t)length) : NULL;
    if (end == NULL) {
        if (length == CONTROL_REQUEST_SIZE)
            answer_call(call, false, "The command is too long.\n");
        return;
    }
    *end = '\0';
    bufferevent_disable(stream, EV_READ);
    struct server *const server = call->control->server;
    net_set_time(server->net);
    const char *request = line;
    call->wants_facts = control_take_flag(&request, CONTROL_FACTS);
    struct buffer *const facts = call->wants_facts ? &call->facts : NULL;
    commands_run(request,
                 &(struct operator_call){ .server = server,
                                          .answer = { answer_call, call, facts },
                                          .snapshot = call->snapshot,
                                          .snapshot_made = { answer_backup, call, NULL } });
}

static void on_event(struct bufferevent *stream, short what, void *context)
{
    /* A client that has only closed its sending side still gets the rest of its answer. */
    if ((what & BEV_EVENT_EOF) == 0 || evbuffer_get_length(bufferevent_get_output(stream)) == 0)
        end_call(context);
}

static void on_written(struct bufferevent *stream, void *context)
{
    if (bufferevent_enable(stream, EV_READ) != 0)
        end_call(context);
}

static void begin_call(struct control *control, int fd)
{
    static const char busy[] = "err 38\nToo many commands at once. Try again.\n";
    struct call *call = control->calls;
    while (call < control->calls + MOST_CALLS && call->stream != NULL)
        call++;
    struct bufferevent *const stream = call < control->calls + MOST_CALLS
                                           ? bufferevent_socket_new(control->server->base, fd, 0)
                                           : NULL;
    if (stream == NULL) {
        send(fd, busy, sizeof busy - 1, 0);
        close(fd);
        return;
    }
    const struct timeval patience = { .tv_sec = PATIENCE_SECONDS };
    call->stream = stream;
    call->answered = call->wants_facts = false;
    bufferevent_setcb(stream, on_read, on_written, on_event, call);
    bufferevent_set_timeouts(stream, &patience, &patience);
    if (bufferevent_enable(stream, EV_READ) != 0)
        end_call(call);
}

static void on_accept(struct evconnlistener *listener, evutil_socket_t fd, struct sockaddr *peer,
                      int peer_length, void *context)
{
    (void)listener;
    (void)peer;
    (void)peer_length;
    begin_call(context, fd);
}

static void on_accept_error(struct evconnlistener *listener, void *context)
{
    struct control *const control = context;
    if (control->spare >= 0)
        close(control->spare);
    control->spare = -1;
    const int fd = accept(evconnlistener_get_fd(listener), NULL, NULL);
    if (fd >= 0 && evutil_make_socket_nonblocking(fd) == 0) {
        begin_call(control, fd);
        return;
    }
    if (fd >= 0)
        close(fd);
    keep_spare(control);
    listener_rest(listener, NULL);
}

struct control *control_start(struct server *server, struct buffer *why)
{
    /* Relative to the data directory, whose own path may be too long for an address. */
    const struct sockaddr_un address = { .sun_family = AF_UNIX, .sun_path = CONTROL_SOCKET };
    struct control *const control = calloc(1, sizeof *control);
    if (control != NULL) {
        *control = (struct control){ .server = server, .spare = -1 };
        for (int i = 0; i < MOST_CALLS; i++) {
            struct call *const call = &control->calls[i];
            call->control = control;
            snprintf(call->snapshot, sizeof call->snapshot, "snapshot-%d.db", i);
            unlink(call->snapshot); /* a crash may have left these */
        }
        unlink(CONTROL_SOCKET);
        control->listener = evconnlistener_new_bind(
            server->base, on_accept, control, LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC, -1,
            (const struct sockaddr *)&address, sizeof address);
    }
    if (control == NULL || control->listener == NULL || chmod(CONTROL_SOCKET, 0600) != 0) {
        buffer_printf(why, "cannot make the socket %s/" CONTROL_SOCKET ": %s\n",
                      server->settings.server_data, strerror(errno));
        control_free(control);
        return NULL;
    }
    evconnlistener_set_error_cb(control->listener, on_accept_error);
    keep_spare(control);
    return control;
}

void control_free(struct control *control)
{
    if (control == NULL)
        return;
    for (size_t i = 0; i < MOST_CALLS; i++) {
        struct bufferevent *const stream = control->calls[i].stream;
        if (stream != NULL) { /* an answer that came after the loop's last turn */
            struct evbuffer *const output = bufferevent_get_output(stream);
            evbuffer_unfreeze(output, 1);
            evbuffer_write(output, bufferevent_getfd(stream));
            end_call(&control->calls[i]);
        }
    }
    if (control->listener != NULL)
        evconnlistener_free(control->listener);
    if (control->spare >= 0)
        close(control->spare);
    unlink(CONTROL_SOCKET);
    free(control);
}
