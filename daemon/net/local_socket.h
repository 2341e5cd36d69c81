/* The Unix socket of the SSH door. Anybody may connect to it, since a confined daemon cannot give a
 * file to another user; the kernel then tells who has. */
#ifndef RR_NET_LOCAL_SOCKET_H
#define RR_NET_LOCAL_SOCKET_H
#include <stdbool.h>
#include <sys/types.h>

/* Listens, making the path's folder if need be, and replacing a socket that nobody listens on. -1,
 * with errno set, on failure. */
int local_socket_open(const char *path);
/* Whether that user made the accepted connection. */
bool local_socket_is_from(int fd, uid_t user);
#endif
