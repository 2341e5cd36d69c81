#include "clients/solve.h"

#include "clients/console.h"
#include "clients/offline.h"
#include "protocol/engine/route.h"
#include "protocol/view/board.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BATCH = 2048, COMPACT_PER_LINE = 24 };

enum form { FORM_SENTENCES, FORM_COMPACT, FORM_COUNT };

/* One move as it is printed. Every move is worded beforehand, and printing it copies the whole
 * struct, which is a few instructions where a copy of the exact length is a call. */
struct wording {
    char text[31];
    uint8_t length;
};

struct printer {
    struct wording wordings[PUZZLE_MAX_SIZE][PUZZLE_MAX_PEGS][PUZZLE_MAX_PEGS];
    char out[BATCH * sizeof(struct wording)];
};

static const char usage[] =
    "usage: ringrace solve [--compact | --count] PUZZLE\n"
    "Prints a shortest solution, a move a line. PUZZLE is a code such as hanoi-5,\n"
    "rings-9, hanoi4/daily or london/hard/42.\n"
    "  -c, --compact  short moves, many to a line: AC AB CB, or 1 2 1\n"
    "  -n, --count    only the number of moves\n";

/* A sentence is the English one without its full stop, as the textbook program prints it. */
static struct wording word_hop(const struct shape *shape, struct hop hop, enum form form,
                               struct buffer *words)
{
    struct wording wording = { 0 };
    char move[MOVE_TEXT_SIZE];
    if (form == FORM_COMPACT) {
        (void)snprintf(wording.text, sizeof wording.text, "%s ",
                       move_text(shape, puzzle_hop_move(shape, hop), move));
    } else {
        buffer_clear(words);
        board_hop_words(words, LANG_EN, shape, hop);
        const char *const sentence = buffer_string(words);
        (void)snprintf(wording.text, sizeof wording.text, "%.*s\n", (int)strcspn(sentence, "."),
                       sentence);
    }
    wording.length = (uint8_t)strlen(wording.text);
    return wording;
}

/* False with errno set. */
static bool word_hops(struct printer *printer, const struct shape *shape, enum form form)
{
    struct buffer words = { 0 };
    bool worded = true;
    for (uint8_t piece = 0; piece < shape->size; piece++) {
        for (uint8_t from = 0; from < shape->pegs; from++) {
            for (uint8_t to = 0; to < shape->pegs; to++) {
                printer->wordings[piece][from][to] =
                    word_hop(shape, (struct hop){ piece, from, to }, form, &words);
                worded = worded && !words.failed;
            }
        }
    }
    buffer_free(&words);
    return worded;
}

static bool write_all(const char *bytes, size_t length)
{
    while (length > 0) {
        const ssize_t written = write(STDOUT_FILENO, bytes, length);
        if (written < 0 && errno != EINTR)
            return false;
        if (written > 0) {
            bytes += written;
            length -= (size_t)written;
        }
    }
    return true;
}

static char *spell(const struct printer *printer, const struct hop *hops, size_t count, char *out)
{
    for (size_t i = 0; i < count; i++) {
        const struct wording *const wording =
            &printer->wordings[hops[i].piece][hops[i].from][hops[i].to];
        memcpy(out, wording, sizeof *wording);
        out += wording->length;
    }
    return out;
}

/* False with errno set. */
static bool print_route(struct printer *printer, const struct puzzle *puzzle, enum form form)
{
    if (!word_hops(printer, &puzzle->shape, form))
        return false;

    /* Moves go out in runs that end a line, and a batch is a whole number of runs. */
    const size_t run = form == FORM_COMPACT ? COMPACT_PER_LINE : BATCH;
    struct route route = route_start(puzzle);
    struct hop hops[BATCH];
    for (size_t count; (count = route_read(&route, hops, BATCH - BATCH % run)) > 0;) {
        char *end = printer->out;
        for (size_t done = 0; done < count; done += run) {
            end = spell(printer, hops + done, count - done < run ? count - done : run, end);
            end[-1] = '\n';
        }
        if (!write_all(printer->out, (size_t)(end - printer->out)))
            return false;
    }
    return true;
}

static int print_solution(const struct puzzle *puzzle, enum form form)
{
    static struct printer printer;
    if (!puzzle->exact)
        console_say(stderr,
                    N_("This puzzle is too large to search. The route is correct, and its length "
                       "is an upper bound on the minimum."),
                    NO_FIELDS);
    /* A reader that has seen enough, such as head, is no failure. */
    (void)signal(SIGPIPE, SIG_IGN);
    const bool printed = form == FORM_COUNT
                             ? printf("%" PRIu64 "\n", puzzle->minimum) > 0 && fflush(stdout) == 0
                             : print_route(&printer, puzzle, form);
    if (printed || errno == EPIPE)
        return EXIT_SUCCESS;
    console_fail_system(N_("Cannot write the solution: {cause}."), "");
    return EXIT_FAILURE;
}

static int solve(const char *code, enum form form)
{
    struct puzzle puzzle;
    struct search_table *table;
    const int status =
        offline_puzzle(code, &puzzle, &table) ? print_solution(&puzzle, form) : EXIT_UNREADABLE;
    search_free(table);
    return status;
}

int solve_main(int argc, char **argv)
{
    static const struct option options[] = {
        { "compact", no_argument, NULL, 'c' },
        { "count", no_argument, NULL, 'n' },
        { "help", no_argument, NULL, 'h' },
        { NULL, 0, NULL, 0 },
    };
    enum form form = FORM_SENTENCES;
    int option;
    while ((option = getopt_long(argc, argv, "cnh", options, NULL)) == 'c' || option == 'n')
        form = option == 'c' ? FORM_COMPACT : FORM_COUNT;
    if (option != -1 || optind == argc) {
        (void)fputs(usage, option == 'h' ? stdout : stderr);
        return option == 'h' ? EXIT_SUCCESS : EXIT_UNREADABLE;
    }

    /* `solve hanoi 7 hard banana` needs no quotes. */
    struct buffer code = { 0 };
    for (int i = optind; i < argc; i++)
        buffer_printf(&code, "%s ", argv[i]);
    const int status = solve(buffer_string(&code), form);
    buffer_free(&code);
    return status;
}
