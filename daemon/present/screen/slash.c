#include "daemon/present/screen/slash.h"

#include "protocol/wire/command.h"

#include <string.h>
#include <strings.h>

struct word {
    const char *text;
    size_t length; /* up to the next space, so with its punctuation */
};

static bool is(struct word word, const char *text)
{
    return word.length == strlen(text) && strncasecmp(word.text, text, word.length) == 0;
}

static bool ends_in(struct word word, const char *signs)
{
    return word.length > 0 && strchr(signs, word.text[word.length - 1]) != NULL;
}

static bool is_latin(struct word word)
{
    for (size_t i = 0; i < word.length; i++) {
        if ((unsigned char)word.text[i] >= 0x80)
            return false;
    }
    return true;
}

/* A player chose it, so it is no command, and says nothing of the sentence's language. */
static bool is_name(struct word word, struct fields fields)
{
    static const char *const chosen[] = { "name", "was", "host", "room" };
    word.length -= ends_in(word, ".,;");
    for (size_t i = 0; i < COUNT(chosen); i++) {
        if (is(word, fields_text(fields, chosen[i])))
            return true;
    }
    return false;
}

static bool names_command(struct word word, struct fields fields)
{
    /* "daily," opens the lists of puzzle codes. */
    if (is(word, "daily,") || is_name(word, fields))
        return false;
    word.length -= ends_in(word, ".,;");
    const struct command *const command = command_find(word.text, word.length);
    return command != NULL && strlen(command->name) == word.length &&
           strncmp(word.text, command->name, word.length) == 0;
}

/* Most commands are ordinary English words too, so the word before decides: one that asks for
 * typing, or one that goes on with the list which that began. In Russian any command stands out. */
const char *slash_commands(struct buffer *prose, struct fields fields)
{
    struct buffer marked = { 0 };
    struct word last = { "", 0 };
    bool listing = false;
    for (const char *at = buffer_string(prose); *at != '\0';) {
        const struct word word = { at, strcspn(at, " ") };
        const bool asks = is(last, "type") || is(last, "types") || is(last, "try");
        const bool goes_on =
            ends_in(last, ",") || is(last, "or") || is(last, "and") || is(last, "then");
        const bool russian = !is_latin(last) && !is_name(last, fields);
        const bool offered =
            asks || is(last, "with") || ends_in(last, ":") || russian || (listing && goes_on);
        const bool marks = offered && names_command(word, fields);
        const size_t length = word.length + strspn(at + word.length, " ");
        if (marks)
            buffer_char(&marked, '/');
        buffer_add(&marked, at, length);
        listing = (listing || asks || marks) && !ends_in(word, ".!?");
        last = word;
        at += length;
    }
    if (!marked.failed) {
        buffer_clear(prose);
        buffer_text(prose, buffer_string(&marked));
    }
    buffer_free(&marked);
    return buffer_string(prose);
}
