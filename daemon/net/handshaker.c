/* A handshake belongs to one thread at a time, and passes between them as a pointer in a pipe. */
#include "daemon/net/handshaker.h"

#include "daemon/net/clocks.h"
#include "daemon/net/ring.h"

#include <errno.h>
#include <event2/event.h>
#include <fcntl.h>
#include <openssl/err.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

enum { READ_END, WRITE_END };
enum { BATCH = 16, NICENESS = 10, TLS_HANDSHAKE_RECORD = 0x16 };

struct handshaker {
    handshake_done *done;
    int requests[2];
    int results[2];
    struct event *on_result;
    pthread_t thread;
    bool running;
    /* Only the thread touches these while it runs. */
    struct event_base *base;
    struct event *on_request;
    struct ring waiting;
};

struct handshake {
    struct ring link;
    struct handshaker *handshaker;
    void *owner;
    SSL_CTX *context;
    SSL *tls;
    struct event *event;
    uint64_t deadline;
    int fd;
    enum handshake_outcome outcome;
};

static bool send_pointer(int fd, void *pointer)
{
    ssize_t sent;
    do
        sent = write(fd, &pointer, sizeof pointer);
    while (sent < 0 && errno == EINTR);
    return sent > 0;
}

static void hand_back(struct handshake *handshake, enum handshake_outcome outcome)
{
    ring_remove(&handshake->link);
    if (handshake->event != NULL)
        event_free(handshake->event);
    if (outcome != HANDSHAKE_DONE) {
        SSL_free(handshake->tls);
        handshake->tls = NULL;
    }
    handshake->outcome = outcome;
    (void)send_pointer(handshake->handshaker->results[WRITE_END], handshake);
}

static void on_socket(evutil_socket_t fd, short what, void *argument);

static void wait_for(struct handshake *handshake, short what)
{
    const uint64_t now = clocks_monotonic_ms();
    const uint64_t left = handshake->deadline > now ? handshake->deadline - now : 0;
    const struct timeval timeout = { (time_t)(left / 1000), (suseconds_t)(left % 1000 * 1000) };
    if (handshake->event != NULL)
        event_free(handshake->event);
    handshake->event =
        event_new(handshake->handshaker->base, handshake->fd, what, on_socket, handshake);
    if (left == 0 || handshake->event == NULL || event_add(handshake->event, &timeout) != 0)
        hand_back(handshake, HANDSHAKE_FAILED);
}

static void advance(struct handshake *handshake)
{
    ERR_clear_error();
    const int error = SSL_get_error(handshake->tls, SSL_accept(handshake->tls));
    if (error == SSL_ERROR_WANT_READ || error == SSL_ERROR_WANT_WRITE)
        wait_for(handshake, error == SSL_ERROR_WANT_READ ? EV_READ : EV_WRITE);
    else
        hand_back(handshake, error == SSL_ERROR_NONE ? HANDSHAKE_DONE : HANDSHAKE_FAILED);
    /* On a single core, the loop then waits for one step at most and not for a time slice. */
    (void)sched_yield();
}

/* Only a peer that begins like TLS reaches OpenSSL, so that the others can be told in words. */
static void look_at_first_byte(struct handshake *handshake)
{
    unsigned char first = 0;
    const ssize_t got = recv(handshake->fd, &first, 1, MSG_PEEK);
    if (got < 0 && (errno == EAGAIN || errno == EINTR)) {
        wait_for(handshake, EV_READ);
    } else if (got <= 0 || first != TLS_HANDSHAKE_RECORD) {
        hand_back(handshake, got < 0 ? HANDSHAKE_FAILED : HANDSHAKE_NOT_TLS);
    } else {
        handshake->tls = SSL_new(handshake->context);
        if (handshake->tls != NULL && SSL_set_fd(handshake->tls, handshake->fd) == 1)
            advance(handshake);
        else
            hand_back(handshake, HANDSHAKE_FAILED);
    }
}

static void on_socket(evutil_socket_t fd, short what, void *argument)
{
    struct handshake *const handshake = argument;
    (void)fd;
    if (what == EV_TIMEOUT)
        hand_back(handshake, handshake->tls == NULL ? HANDSHAKE_SILENT : HANDSHAKE_FAILED);
    else if (handshake->tls == NULL)
        look_at_first_byte(handshake);
    else
        advance(handshake);
}

static void on_request(evutil_socket_t fd, short what, void *argument)
{
    struct handshaker *const handshaker = argument;
    void *batch[BATCH];
    const ssize_t got = read(fd, batch, sizeof batch);
    (void)what;
    if (got == 0)
        (void)event_base_loopbreak(handshaker->base);
    for (ssize_t i = 0; i < got / (ssize_t)sizeof batch[0]; i++) {
        struct handshake *const handshake = batch[i];
        ring_append(&handshaker->waiting, &handshake->link);
        wait_for(handshake, EV_READ);
    }
}

