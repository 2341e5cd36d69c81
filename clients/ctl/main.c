/* ringracectl: sends one operator's command to the daemon on this machine. */
#include "clients/ctl/backup.h"
#include "clients/ctl/json.h"
#include "protocol/control/control.h"

#include <errno.h>
#include <getopt.h>
#include <limits.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { ANSWER_SECONDS = 30, USAGE_WIDTH = 29 };

struct errand {
    const char *data; /* --data, or NULL */
    bool json;
    bool on_address;
    bool yes;
    char *const *words;
    size_t count;
    struct buffer daemon; /* the data directory of the one that was found */
};

static void print_help(FILE *to)
{
    fputs("Usage: ringracectl [OPTION]... COMMAND\n"
          "Look after the ringraced that runs on this machine.\n\n",
          to);
    for (size_t i = 0; i < CONTROL_COUNT; i++) {
        const struct control_command *const command = &control_commands[i];
        fprintf(to, "  %s %-*s%s\n", command->name, USAGE_WIDTH - 1 - (int)strlen(command->name),
                command->arguments, command->help);
    }
    fputs("\nTARGET is a name, an address, or a range such as 192.0.2.0/24.\n"
          "TIME is 30m, 12h, 7d, 2w or forever. USES is a number, or unlimited.\n\n"
          "  --address   ban or mute the address that the account is connected from, too\n"
          "  --yes       ask nothing before a ban or a deletion\n"
          "  --json      answer with one JSON object\n"
          "  --data DIR  the daemon's data directory; without it,\n"
          "              ~/.local/state/ringrace/server is tried, then " SYSTEM_DATA "\n\n"
          "See ringracectl(8).\n",
          to);
}

static void compose(struct buffer *request, const struct errand *errand, bool facts,
                    const char *name, size_t count)
{
    buffer_text(request, facts ? CONTROL_FACTS : "");
    buffer_text(request, errand->on_address ? CONTROL_ADDRESS : "");
    buffer_text(request, name);
    for (size_t i = 1; i < count; i++) {
        buffer_char(request, ' ');
        for (const char *c = errand->words[i]; *c != '\0'; c++)
            buffer_char(request, strchr("\t\r\n", *c) != NULL ? ' ' : *c);
    }
    buffer_char(request, '\n');
}

static void ask(const struct errand *errand, const struct buffer *request, struct outcome *outcome)
{
    FILE *const daemon =
        call_send(buffer_string(&errand->daemon), request, ANSWER_SECONDS, outcome);
    if (daemon != NULL)
        fclose(daemon);
}

/* Only a person is asked. A shell gives what they type a process group of its own; a script's
 * commands share the script's, and go ahead. */
static bool is_agreed(const struct errand *errand, const char *question)
{
    char answer[16] = "";
    if (errand->yes || errand->json || !isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) ||
        getpgrp() != getpid())
        return true;
    fprintf(stderr, "%s (yes/no) ", question);
    return fgets(answer, sizeof answer, stdin) != NULL && (answer[0] == 'y' || answer[0] == 'Y');
}

static bool may_ban(const struct errand *errand)
{
    struct buffer request = { 0 };
    struct outcome foreseen = { .status = STATUS_DONE };
    compose(&request, errand, true, control_commands[CONTROL_affects].name, 2);
    ask(errand, &request, &foreseen);
    const bool harms = foreseen.status == STATUS_DONE &&
                       strstr(buffer_string(&foreseen.facts), "others 0\n") == NULL;
    if (harms)
        fputs(buffer_string(&foreseen.text), stderr);
    call_release(&foreseen);
    buffer_free(&request);
    return !harms || is_agreed(errand, "Go ahead?");
}

static bool locate(struct errand *errand, struct outcome *outcome)
{
    struct buffer other = { 0 };
    const bool found = call_locate(errand->data, &errand->daemon, &other, outcome);
    if (found && errand->data == NULL && !errand->json)
        fprintf(stderr, "Reached the ringraced in %s.\n", buffer_string(&errand->daemon));
    if (other.length > 0)
        fprintf(stderr, "Another one runs too. For that, add: --data %s\n", other.data);
    buffer_free(&other);
    return found;
}

