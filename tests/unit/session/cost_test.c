/* What a long line costs, counted in calls so that the machine's speed does not matter. */
#include "protocol/input/token.h"
#include "protocol/wire/keys.h"
#include "tests/sim/scarcity.h"
#include "tests/unit/session/talk.h"

#include <utf8proc.h>

enum { LINE_BYTES = 16000 };

static struct cost {
    size_t words_looked_up;
    size_t letters_classed;
    size_t bytes_as_keys;
    size_t words_compared;
} cost;

/* The linker's --wrap sends the daemon's calls through the counted_ functions. */
const struct meaning *real_find(const struct meaning *,
                                const char *) __asm__("__real_vocabulary_find");
const struct meaning *counted_find(const struct meaning *own,
                                   const char *word) __asm__("__wrap_vocabulary_find");
utf8proc_category_t real_category(int32_t) __asm__("__real_utf8proc_category");
utf8proc_category_t counted_category(int32_t c) __asm__("__wrap_utf8proc_category");
bool real_feed(struct key_decoder *, uint8_t, struct key *) __asm__("__real_keys_feed");
bool counted_feed(struct key_decoder *decoder, uint8_t byte,
                  struct key *key) __asm__("__wrap_keys_feed");
unsigned real_distance(const char *, const char *) __asm__("__real_text_distance");
unsigned counted_distance(const char *a, const char *b) __asm__("__wrap_text_distance");

const struct meaning *counted_find(const struct meaning *own, const char *word)
{
    cost.words_looked_up++;
    return real_find(own, word);
}

utf8proc_category_t counted_category(int32_t c)
{
    cost.letters_classed++;
    return real_category(c);
}

bool counted_feed(struct key_decoder *decoder, uint8_t byte, struct key *key)
{
    cost.bytes_as_keys++;
    return real_feed(decoder, byte, key);
}

unsigned counted_distance(const char *a, const char *b)
{
    cost.words_compared++;
    return real_distance(a, b);
}

/* Types `start`, then `part` so many times, and leaves the line open. Counts from nothing. */
static void type_many(struct caller *caller, const char *start, const char *part, size_t times)
{
    struct buffer line = { 0 };
    buffer_text(&line, start);
    for (size_t i = 0; i < times; i++)
        buffer_text(&line, part);
    cost = (struct cost){ 0 };
    (void)ask(caller, buffer_string(&line));
    buffer_free(&line);
}

static void assert_passes(struct caller *caller, const char *start, size_t passes)
{
    enum { AT_THE_START = 300 }; /* which is also tried as a puzzle's code */
    const size_t most = LINE_BYTES / strlen("é ");
    for (size_t words = most / 4; words <= most; words *= 4) {
        type_many(caller, start, "é ", words);
        assert_has(ask(caller, "\n"), "err ");
        ck_assert_uint_ge(cost.words_looked_up, words);
        ck_assert_uint_le(cost.words_looked_up, passes * words + AT_THE_START);
        ck_assert_uint_le(cost.letters_classed, passes * words + AT_THE_START);
    }
}

SESSION_TEST(a_long_line_is_read_a_few_times_whatever_its_length)
{
    struct caller *const caller = machine();
    assert_passes(caller, "", 1);
    /* It could be a move, so each of three boards has a try. Both of the rings' look for a label.
     */
    assert_passes(caller, "1 ", 6);
    assert_has(ask(caller, "play rings-5\n"), "ok play");
    assert_passes(caller, "", 2);
    assert_has(ask(caller, "play hanoi-5\n"), "ok play");
    assert_passes(caller, "", 3);
}

SESSION_TEST(text_in_any_script_is_taken_in_bulk)
{
    struct caller *const caller = machine();
    type_many(caller, "", "é漢😀 ", 1000);
    assert_has(ask(caller, "\n"), "err unknown");
    ck_assert_uint_eq(cost.bytes_as_keys, 1);
}

SESSION_TEST(a_long_word_is_not_taken_for_a_slip)
{
    struct caller *const caller = machine();
    type_many(caller, "", "x", LINE_BYTES);
    assert_has(ask(caller, "\n"), "err unknown");
    ck_assert_uint_eq(cost.words_compared, 0);
}

SESSION_TEST(a_key_in_a_pile_of_marks_does_not_redraw_them_all)
{
    struct caller *const caller = in_character_mode();
    type_many(caller, "e", "\u0301", LINE_BYTES / 2);
    const char *const at_the_end = ask(caller, "x");
    assert_has(at_the_end, "\u0301x");
    ck_assert_uint_lt(strlen(at_the_end), LINE_BYTES / 10);
    const char *const at_the_start = ask(caller, "\x01");
    assert_has(at_the_start, "e\u0301");
    ck_assert_uint_lt(strlen(at_the_start), LINE_BYTES / 10);
}

SESSION_TEST(up_and_down_do_not_copy_the_line_being_typed)
{
    struct caller *const caller = in_character_mode();
    (void)ask(caller, "who\r");
    type_many(caller, "", "x", LINE_BYTES);
    assert_has(ask(caller, "\x1b[A"), "> who");
    assert_has(ask(caller, "\x1b[B"), "xxx");
    const uint64_t failures = scarcity.failures;
    scarcity.refused = 1;
    (void)editor_key(&caller->session.lines.editor, &(const struct key){ .kind = KEY_UP }, 0);
    scarcity.refused = 0;
    ck_assert_uint_eq(scarcity.failures, failures);
    ck_assert_str_eq(lines_text(&caller->session.lines), "who");
}
