#include "daemon/net/local_socket.h"

#include "daemon/net/facts.h"

#include <errno.h>
#include <event2/util.h>
#include <libgen.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

static bool is_abandoned(const struct sockaddr_un *address)
{
    struct stat status;
    const int probe = socket(AF_UNIX, SOCK_STREAM, 0);
    const bool abandoned = probe >= 0 && evutil_make_socket_nonblocking(probe) == 0 &&
                           lstat(address->sun_path, &status) == 0 && S_ISSOCK(status.st_mode) &&
                           connect(probe, (const struct sockaddr *)address, sizeof *address) != 0 &&
                           errno == ECONNREFUSED;
    if (probe >= 0)
        (void)close(probe);
    return abandoned;
}

static bool bind_for_all(int fd, const struct sockaddr_un *address)
{
    char path[sizeof address->sun_path];
    COPY_TEXT(path, address->sun_path);
    const mode_t mask = umask(0); /* no other thread makes files yet */
    const bool bound = (mkdir(dirname(path), 0755) == 0 || errno == EEXIST) &&
                       bind(fd, (const struct sockaddr *)address, sizeof *address) == 0;
    (void)umask(mask);
    return bound;
}

int local_socket_open(const char *path)
{
    struct sockaddr_un address = { .sun_family = AF_UNIX };
    if (strlen(path) >= NET_ADDRESS_SIZE) {
        errno = ENAMETOOLONG;
        return -1;
    }
    COPY_TEXT(address.sun_path, path);
    if (is_abandoned(&address))
        (void)unlink(path);
    const int fd = socket(AF_UNIX, SOCK_STREAM, 0);
    if (fd < 0 ||
        (evutil_make_socket_nonblocking(fd) == 0 && evutil_make_socket_closeonexec(fd) == 0 &&
         bind_for_all(fd, &address) && listen(fd, SOMAXCONN) == 0))
        return fd;
    const int error = errno;
    (void)close(fd);
    errno = error;
    return -1;
}

bool local_socket_is_from(int fd, uid_t user)
{
#ifdef __linux__
    struct ucred caller;
    socklen_t size = sizeof caller;
    return getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &caller, &size) == 0 && caller.uid == user;
#else
    uid_t caller;
    gid_t group;
    return getpeereid(fd, &caller, &group) == 0 && caller == user;
#endif
}
