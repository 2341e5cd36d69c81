#include "protocol/input/replay_file.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define MAGIC "ringrace replay "

enum {
    FORMAT_VERSION = 1,
    HALF_SIGNATURE = crypto_sign_BYTES / 2, /* a line each, to survive an 80-column terminal */
    MOMENT_SIZE = 32,
    FIRST_STEPS = 256,
};

_Static_assert(SIGNING_KEY_BYTES == crypto_sign_SECRETKEYBYTES, "the key is libsodium's");

static const char *moment_text(int64_t seconds, char out[MOMENT_SIZE])
{
    const time_t moment = (time_t)seconds;
    struct tm parts;
    if (gmtime_r(&moment, &parts) == NULL ||
        strftime(out, MOMENT_SIZE, "%Y-%m-%dT%H:%M:%SZ", &parts) == 0)
        out[0] = '\0';
    return out;
}

const char *replay_file_signer(const unsigned char key[SIGNING_KEY_BYTES],
                               char out[SIGNER_TEXT_SIZE])
{
    unsigned char public_key[crypto_sign_PUBLICKEYBYTES];
    crypto_sign_ed25519_sk_to_pk(public_key, key);
    return sodium_bin2hex(out, SIGNER_TEXT_SIZE, public_key, sizeof public_key);
}

static void write_head(struct buffer *out, const struct replay_export *run,
                       const unsigned char key[SIGNING_KEY_BYTES])
{
    const struct puzzle *puzzle = run->puzzle;
    char text[NAME_SIZE];
    buffer_printf(out, MAGIC "%d\n", FORMAT_VERSION);
    buffer_printf(out, "run %" PRIu64 "\n", run->run);
    text_clean(run->name, text, sizeof text);
    buffer_printf(out, "name %s\n", text[0] != '\0' ? text : "-");
    buffer_printf(out, "puzzle %s\n", puzzle->code);
    buffer_printf(out, "board %s\n", shape_text(&puzzle->shape, text));
    buffer_printf(out, "start %s\n", position_text(&puzzle->shape, &puzzle->start, text));
    buffer_printf(out, "goal %s\n", goal_text(puzzle, text));
    buffer_printf(out, "minimum %" PRIu64 "\n", puzzle->minimum);
    buffer_printf(out, "exact %d\n", puzzle->exact);
    buffer_printf(out, "finished %s\n", moment_text(run->finished, text));
    buffer_printf(out, "moves %" PRIu64 "\n", run->moves);
    buffer_printf(out, "ms %" PRIu64 "\n", run->ms);
    buffer_printf(out, "assisted %d\n", run->assisted);
    buffer_printf(out, "key %s\n", replay_file_signer(key, text));
}

void replay_file_write(struct buffer *out, const struct replay_export *run,
                       const unsigned char key[SIGNING_KEY_BYTES])
{
    const size_t start = out->length;
    write_head(out, run, key);
    for (const struct step *step = run->steps; step < run->steps + run->step_count; step++) {
        char move[MOVE_TEXT_SIZE];
        buffer_number(out, step->ms);
        buffer_char(out, ' ');
        buffer_text(out,
                    step->restart ? "restart" : move_text(&run->puzzle->shape, step->move, move));
        buffer_char(out, '\n');
    }
    if (out->failed)
        return;

    unsigned char signature[crypto_sign_BYTES];
    crypto_sign_detached(signature, NULL, (const unsigned char *)out->data + start,
                         out->length - start, key);
    for (size_t at = 0; at < sizeof signature; at += HALF_SIGNATURE) {
        char hex[2 * HALF_SIGNATURE + 1];
        sodium_bin2hex(hex, sizeof hex, signature + at, HALF_SIGNATURE);
        buffer_printf(out, "signature %s\n", hex);
    }
}

