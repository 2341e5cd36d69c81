/* ringraced: reads its options, starts the server and runs it. */
#include "daemon/config/options.h"
#include "daemon/log/log.h"
#include "daemon/ops/banner.h"
#include "daemon/ops/check.h"
#include "daemon/ops/reload.h"

#include <event2/event.h>
#include <fcntl.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum status { STATUS_DONE, STATUS_FAILED, STATUS_USAGE };

static void print_lines(const char *prefix, const struct buffer *report)
{
    for (const char *line = buffer_string(report); *line != '\0'; line += strspn(line, "\n")) {
        const size_t length = strcspn(line, "\n");
        fprintf(stderr, "%s%.*s\n", prefix, (int)length, line);
        line += length;
    }
}

static bool prepare_process(void)
{
    /* Were one of these closed, a socket or the database would take its number, and our output. */
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", O_RDWR) != fd)
            return false;
    }
    umask(077);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return sodium_init() >= 0;
}

static void print_banner(const struct server *server)
{
    struct buffer banner = { 0 };
    banner_listeners(server, &banner);
    buffer_char(&banner, '\n');
    banner_links(server, &banner);
    printf("%sData is kept in %s\n", buffer_string(&banner), server->settings.server_data);
    fflush(stdout);
    buffer_free(&banner);
}

static bool serve(struct config *config, const struct config_source *source)
{
    if (!config_load(config, source))
        return false;
    log_set_level(config->settings.log_level);
    if (!log_start()) {
        buffer_text(&config->errors, "cannot start a thread\n");
        return false;
    }
    reload_log_warnings(config);
    struct server *const server = server_start(config, source, &config->errors);
    const bool started = server != NULL;
    if (started) {
        print_banner(server);
        server_run(server);
        server_free(server);
        log_info("stopped", NO_FIELDS);
    }
    log_stop();
    return started;
}

static bool check(struct config *config, const struct config_source *source)
{
    struct buffer as = { 0 };
    const bool sound = check_settings(config, source, &as);
    print_lines("ringraced: ", &as);
    buffer_free(&as);
    print_lines("ringraced: warning: ", &config->warnings);
    if (sound && source->file != NULL)
        printf("%s: OK\n", source->file);
    else if (sound)
        puts("The flags are OK. No file was read: name one with --config.");
    return sound;
}

static enum status run(const struct options *options)
{
    if (options->action == ACTION_HELP || options->action == ACTION_VERSION) {
        fputs(options->action == ACTION_HELP ? options_help : "ringraced " PACKAGE_VERSION "\n",
              stdout);
        return STATUS_DONE;
    }
    struct config config;
    const bool done = (options->action == ACTION_CHECK ? check : serve)(&config, &options->source);
    print_lines("ringraced: ", &config.errors);
    config_release(&config);
    return done ? STATUS_DONE : STATUS_FAILED;
}

int main(int argc, char **argv)
{
    if (!prepare_process()) {
        fputs("ringraced: cannot open /dev/null or start libsodium\n", stderr);
        return STATUS_FAILED;
    }
    struct options options;
    struct buffer why = { 0 };
    const enum status status =
        options_parse(&options, argc, argv, &why) ? run(&options) : STATUS_USAGE;
    print_lines("ringraced: ", &why);
    buffer_free(&why);
    options_release(&options);
    libevent_global_shutdown();
    return (int)status;
}
