#include "clients/ctl/call.h"

#include "protocol/control/control.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/un.h>
#include <unistd.h>

/* From inside the directory, since a socket's whole path may be too long for an address. */
static FILE *connect_here(unsigned seconds)
{
    const struct sockaddr_un address = { .sun_family = AF_UNIX, .sun_path = CONTROL_SOCKET };
    const struct timeval wait = { .tv_sec = (time_t)seconds };
    const int fd = socket(AF_UNIX, SOCK_STREAM, 0);
    if (fd < 0)
        return NULL;
    FILE *daemon = NULL;
    if (setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &wait, sizeof wait) == 0 &&
        setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &wait, sizeof wait) == 0 &&
        connect(fd, (const struct sockaddr *)&address, sizeof address) == 0)
        daemon = fdopen(fd, "r");
    if (daemon == NULL)
        close(fd);
    return daemon;
}

static bool runs_in(const char *data)
{
    FILE *const daemon = chdir(data) == 0 ? connect_here(1) : NULL;
    return daemon != NULL && fclose(daemon) == 0;
}

static void tell_unreachable(struct outcome *outcome, const char *first, const char *data)
{
    outcome->status = STATUS_NO_DAEMON;
    if (errno == EACCES)
        buffer_printf(&outcome->text, "Only the daemon's user and root may use %s. Try sudo.\n",
                      data);
    else if (errno == ENOENT || errno == ECONNREFUSED)
        buffer_printf(&outcome->text,
                      "No ringraced is running in %s%s%s.\n"
                      "Start it, or name its data directory with --data.\n",
                      first, *first != '\0' ? " or " : "", data);
    else
        buffer_printf(&outcome->text, "Cannot reach %s/" CONTROL_SOCKET ": %s.\n", data,
                      strerror(errno));
}

bool call_locate(const char *data, struct buffer *reached, struct buffer *passed_over,
                 struct outcome *outcome)
{
    struct buffer own = { 0 };
    const char *const last = data != NULL ? data : SYSTEM_DATA;
    const bool is_own = data == NULL &&
                        control_default_data(getenv("XDG_STATE_HOME"), getenv("HOME"), &own) &&
                        runs_in(own.data);
    if (is_own && runs_in(last))
        buffer_text(passed_over, last);
    const bool found = is_own         ? chdir(own.data) == 0
                       : data != NULL ? chdir(data) == 0
                                      : runs_in(last);
    if (found)
        buffer_text(reached, is_own ? own.data : last);
    else
        tell_unreachable(outcome, buffer_string(&own), last);
    buffer_free(&own);
    return found;
}

static void read_answer(FILE *daemon, bool has_facts, struct outcome *outcome)
{
    char head[32] = "";
    uint64_t length = 0;
    if (fgets(head, sizeof head, daemon) != NULL)
        head[strcspn(head, "\n")] = '\0';
    const char *const space = strchr(head, ' ');
    bool whole = space != NULL && parse_number(space + 1, &length);
    for (int previous = '\n'; whole && length > 0; length--) {
        const int c = getc(daemon);
        whole = c != EOF;
        buffer_char(has_facts ? &outcome->facts : &outcome->text, (char)c);
        has_facts &= c != '\n' || previous != '\n';
        previous = c;
    }
    if (has_facts) { /* a daemon that is busy, or older than they are, gives none */
        outcome->text = outcome->facts;
        outcome->facts = (struct buffer){ 0 };
    }
    outcome->status = !whole                         ? STATUS_NO_DAEMON
                      : strncmp(head, "ok ", 3) == 0 ? STATUS_DONE
                                                     : STATUS_REFUSED;
    if (whole)
        return;
    call_release(outcome);
    buffer_text(
        &outcome->text,
        "The daemon did not answer, so the command may or may not have run. See its log.\n");
}

FILE *call_send(const char *data, const struct buffer *request, unsigned seconds,
                struct outcome *outcome)
{
    const char *words = buffer_string(request);
    FILE *const daemon = connect_here(seconds);
    if (daemon == NULL) {
        tell_unreachable(outcome, "", data);
        return NULL;
    }
    /* Its outcome does not matter: a busy daemon answers without reading. */
    (void)send(fileno(daemon), request->data, request->length, 0);
    read_answer(daemon, control_take_flag(&words, CONTROL_FACTS), outcome);
    return daemon;
}

void call_release(struct outcome *outcome)
{
    buffer_free(&outcome->text);
    buffer_free(&outcome->facts);
}
