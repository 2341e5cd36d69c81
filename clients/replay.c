#include "clients/replay.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "clients/console.h"
#include "clients/offline.h"
#include "clients/terminal.h"
#include "protocol/input/replay_file.h"
#include "protocol/view/board.h"

enum { MAX_SPEED = 1 << 20, ANY_DAY = 2900000 /* after the year 9900 */, FRAME_MS = 30 };

static const char usage[] =
    "usage: ringrace replay [--speed N|max] FILE\n"
    "Checks an exported replay and plays it at N times its real pace. Space pauses,\n"
    "the arrows step, + and - change the speed, q quits. Into a pipe it lists the moves.\n";

/* A signer could give a famous code to an easy position, or claim any minimum. */
static bool puzzle_is_as_named(const struct puzzle *stated)
{
    struct recipe recipe;
    struct problem why;
    struct puzzle named;
    struct search_table *table = NULL;
    if (!code_parse(stated->code, ANY_DAY, &recipe, &why) || recipe_lacks_seed(&recipe))
        return false;
    const bool same = search_make_puzzle(&recipe, &table, &named, &why) &&
                      puzzle_same(&named, stated) &&
                      (!stated->exact || named.minimum == stated->minimum);
    search_free(table);
    return same;
}

/* Returns the exit status. The caller frees the replay. */
static int load(const char *path, FILE *refusals, struct replay_file *replay)
{
    struct text_file file;
    struct problem why;
    uint64_t line = 0;
    *replay = (struct replay_file){ 0 };
    if (!text_file_open(&file, path, REPLAY_MAX_LINE))
        return EXIT_UNREADABLE;
    const enum replay_verdict verdict = replay_file_read(file.lines, replay, &line, &why);
    if (!text_file_close(&file))
        return EXIT_UNREADABLE;
    if (verdict != REPLAY_SOUND) {
        console_say_at(verdict == REPLAY_REFUSED ? refusals : stderr, file.name, line, why.phrase,
                       FIELDS(PROBLEM_FIELDS(&why)));
        return verdict == REPLAY_REFUSED ? EXIT_FAILURE : EXIT_UNREADABLE;
    }
    if (puzzle_is_as_named(&replay->puzzle))
        return EXIT_SUCCESS;
    console_say(refusals, N_("The file's start, goal and minimum are not those of {puzzle}."),
                FIELDS(STR("puzzle", replay->puzzle.code)));
    return EXIT_FAILURE;
}

static void say_result(const struct replay_file *replay)
{
    console_say(stdout,
                replay->assisted
                    ? N_("{name} solved {puzzle} in {moves:moves} and {ms:time}, with help.")
                    : N_("{name} solved {puzzle} in {moves:moves} and {ms:time}."),
                FIELDS(STR("name", replay->name), STR("puzzle", replay->puzzle.code),
                       NUM("moves", replay->moves), NUM("ms", replay->ms)));
}

int replay_verify(const char *path, const char *key)
{
    struct replay_file replay;
    int status = load(path, stdout, &replay);
    if (status == EXIT_SUCCESS) {
        say_result(&replay);
        if (key != NULL && strcasecmp(key, replay.signer) != 0)
            status = EXIT_FAILURE;
        console_say(stdout,
                    status == EXIT_SUCCESS
                        ? N_("Every move is legal, and the file is as this key signed it:")
                        : N_("But it was signed with another key than the one you named:"),
                    NO_FIELDS);
        printf("key=%s\n", replay.signer);
    }
    if (status != EXIT_UNREADABLE)
        printf("moves=%" PRIu64 " minimum=%" PRIu64 " ms=%" PRIu64 " valid=%d\n", replay.moves,
               replay.puzzle.minimum, replay.ms, status == EXIT_SUCCESS);
    replay_file_free(&replay);
    return status;
}

struct playback {
    const struct replay_file *replay;
    struct position position;
    struct position before; /* the last step */
    size_t at;              /* steps made */
    uint64_t moves;
    uint64_t ms;
    uint64_t speed;
    bool paused;
    bool stopped;
};

static void step_on(struct playback *playback)
{
    const struct puzzle *puzzle = &playback->replay->puzzle;
    const struct step *step = &playback->replay->steps[playback->at++];
    playback->before = playback->position;
    if (step->restart)
        playback->position = puzzle->start;
    else
        puzzle_apply(&puzzle->shape, &playback->position, step->move);
    playback->moves += !step->restart;
}

/* From the start, since a restart cannot be played backwards. */
static void pause_at(struct playback *playback, size_t at)
{
    const struct replay_file *replay = playback->replay;
    *playback = (struct playback){
        .replay = replay, .position = replay->puzzle.start, .speed = playback->speed, .paused = true
    };
    while (playback->at < at && playback->at < replay->step_count)
        step_on(playback);
    playback->ms = playback->at > 0 ? replay->steps[playback->at - 1].ms : 0;
}

static void add_last_step(struct buffer *out, const struct playback *playback)
{
    const struct replay_file *replay = playback->replay;
    const struct step *step = &replay->steps[playback->at - 1];
    phrase_fill(out, console_lang(), "{ms:time}  ", FIELDS(NUM("ms", step->ms)));
    if (step->restart)
        phrase_add(out, console_lang(), N_("Back to the start."), NO_FIELDS);
    else
        board_move_words(out, console_lang(), &replay->puzzle.shape, &playback->before, step->move);
}

