/* ringrace-ssh: the login shell of the account through which friends come in by SSH. Whatever
 * command it is given, it runs only the game, and keeps no files. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "clients/play.h"
#include "clients/terminal.h"
#include "protocol/control/control.h"

/* SSH_CONNECTION is the visitor's address and port, then ours. */
static void add_header(struct buffer *header, const char *connection)
{
    char from[HOST_SIZE];
    char to[HOST_SIZE];
    char ports[2][sizeof "65535"];
    if (connection == NULL ||
        sscanf(connection, "%253s %5[0-9] %253s %5[0-9]", from, ports[0], to, ports[1]) != 4) {
        buffer_text(header, "PROXY UNKNOWN\r\n");
        return;
    }
    /* An address on the local link comes with its interface. */
    buffer_printf(header, "PROXY %s %.*s %.*s %s %s\r\n",
                  strchr(from, ':') != NULL ? "TCP6" : "TCP4", (int)strcspn(from, "%"), from,
                  (int)strcspn(to, "%"), to, ports[0], ports[1]);
}

int main(void)
{
    const char *const chosen = getenv("RINGRACE_SSH_SOCKET");
    struct buffer header = { 0 };
    add_header(&header, getenv("SSH_CONNECTION"));
    const struct link link = { .plain = true,
                               .socket = chosen != NULL ? chosen : SSH_SOCKET,
                               .header = buffer_string(&header) };
    (void)signal(SIGTSTP, SIG_IGN);
    const int status = play(&(struct play_options){ .guest = true }, &link);
    buffer_free(&header);
    terminal_pass_on_signal();
    return status;
}