static void *run_thread(void *argument)
{
    struct handshaker *const handshaker = argument;
#ifdef __linux__
    /* Only Linux gives each thread a priority of its own. */
    (void)setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
#endif
    (void)event_base_dispatch(handshaker->base);
    while (!ring_alone(&handshaker->waiting))
        hand_back(CONTAINER_OF(handshaker->waiting.next, struct handshake, link), HANDSHAKE_FAILED);
    (void)send_pointer(handshaker->results[WRITE_END], NULL);
    return NULL;
}

/* Blocks until there is a result. The thread sends NULL just before it ends. */
static void take_results(struct handshaker *handshaker)
{
    void *batch[BATCH];
    const ssize_t got = read(handshaker->results[READ_END], batch, sizeof batch);
    for (ssize_t i = 0; i < got / (ssize_t)sizeof batch[0]; i++) {
        struct handshake *const handshake = batch[i];
        if (handshake == NULL) {
            (void)pthread_join(handshaker->thread, NULL);
            handshaker->running = false;
            break;
        }
        handshaker->done(handshake->owner, handshake->outcome, handshake->tls);
        SSL_CTX_free(handshake->context);
        free(handshake);
    }
}

static void on_result(evutil_socket_t fd, short what, void *argument)
{
    (void)fd;
    (void)what;
    take_results(argument);
}

static bool open_pipe(int ends[2])
{
    return pipe(ends) == 0 && evutil_make_socket_closeonexec(ends[READ_END]) == 0 &&
           evutil_make_socket_closeonexec(ends[WRITE_END]) == 0;
}

static struct event *watch_pipe(struct event_base *base, const int ends[2], event_callback_fn call,
                                struct handshaker *handshaker)
{
    struct event *const event =
        event_new(base, ends[READ_END], EV_READ | EV_PERSIST, call, handshaker);
    if (event == NULL || event_add(event, NULL) == 0)
        return event;
    event_free(event);
    return NULL;
}

static bool start_thread(struct handshaker *handshaker)
{
    sigset_t all;
    sigset_t before;
    (void)sigfillset(&all);
    (void)pthread_sigmask(SIG_SETMASK, &all, &before);
    const int error = pthread_create(&handshaker->thread, NULL, run_thread, handshaker);
    (void)pthread_sigmask(SIG_SETMASK, &before, NULL);
    handshaker->running = error == 0;
    errno = error;
    return handshaker->running;
}

struct handshaker *handshaker_new(struct event_base *base, handshake_done *done)
{
    struct handshaker *const handshaker = malloc(sizeof *handshaker);
    if (handshaker == NULL)
        return NULL;
    *handshaker = (struct handshaker){
        .done = done, .requests = { -1, -1 }, .results = { -1, -1 }, .base = event_base_new()
    };
    ring_init(&handshaker->waiting);
    if (handshaker->base != NULL && open_pipe(handshaker->requests) &&
        open_pipe(handshaker->results) &&
        evutil_make_socket_nonblocking(handshaker->requests[WRITE_END]) == 0) {
        handshaker->on_request =
            watch_pipe(handshaker->base, handshaker->requests, on_request, handshaker);
        handshaker->on_result = watch_pipe(base, handshaker->results, on_result, handshaker);
    }
    if (handshaker->on_request != NULL && handshaker->on_result != NULL && start_thread(handshaker))
        return handshaker;
    const int error = errno;
    handshaker_free(handshaker);
    errno = error;
    return NULL;
}

static void close_end(int *fd)
{
    if (*fd >= 0)
        (void)close(*fd);
    *fd = -1;
}

void handshaker_free(struct handshaker *handshaker)
{
    if (handshaker == NULL)
        return;
    close_end(&handshaker->requests[WRITE_END]);
    while (handshaker->running)
        take_results(handshaker);
    if (handshaker->on_request != NULL)
        event_free(handshaker->on_request);
    if (handshaker->on_result != NULL)
        event_free(handshaker->on_result);
    if (handshaker->base != NULL)
        event_base_free(handshaker->base);
    close_end(&handshaker->requests[READ_END]);
    close_end(&handshaker->results[READ_END]);
    close_end(&handshaker->results[WRITE_END]);
    free(handshaker);
}

bool handshaker_begin(struct handshaker *handshaker, SSL_CTX *context, int fd, unsigned seconds,
                      void *owner)
{
    struct handshake *const handshake = malloc(sizeof *handshake);
    if (handshake == NULL || SSL_CTX_up_ref(context) != 1) {
        free(handshake);
        return false;
    }
    *handshake = (struct handshake){ .handshaker = handshaker,
                                     .owner = owner,
                                     .context = context,
                                     .deadline = clocks_monotonic_ms() + seconds * UINT64_C(1000),
                                     .fd = fd };
    ring_init(&handshake->link);
    if (send_pointer(handshaker->requests[WRITE_END], handshake))
        return true;
    SSL_CTX_free(context);
    free(handshake);
    return false;
}
