#include "daemon/ops/listener.h"

#include <stddef.h>
#include <sys/time.h>

enum { REST_US = 250 * 1000 };

static void resume(evutil_socket_t fd, short what, void *listener)
{
    (void)fd;
    (void)what;
    evconnlistener_enable(listener);
}

void listener_rest(struct evconnlistener *listener, void *unused)
{
    (void)unused;
    if (event_base_once(evconnlistener_get_base(listener), -1, EV_TIMEOUT, resume, listener,
                        &(struct timeval){ .tv_usec = REST_US }) == 0)
        evconnlistener_disable(listener);
}
