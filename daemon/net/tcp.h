/* The socket under every transport. */
#ifndef RR_NET_TCP_H
#define RR_NET_TCP_H
#include <stdbool.h>
#include <stdint.h>

/* Sets the options that every accepted socket needs. */
void tcp_prepare(int fd);
/* Lets the kernel take last words for a reader that has stopped, and keep them after we close. */
void tcp_make_room(int fd);
/* Whether the peer has acknowledged all that was sent. False where the system does not tell. */
bool tcp_delivered(int fd);
/* For a socket that is not being read, and so would not report its error. */
bool tcp_broken(int fd);
/* Whether the peer has left what was sent unanswered, and has been silent for so long. The kernel's
 * keepalive stops while anything is unacknowledged. False where the system does not tell. */
bool tcp_unanswered(int fd, uint32_t ms);
#endif
