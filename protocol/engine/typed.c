#include "protocol/engine/typed.h"
#include "protocol/engine/rules.h"

#include <string.h>
#include <utf8proc.h>

enum { QUOTED_SIZE = 41, FULL_WIDTH_OFFSET = 0xfee0, LARGEST_NUMBER = 99999999 };

struct likeness {
    int32_t first;
    int32_t last;
    char plain; /* NUL drops it */
};

static const struct likeness marks[] = {
    { '\t', '\r', ' ' },      { 0xa0, 0xa0, ' ' },     { 0x3000, 0x3000, ' ' },
    { 0x2000, 0x200a, ' ' },  { 0x2010, 0x2015, '-' }, { 0x2212, 0x2212, '-' },
    { 0x2018, 0x201f, '"' },  { 0xab, 0xab, '"' },     { 0xbb, 0xbb, '"' },
    { 0x2026, 0x2026, '.' },  { 0x3002, 0x3002, '.' }, { 0x200b, 0x200f, '\0' },
    { 0xfeff, 0xfeff, '\0' },
};

/* Cyrillic letters whose capitals look like the names of pegs. */
static const struct likeness peg_letters[] = {
    { 0x430, 0x430, 'a' }, { 0x432, 0x432, 'b' }, { 0x441, 0x441, 'c' },
    { 0x435, 0x435, 'e' }, { 0x43d, 0x43d, 'h' },
};

static int32_t look_up(const struct likeness *table, size_t count, int32_t c)
{
    for (size_t i = 0; i < count; i++)
        if (c >= table[i].first && c <= table[i].last)
            return table[i].plain;
    return c;
}

static int32_t plain_form(int32_t c, bool in_position)
{
    if (c >= '!' + FULL_WIDTH_OFFSET && c <= '~' + FULL_WIDTH_OFFSET)
        c -= FULL_WIDTH_OFFSET;
    c = look_up(marks, COUNT(marks), utf8proc_tolower(c));
    if (in_position)
        c = look_up(peg_letters, COUNT(peg_letters), c);
    return c;
}

static bool is_showable(int32_t c)
{
    return (c >= ' ' && c <= '~') || utf8proc_category(c) == UTF8PROC_CATEGORY_LL;
}

bool typed_tidy(const char *text, char out[TYPED_SIZE])
{
    static const char opening[] = " `'\"([<*";
    static const char closing[] = " `'\")]>*.,;!?";
    size_t length = 0;
    size_t kept = 0;
    bool in_position = false;
    out[0] = '\0';
    while (*text != '\0') {
        int32_t c;
        const utf8proc_ssize_t read = utf8proc_iterate((const uint8_t *)text, -1, &c);
        text += read > 0 ? read : 1;
        c = read > 0 ? plain_form(c, in_position) : '\x7f';
        const bool ascii = c < 0x80;
        if (c == 0 || (length == 0 && ascii && strchr(opening, c) != NULL) ||
            (c == ' ' && length > 0 && out[length - 1] == ' '))
            continue;
        if (length + sizeof c >= TYPED_SIZE) {
            out[kept] = '\0';
            return false;
        }
        in_position = in_position || (c == ':' && *text != '/' && memchr(out, '/', length) == NULL);
        length += (size_t)utf8proc_encode_char(is_showable(c) ? c : '?', (uint8_t *)out + length);
        if (!ascii || strchr(closing, c) == NULL)
            kept = length;
    }
    out[kept] = '\0';
    /* Chat's _stress_ goes only as a pair, since a seed may end in an underscore. */
    if (kept > 2 && out[0] == '_' && out[kept - 1] == '_') {
        memmove(out, out + 1, kept - 2);
        out[kept - 2] = '\0';
    }
    return true;
}

bool typed_refuse(struct problem *why, const char *text, struct problem problem)
{
    copy_text(problem.word, QUOTED_SIZE, text);
    if (strlen(text) >= QUOTED_SIZE)
        memcpy(problem.word + strlen(problem.word), "...", sizeof "...");
    return refuse(why, problem);
}

bool typed_number(const char **at, uint32_t *number)
{
    const char *const start = *at;
    for (*number = 0; **at >= '0' && **at <= '9'; ++*at)
        *number = *number > LARGEST_NUMBER ? UINT32_MAX : *number * 10 + (uint32_t)(**at - '0');
    return *at != start;
}