struct judge {
    struct decoder *lines;
    struct replay_file *replay;
    struct problem *why;
    enum replay_verdict verdict;
    uint64_t blamed; /* the line at fault, when it is not the last one read */
    uint64_t moves_line;
    char line[REPLAY_MAX_LINE + 1]; /* the current one, its spaces evened out; empty at the end */
    struct buffer signed_text;
    size_t step_room;
    unsigned char key[crypto_sign_PUBLICKEYBYTES];
};

static bool refuse(struct judge *judge, const char *reason, const char *phrase)
{
    *judge->why = (struct problem){ .reason = reason, .phrase = phrase };
    return false;
}

static bool refuse_for_memory(struct judge *judge)
{
    judge->verdict = REPLAY_UNREADABLE;
    return refuse(judge, "no_memory", N_("There is not enough memory to read this."));
}

/* Copying from a terminal or a mail adds blank lines and spaces, so neither is signed. */
static bool next_line(struct judge *judge)
{
    size_t length = 0;
    while (length == 0) {
        const char *text = NULL;
        const enum decoded decoded = decoder_next(judge->lines, &text, judge->why);
        if (decoded == DECODED_BAD)
            return false;
        if (decoded == DECODED_END)
            break;
        for (bool gap = false; *text != '\0' && length + 1 < REPLAY_MAX_LINE; text++) {
            const bool blank = *text == ' ' || *text == '\t';
            if (gap && !blank && length > 0)
                judge->line[length++] = ' ';
            if (!blank)
                judge->line[length++] = *text;
            gap = blank;
        }
    }
    judge->line[length] = '\0';
    return true;
}

static bool sign_and_advance(struct judge *judge)
{
    buffer_text(&judge->signed_text, judge->line);
    buffer_char(&judge->signed_text, '\n');
    return next_line(judge);
}

/* What follows `name` on the current line; NULL if it begins otherwise. */
static const char *value_of(const struct judge *judge, const char *name)
{
    const size_t length = strlen(name);
    if (strncmp(judge->line, name, length) != 0 || judge->line[length] != ' ')
        return NULL;
    return judge->line + length + 1;
}

static bool refuse_line(struct judge *judge, const char *wanted)
{
    if (judge->line[0] == '\0')
        refuse(judge, "truncated", N_("The file ends before its \"{word}\" line. Copy all of it."));
    else
        refuse(judge, "damaged", N_("A sound \"{word}\" line belongs here. Export the run again."));
    COPY_TEXT(judge->why->word, wanted);
    return false;
}

static bool read_hex(const char *text, unsigned char *bytes, size_t size)
{
    return strlen(text) == 2 * size && strspn(text, "0123456789abcdef") == 2 * size &&
           sodium_hex2bin(bytes, size, text, 2 * size, NULL, NULL, NULL) == 0;
}

static bool read_flag(const char *text, bool *flag)
{
    *flag = strcmp(text, "1") == 0;
    return *flag || strcmp(text, "0") == 0;
}

static bool read_text(const char *text, char *out, size_t size)
{
    return strcmp(text_clean(text, out, size), text) == 0;
}

static bool read_run(struct judge *judge, const char *text)
{
    return parse_number(text, &judge->replay->run);
}

static bool read_name(struct judge *judge, const char *text)
{
    return read_text(text, judge->replay->name, sizeof judge->replay->name);
}

static bool read_code(struct judge *judge, const char *text)
{
    return read_text(text, judge->replay->puzzle.code, sizeof judge->replay->puzzle.code);
}

static bool read_board(struct judge *judge, const char *text)
{
    return shape_from_text(text, &judge->replay->puzzle.shape);
}

static bool read_start(struct judge *judge, const char *text)
{
    struct puzzle *puzzle = &judge->replay->puzzle;
    return shape_fit_to_text(&puzzle->shape, text) &&
           position_from_text(&puzzle->shape, text, &puzzle->start);
}

static bool read_goal(struct judge *judge, const char *text)
{
    struct puzzle *puzzle = &judge->replay->puzzle;
    const struct setup classic = family_classic(&puzzle->shape);
    puzzle->any_goal = classic.any_goal && strcmp(text, "any") == 0;
    puzzle->goal = classic.goal;
    return puzzle->any_goal || position_from_text(&puzzle->shape, text, &puzzle->goal);
}