static void carry_out(struct errand *errand, enum control_id id, const struct buffer *request,
                      struct outcome *outcome)
{
    /* Finding the daemon changes the working directory. */
    char here[PATH_MAX] = "";
    const bool is_relative = id == CONTROL_backup && errand->words[1][0] != '/';
    if (is_relative && getcwd(here, sizeof here) == NULL) {
        buffer_text(&outcome->text, "The working directory is gone. Give the whole path.\n");
        return;
    }
    if (!locate(errand, outcome))
        return;
    if (id == CONTROL_backup) {
        struct buffer path = { 0 };
        buffer_printf(&path, "%s%s%s", here, is_relative ? "/" : "", errand->words[1]);
        backup_make(buffer_string(&errand->daemon), buffer_string(&path), outcome);
        buffer_free(&path);
    } else if ((id == CONTROL_ban && !may_ban(errand)) ||
               (id == CONTROL_delete && !is_agreed(errand, "Delete it for good, with its runs?"))) {
        outcome->status = STATUS_REFUSED;
        buffer_text(&outcome->text, "Nothing was changed.\n");
    } else {
        ask(errand, request, outcome);
    }
}

static void run(struct errand *errand, struct outcome *outcome)
{
    struct buffer request = { 0 };
    const struct control_command *const command =
        control_find(errand->words[0], errand->count - 1, &outcome->text);
    outcome->status = STATUS_USAGE;
    if (command == NULL)
        return;
    const enum control_id id = command->id;
    compose(&request, errand, errand->json, command->name, errand->count);
    if (request.failed || request.length > CONTROL_REQUEST_SIZE)
        buffer_printf(&outcome->text, "A command may be %d bytes long.\n",
                      CONTROL_REQUEST_SIZE - 1);
    else if (errand->on_address && id != CONTROL_ban && id != CONTROL_mute && id != CONTROL_affects)
        buffer_text(&outcome->text, "--address goes with ban, mute and affects.\n");
    else
        carry_out(errand, id, &request, outcome);
    buffer_free(&request);
}

/* Returns -1 once all are read, or the flag that ends the program. */
static int read_flags(int argc, char **argv, struct errand *errand)
{
    static const struct option flags[] = {
        { "data", required_argument, NULL, 'd' },
        { "json", no_argument, NULL, 'j' },
        { "address", no_argument, NULL, 'a' },
        { "yes", no_argument, NULL, 'y' },
        { "help", no_argument, NULL, 'h' },
        { "version", no_argument, NULL, 'V' },
        { NULL, 0, NULL, 0 },
    };
    for (;;) {
        const int flag = getopt_long(argc, argv, "d:yhV", flags, NULL);
        if (flag == -1 || strchr("djay", flag) == NULL)
            return flag;
        errand->data = flag == 'd' ? optarg : errand->data;
        errand->json |= flag == 'j';
        errand->on_address |= flag == 'a';
        errand->yes |= flag == 'y';
    }
}

int main(int argc, char **argv)
{
    struct errand errand = { .data = NULL };
    const int flag = read_flags(argc, argv, &errand);
    if (flag == 'V') {
        puts("ringracectl " PACKAGE_VERSION);
        return STATUS_DONE;
    }
    if (flag == 'h' || (flag == -1 && optind < argc && strcmp(argv[optind], "help") == 0)) {
        print_help(stdout);
        return STATUS_DONE;
    }
    if (flag != -1) {
        fputs("See ringracectl --help. Put -- before text that starts with a dash.\n", stderr);
        return STATUS_USAGE;
    }
    if (optind == argc) {
        print_help(stderr);
        return STATUS_USAGE;
    }
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    errand.words = argv + optind;
    errand.count = (size_t)(argc - optind);
    struct outcome outcome = { .status = STATUS_DONE };
    run(&errand, &outcome);
    const bool printed = errand.json ? json_print_outcome(&outcome, buffer_string(&errand.daemon))
                                     : fputs(buffer_string(&outcome.text),
                                             outcome.status == STATUS_DONE ? stdout : stderr) >= 0;
    const bool lost = (!printed || fflush(stdout) != 0) && errno != EPIPE;
    if (lost)
        perror("Cannot write the answer");
    call_release(&outcome);
    buffer_free(&errand.daemon);
    return lost ? STATUS_REFUSED : (int)outcome.status;
}