static void add_frame(struct buffer *out, const struct playback *playback)
{
    const struct replay_file *replay = playback->replay;
    const enum lang lang = console_lang();
    phrase_add(out, lang, N_("{name} plays {puzzle}"),
               FIELDS(STR("name", replay->name), STR("puzzle", replay->puzzle.code)));
    buffer_text(out, "\n\n");
    const size_t width = terminal_size().columns;
    if (!board_draw_with_goal(out, lang, &replay->puzzle, &playback->position, BOARD_FULL, width))
        board_draw(out, lang, &replay->puzzle.shape, &playback->position, BOARD_FULL, width);
    buffer_char(out, '\n');
    if (playback->at > 0)
        add_last_step(out, playback);
    buffer_char(out, '\n');
    phrase_add(out, lang,
               playback->paused ? N_("Move {at} of {of}, paused")
                                : N_("Move {at} of {of}, speed {speed}"),
               FIELDS(NUM("at", playback->moves), NUM("of", replay->moves),
                      NUM("speed", playback->speed)));
    buffer_char(out, '\n');
}

static void draw(const struct playback *playback)
{
    struct buffer frame = { 0 };
    struct buffer out = { 0 };
    add_frame(&frame, playback);
    phrase_add(&frame, console_lang(),
               N_("Space pauses, arrows step, + and - set the speed, q quits."), NO_FIELDS);
    buffer_text(&out, "\x1b[H");
    for (const char *c = buffer_string(&frame); *c != '\0'; c++) {
        if (*c == '\n')
            buffer_text(&out, "\x1b[K\r");
        buffer_char(&out, *c);
    }
    buffer_text(&out, "\x1b[J");
    terminal_write(out.data, out.length);
    buffer_free(&out);
    buffer_free(&frame);
}

/* An arrow key ends in C or D, whichever way the terminal begins it. */
static void press(struct playback *playback, char key)
{
    if (key == ' ')
        playback->paused = !playback->paused;
    else if (key == 'C' || key == '.')
        pause_at(playback, playback->at + 1);
    else if (key == 'D' || key == ',')
        pause_at(playback, playback->at - (playback->at > 0));
    else if ((key == '+' || key == '=') && playback->speed < MAX_SPEED)
        playback->speed *= 2;
    else if (key == '-' && playback->speed > 1)
        playback->speed /= 2;
    else if (key == 'q' || key == 'Q')
        playback->stopped = true;
}

static void wait_for_step(struct playback *playback, struct pollfd *keys)
{
    const struct replay_file *replay = playback->replay;
    const uint64_t began = terminal_now();
    int wait = -1;
    if (!playback->paused) {
        const uint64_t due = replay->steps[playback->at].ms;
        const uint64_t ms = due > playback->ms ? (due - playback->ms) / playback->speed : 0;
        wait = ms < FRAME_MS ? FRAME_MS : (int)(ms < INT32_MAX ? ms : INT32_MAX);
    }
    const enum waking waking = terminal_wait(keys, 1, wait);
    playback->stopped = waking == WOKEN_TO_END;
    if (!playback->paused && waking != WOKEN_FROM_SUSPEND) {
        playback->ms += (terminal_now() - began) * playback->speed;
        while (playback->at < replay->step_count && replay->steps[playback->at].ms <= playback->ms)
            step_on(playback);
    }
    char key = '\0';
    if (keys->revents != 0 && read(keys->fd, &key, 1) != 1)
        keys->fd = -1;
    press(playback, key);
}

static void play(struct playback *playback)
{
    static const char full_screen[] = "\x1b[?1049h\x1b[?25l";
    struct pollfd keys = { .fd = isatty(STDIN_FILENO) ? STDIN_FILENO : -1, .events = POLLIN };
    terminal_set_raw(true);
    terminal_write(full_screen, sizeof full_screen - 1);
    while (!playback->stopped &&
           (playback->paused || playback->at < playback->replay->step_count)) {
        draw(playback);
        wait_for_step(playback, &keys);
    }
    terminal_restore();

    struct buffer last = { 0 };
    playback->paused = false;
    add_frame(&last, playback);
    (void)fputs(buffer_string(&last), stdout);
    buffer_free(&last);
}

static void list(struct playback *playback)
{
    struct buffer line = { 0 };
    while (playback->at < playback->replay->step_count) {
        step_on(playback);
        buffer_clear(&line);
        add_last_step(&line, playback);
        puts(buffer_string(&line));
    }
    buffer_free(&line);
}

static bool read_speed(const char *text, uint64_t *speed)
{
    *speed = MAX_SPEED;
    return strcmp(text, "max") == 0 ||
           (parse_number(text, speed) && *speed >= 1 && *speed <= MAX_SPEED);
}

int replay_main(int argc, char **argv)
{
    static const struct option options[] = {
        { "speed", required_argument, NULL, 's' },
        { "help", no_argument, NULL, 'h' },
        { NULL, 0, NULL, 0 },
    };
    struct replay_file replay;
    struct playback playback = { .replay = &replay, .speed = 1 };
    int option = 0;
    do
        option = getopt_long(argc, argv, "h", options, NULL);
    while (option == 's' && read_speed(optarg, &playback.speed));
    if (option != -1 || argc - optind != 1) {
        (void)fputs(usage, option == 'h' ? stdout : stderr);
        return option == 'h' ? EXIT_SUCCESS : EXIT_UNREADABLE;
    }

    const int status = load(argv[optind], stderr, &replay);
    if (status == EXIT_SUCCESS) {
        playback.position = replay.puzzle.start;
        if (isatty(STDOUT_FILENO) && terminal_open())
            play(&playback);
        else
            list(&playback);
        say_result(&replay);
    }
    replay_file_free(&replay);
    return status;
}