static bool read_minimum(struct judge *judge, const char *text)
{
    return parse_number(text, &judge->replay->puzzle.minimum);
}

static bool read_exact(struct judge *judge, const char *text)
{
    return read_flag(text, &judge->replay->puzzle.exact);
}

static bool read_finished(struct judge *judge, const char *text)
{
    struct tm parts = { 0 };
    char again[MOMENT_SIZE];
    if (strptime(text, "%Y-%m-%dT%H:%M:%SZ", &parts) == NULL)
        return false;
    judge->replay->finished = timegm(&parts);
    return strcmp(moment_text(judge->replay->finished, again), text) == 0;
}

static bool read_moves(struct judge *judge, const char *text)
{
    judge->moves_line = decoder_line_number(judge->lines);
    return parse_number(text, &judge->replay->moves);
}

static bool read_ms(struct judge *judge, const char *text)
{
    return parse_number(text, &judge->replay->ms);
}

static bool read_assisted(struct judge *judge, const char *text)
{
    return read_flag(text, &judge->replay->assisted);
}

static bool read_key(struct judge *judge, const char *text)
{
    COPY_TEXT(judge->replay->signer, text);
    return read_hex(text, judge->key, sizeof judge->key);
}

static const struct head_line {
    const char *name;
    bool (*read)(struct judge *judge, const char *text);
} head_lines[] = {
    { "run", read_run },         { "name", read_name },   { "puzzle", read_code },
    { "board", read_board },     { "start", read_start }, { "goal", read_goal },
    { "minimum", read_minimum }, { "exact", read_exact }, { "finished", read_finished },
    { "moves", read_moves },     { "ms", read_ms },       { "assisted", read_assisted },
    { "key", read_key },
};

static bool read_version(struct judge *judge)
{
    uint64_t version = 0;
    if (!next_line(judge))
        return false;
    if (strncmp(judge->line, MAGIC, strlen(MAGIC)) != 0 ||
        !parse_number(judge->line + strlen(MAGIC), &version))
        return refuse(judge, "not_a_replay",
                      N_("This is not a replay file: one begins with \"ringrace replay 1\". The "
                         "export command makes them."));
    if (version != FORMAT_VERSION) {
        refuse(judge, "version", N_("This replay is in format {n}. It needs a newer ringrace."));
        judge->why->n = version;
        return false;
    }
    judge->verdict = REPLAY_REFUSED;
    return sign_and_advance(judge);
}

static bool read_head(struct judge *judge)
{
    for (const struct head_line *head = head_lines; head < head_lines + COUNT(head_lines); head++) {
        const char *value = value_of(judge, head->name);
        if (value == NULL || !head->read(judge, value))
            return refuse_line(judge, head->name);
        if (!sign_and_advance(judge))
            return false;
    }
    return true;
}

static bool keep_step(struct judge *judge, struct step step)
{
    struct replay_file *replay = judge->replay;
    if (replay->step_count == REPLAY_MAX_STEPS) {
        refuse(judge, "too_long", N_("A replay holds at most {n} moves."));
        judge->why->n = REPLAY_MAX_STEPS;
        return false;
    }
    if (replay->step_count == judge->step_room) {
        const size_t room = judge->step_room == 0 ? FIRST_STEPS : 2 * judge->step_room;
        struct step *steps = realloc(replay->steps, room * sizeof *steps);
        if (steps == NULL)
            return refuse_for_memory(judge);
        replay->steps = steps;
        judge->step_room = room;
    }
    replay->steps[replay->step_count++] = step;
    return true;
}

static bool read_step(struct judge *judge, struct step *step)
{
    char time[sizeof "4294967295"] = "";
    uint64_t ms = 0;
    const char *space = strchr(judge->line, ' ');
    if (space == NULL || (size_t)(space - judge->line) >= sizeof time)
        return false;
    memcpy(time, judge->line, (size_t)(space - judge->line));
    if (!parse_number(time, &ms) || ms > UINT32_MAX)
        return false;
    *step = (struct step){ .ms = (uint32_t)ms, .restart = strcmp(space + 1, "restart") == 0 };
    return step->restart || move_from_text(&judge->replay->puzzle.shape, space + 1, &step->move);
}

