#include "clients/private.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "clients/console.h"
#include "clients/keep.h"
#include "clients/terminal.h"

#define FOLDER "local"
#define DAEMON "ringraced"

enum { START_MS = 30000, CANNOT_RUN = 127 };

struct paths {
    char daemon[PATH_MAX + sizeof "/../daemon/" DAEMON];
    char config[PATH_MAX];
    char data[PATH_MAX];
    char log[PATH_MAX];
};

/* Beside us, in a build tree, in our prefix, where it was to be installed, or else on the PATH. */
static void find_daemon(const char *program, char *path, size_t size)
{
    static const char *const places[] = { "", "/../daemon", "/../sbin" };
    char own[PATH_MAX];
    if (realpath("/proc/self/exe", own) != NULL ||
        (strchr(program, '/') != NULL && realpath(program, own) != NULL)) {
        *strrchr(own, '/') = '\0';
        for (size_t i = 0; i < COUNT(places); i++)
            if (snprintf(path, size, "%s%s/" DAEMON, own, places[i]) > 0 && access(path, X_OK) == 0)
                return;
    }
    copy_text(path, size, access(SBINDIR "/" DAEMON, X_OK) == 0 ? SBINDIR "/" DAEMON : DAEMON);
}

/* In a file, since anybody can read a command line. */
static bool write_config(struct private_daemon *local)
{
    unsigned char secret[sizeof local->password / 2];
    char config[256];
    randombytes_buf(secret, sizeof secret);
    sodium_bin2hex(local->password, sizeof local->password, secret, sizeof secret);
    (void)snprintf(config, sizeof config,
                   "# Written afresh for each local game.\n"
                   "[server]\nsolo = yes\npassword = %s\n"
                   "[limits]\nidle_seconds = 0\ncommands_per_second = 0",
                   local->password);
    return keep_write(FOLDER, "ringraced.conf", config);
}

/* In a session of its own, so that Ctrl-C and Ctrl-Z reach only the client. */
static _Noreturn void become_daemon(const struct paths *paths, int output, int log)
{
    const int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    setsid();
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    if (nothing >= 0 && dup2(nothing, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0 &&
        dup2(log, STDERR_FILENO) >= 0 && ftruncate(log, 0) == 0)
        execlp(paths->daemon, DAEMON, "--config", paths->config, "--data", paths->data, "--listen",
               "127.0.0.1:0", "--tls-listen", "off", (char *)NULL);
    perror(paths->daemon);
    _exit(CANNOT_RUN);
}

static bool read_port(int output, struct link *link)
{
    static const char start[] = "listening plain ";
    const uint64_t deadline = terminal_now() + START_MS;
    char line[256];
    size_t length = 0;
    while (terminal_wait_until(output, POLLIN, deadline) && read(output, line + length, 1) == 1) {
        if (line[length] != '\n') {
            length += length + 1 < sizeof line;
            continue;
        }
        line[length] = '\0';
        length = 0;
        if (strncmp(line, start, strlen(start)) == 0) {
            struct problem why;
            char *address = line + strlen(start);
            return link_parse(strsep(&address, " \r"), true, link, &why);
        }
    }
    return false;
}

static bool fail_with_log(int log)
{
    char words[1024];
    const ssize_t length = pread(log, words, sizeof words, 0);
    if (terminal_told_to_end())
        return false;
    console_fail(N_("Playing alone needs the ringraced program, and it did not start:"), NO_FIELDS);
    if (length > 0)
        (void)fwrite(words, 1, (size_t)length, stderr);
    return false;
}

bool private_start(struct private_daemon *local, const char *program, struct link *link)
{
    struct paths paths;
    int output[2];
    *local = (struct private_daemon){ 0 };
    find_daemon(program, paths.daemon, sizeof paths.daemon);
    if (!keep_path(FOLDER, "ringraced.conf", paths.config) ||
        !keep_path(FOLDER, "data", paths.data) || !keep_path(FOLDER, "log", paths.log) ||
        !write_config(local))
        return false;
    const int log = open(paths.log, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    if (log < 0)
        return console_fail_system(N_("Cannot write {name}: {cause}."), paths.log);

    bool started = false;
    if (flock(log, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) { /* the daemon inherits it */
        console_fail(N_("A local game is open already. Quit that one first."), NO_FIELDS);
    } else if (pipe(output) != 0 || (local->pid = fork()) < 0) {
        console_fail_system(N_("Cannot start {name}: {cause}."), DAEMON);
    } else if (local->pid == 0) {
        become_daemon(&paths, output[1], log);
    } else {
        close(output[1]);
        started = read_port(output[0], link) || fail_with_log(log);
        close(output[0]);
    }
    close(log);
    return started;
}

void private_stop(struct private_daemon *local)
{
    if (local->pid <= 0)
        return;
    kill(local->pid, SIGTERM);
    while (waitpid(local->pid, NULL, 0) < 0 && errno == EINTR)
        continue;
    local->pid = 0;
}
