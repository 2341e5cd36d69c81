#include "daemon/config/ini.h"

#include "protocol/input/decode.h"

#include <stdio.h>
#include <string.h>

enum { LINE_BYTES = 4096, LONGEST_KEY = 198, LONGEST_HEADING = 197, SECTION_SIZE = 50 };

static const struct problem no_memory = { .reason = "memory", .phrase = "out of memory" };
static const struct problem not_an_entry = {
    .reason = "syntax", .phrase = "expected KEY = VALUE, [SECTION], or a comment that starts with #"
};
static const struct problem bad_heading = { .reason = "syntax",
                                            .phrase =
                                                "a heading is [SECTION], on a line of its own" };

/* No-break spaces come with text that was copied from a web page. */
static char *skip_blanks(char *text)
{
    for (;;) {
        text += strspn(text, " \t\f\v");
        if (strncmp(text, "\u00a0", 2) != 0)
            return text;
        text += 2;
    }
}

static char *trim(char *text)
{
    char *const start = skip_blanks(text);
    char *end = start;
    for (char *c = start; *c != '\0'; c = skip_blanks(c + 1))
        end = c + 1;
    *end = '\0';
    return start;
}

static bool is_comment(const char *text)
{
    return text[0] == ';' || text[0] == '#';
}

/* A ; after a blank begins a comment, and then the = or ] that follows is part of that comment. */
static bool is_name(const char *text, size_t longest)
{
    for (const char *c = strchr(text, ';'); c != NULL; c = strchr(c + 1, ';')) {
        if (c > text && strchr(" \t\f\v", c[-1]) != NULL)
            return false;
    }
    return strlen(text) <= longest;
}

static bool read_heading(char *text, char section[SECTION_SIZE])
{
    char *rest = text + 1;
    const char *const name = trim(strsep(&rest, "]"));
    if (is_name(name, LONGEST_HEADING))
        snprintf(section, SECTION_SIZE, "%.*s", SECTION_SIZE - 1, name);
    return rest != NULL && (*skip_blanks(rest) == '\0' || is_comment(skip_blanks(rest)));
}

static bool read_entry(char *text, size_t line, const char *section,
                       const struct ini_visitor *visitor)
{
    char *value = text;
    char *key = trim(strsep(&value, "=:"));
    if (value == NULL || !is_name(key, LONGEST_KEY))
        return false;
    /* A file that was converted from one encoding to another may begin with two marks. */
    if (line == 1 && strncmp(key, "\ufeff", 3) == 0)
        key += 3 + strspn(key + 3, " \t\f\v");
    if (is_comment(key) || key[0] == '[')
        return false;
    visitor->entry(visitor->context, line, section, key, trim(value));
    return true;
}

void ini_read(const char *bytes, size_t length, const struct ini_visitor *visitor)
{
    struct decoder *const decoder = decoder_of_bytes(bytes, length, LINE_BYTES);
    if (decoder == NULL) {
        visitor->fault(visitor->context, 0, &no_memory);
        return;
    }
    char section[SECTION_SIZE] = "";
    const char *raw = NULL;
    struct problem why;
    for (enum decoded decoded; (decoded = decoder_next(decoder, &raw, &why)) != DECODED_END;) {
        const size_t line = (size_t)decoder_line_number(decoder);
        char copy[LINE_BYTES + 2]; /* a line that is too long comes with one byte more */
        snprintf(copy, sizeof copy, "%s", raw);
        char *const text = skip_blanks(copy);
        if (is_comment(text)) /* of any length, and in any encoding */
            continue;
        if (decoded == DECODED_BAD)
            visitor->fault(visitor->context, line, &why);
        else if (text[0] == '[' && !read_heading(text, section))
            visitor->fault(visitor->context, line, &bad_heading);
        else if (text[0] != '[' && text[0] != '\0' && !read_entry(text, line, section, visitor))
            visitor->fault(visitor->context, line, &not_an_entry);
    }
    decoder_free(decoder);
}