/* With no search table at hand, so by looking rather than by distance. */
static bool is_goal(const struct puzzle *puzzle, const struct position *position)
{
    struct position goal = puzzle->goal;
    if (puzzle->any_goal && position->at[0] != 0)
        memset(goal.at, position->at[0], puzzle->shape.size);
    return memcmp(&goal, position, sizeof goal) == 0;
}

static bool read_steps(struct judge *judge)
{
    const struct replay_file *replay = judge->replay;
    const struct puzzle *puzzle = &replay->puzzle;
    struct position position = puzzle->start;
    struct step step = { 0 };
    uint64_t moves = 0;
    while (judge->line[0] != '\0' && value_of(judge, "signature") == NULL) {
        const uint32_t earlier = step.ms;
        if (!read_step(judge, &step))
            return refuse(
                judge, "damaged",
                N_("A time in milliseconds and a move belong here. Export the run again."));
        if (step.ms < earlier || step.ms > replay->ms)
            return refuse(judge, "time",
                          N_("This time is before the last move's, or after the run's end."));
        if (!step.restart && !puzzle_allows(&puzzle->shape, &position, step.move, judge->why))
            return false;
        if (step.restart)
            position = puzzle->start;
        else
            puzzle_apply(&puzzle->shape, &position, step.move);
        moves += !step.restart;
        if (!keep_step(judge, step) || !sign_and_advance(judge))
            return false;
    }
    if (judge->line[0] == '\0')
        return refuse_line(judge, "signature");
    if (!is_goal(puzzle, &position))
        return refuse(judge, "unsolved", N_("The moves end here, short of the goal."));
    if (moves != replay->moves) {
        refuse(judge, "count", N_("The file claims {n:moves}, but lists {m}."));
        judge->why->n = replay->moves;
        judge->why->m = moves;
        judge->blamed = judge->moves_line;
        return false;
    }
    return true;
}

static bool read_signature(struct judge *judge)
{
    unsigned char signature[crypto_sign_BYTES];
    const uint64_t first_line = decoder_line_number(judge->lines);
    for (size_t at = 0; at < sizeof signature; at += HALF_SIGNATURE) {
        const char *hex = value_of(judge, "signature");
        if (hex == NULL || !read_hex(hex, signature + at, HALF_SIGNATURE))
            return refuse_line(judge, "signature");
        if (!next_line(judge))
            return false;
    }
    if (judge->line[0] != '\0')
        return refuse(judge, "trailing", N_("Nothing may follow the signature. Remove this line."));
    if (judge->signed_text.failed)
        return refuse_for_memory(judge);
    if (crypto_sign_verify_detached(signature, (const unsigned char *)judge->signed_text.data,
                                    judge->signed_text.length, judge->key) == 0)
        return true;
    judge->blamed = first_line;
    return refuse(judge, "signature",
                  N_("The signature does not match: the file was changed after its export."));
}

enum replay_verdict replay_file_read(struct decoder *lines, struct replay_file *replay,
                                     uint64_t *line, struct problem *why)
{
    struct judge judge = {
        .lines = lines, .replay = replay, .why = why, .verdict = REPLAY_UNREADABLE
    };
    *replay = (struct replay_file){ 0 };
    if (read_version(&judge) && read_head(&judge) && read_steps(&judge) && read_signature(&judge))
        judge.verdict = REPLAY_SOUND;
    *line = judge.blamed != 0 ? judge.blamed : decoder_line_number(lines);
    *line += *line == 0;
    buffer_free(&judge.signed_text);
    return judge.verdict;
}

void replay_file_free(struct replay_file *replay)
{
    free(replay->steps);
    replay->steps = NULL;
    replay->step_count = 0;
}
