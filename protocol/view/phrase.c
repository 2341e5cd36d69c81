#include "protocol/view/phrase.h"

#include <inttypes.h>
#include <string.h>

enum {
    MINUTE = 60,
    HOUR = 60 * MINUTE,
    DAY = 24 * HOUR,
    GROUP_COUNTS_FROM = 10000,
    WORD_SIZE = 32,
};

/* Marks a singular and its plural for the catalogues. */
#define NN_(one, many) one, many

/* Each holds one {n}. */
static const struct noun {
    const char *form;
    const char *one;
    const char *many;
} nouns[] = {
    { "moves", NN_("{n} move", "{n} moves") },
    { "stars", NN_("{n} star", "{n} stars") },
    { "rings", NN_("{n} ring", "{n} rings") },
    { "discs", NN_("{n} disc", "{n} discs") },
    { "pegs", NN_("{n} peg", "{n} pegs") },
    { "players", NN_("{n} player", "{n} players") },
    { "watchers", NN_("{n} watcher", "{n} watchers") },
    { "points", NN_("{n} point", "{n} points") },
    { "dailies", NN_("{n} daily", "{n} dailies") },
    { "seconds", NN_("{n} second", "{n} seconds") },
    { "minutes", NN_("{n} minute", "{n} minutes") },
    { "hours", NN_("{n} hour", "{n} hours") },
    { "days", NN_("{n} day", "{n} days") },
};

static void add_big(struct buffer *out, enum lang lang, uint64_t n)
{
    static const char *const separators[LANG_COUNT] = { [LANG_EN] = ",", [LANG_RU] = "\u00a0" };
    uint64_t unit = 1;
    while (n / unit >= 1000)
        unit *= 1000;
    buffer_number(out, n / unit);
    for (unit /= 1000; unit > 0; unit /= 1000)
        buffer_printf(out, "%s%03" PRIu64, separators[lang], n / unit % 1000);
}

/* False if no noun goes by that name. */
static bool add_count(struct buffer *out, enum lang lang, const char *form, uint64_t n)
{
    for (size_t i = 0; i < COUNT(nouns); i++) {
        if (strcmp(nouns[i].form, form) != 0)
            continue;
        const char *const words = tr_plural(lang, nouns[i].one, nouns[i].many, n);
        const char *const slot = strstr(words, "{n}");
        if (slot == NULL)
            return false;
        buffer_add(out, words, (size_t)(slot - words));
        if (n >= GROUP_COUNTS_FROM)
            add_big(out, lang, n);
        else
            buffer_number(out, n);
        buffer_text(out, slot + strlen("{n}"));
        return true;
    }
    return false;
}

static void add_time(struct buffer *out, enum lang lang, uint64_t ms)
{
    (void)lang;
    const uint64_t seconds = ms / 1000;
    if (seconds >= HOUR)
        buffer_printf(out, "%" PRIu64 ":%02" PRIu64, seconds / HOUR, seconds % HOUR / MINUTE);
    else
        buffer_number(out, seconds / MINUTE);
    buffer_printf(out, ":%02" PRIu64 ".%" PRIu64, seconds % MINUTE, ms % 1000 / 100);
}

/* In the largest unit that fits twice, or exactly once. */
static void add_span(struct buffer *out, enum lang lang, uint64_t seconds)
{
    static const struct {
        uint64_t seconds;
        const char *form;
    } units[] = { { DAY, "days" }, { HOUR, "hours" }, { MINUTE, "minutes" }, { 1, "seconds" } };
    size_t i = 0;
    while (units[i].seconds > 1 && seconds < 2 * units[i].seconds && seconds != units[i].seconds)
        i++;
    const uint64_t unit = units[i].seconds;
    add_count(out, lang, units[i].form, seconds / unit + (2 * (seconds % unit) >= unit));
}

static void add_place(struct buffer *out, enum lang lang, uint64_t n)
{
    static const char *const endings[LANG_COUNT][4] = {
        [LANG_EN] = { "th", "st", "nd", "rd" },
        [LANG_RU] = { "-е", "-е", "-е", "-е" },
    };
    buffer_number(out, n);
    buffer_text(out, endings[lang][n % 100 / 10 == 1 || n % 10 > 3 ? 0 : n % 10]);
}

static void add_value(struct buffer *out, enum lang lang, const struct field *field,
                      const char *form)
{
    static const struct {
        const char *name;
        void (*add)(struct buffer *out, enum lang lang, uint64_t n);
    } forms[] = {
        { "time", add_time }, { "span", add_span }, { "place", add_place }, { "big", add_big }
    };
    if (field->text != NULL) {
        buffer_text(out, strcmp(form, "word") == 0 ? tr(lang, field->text) : field->text);
        return;
    }
    for (size_t i = 0; i < COUNT(forms); i++) {
        if (strcmp(forms[i].name, form) == 0) {
            forms[i].add(out, lang, field->number);
            return;
        }
    }
    if (!add_count(out, lang, form, field->number))
        buffer_number(out, field->number);
}

/* Copies the word at `text` and returns its end; an over-long word is empty. */
static const char *read_word(const char *text, char word[WORD_SIZE])
{
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_");
    if (length >= WORD_SIZE)
        length = 0;
    memcpy(word, text, length);
    word[length] = '\0';
    return text + length;
}

void phrase_fill(struct buffer *out, enum lang lang, const char *words, struct fields fields)
{
    if (words == NULL)
        return;
    for (const char *brace; (brace = strchr(words, '{')) != NULL;) {
        char key[WORD_SIZE];
        char form[WORD_SIZE] = "";
        const char *end = read_word(brace + 1, key);
        if (*end == ':')
            end = read_word(end + 1, form);
        if (*end != '}' || key[0] == '\0') {
            buffer_add(out, words, (size_t)(end - words));
            words = end;
            continue;
        }
        buffer_add(out, words, (size_t)(brace - words));
        const struct field *const field = fields_find(fields, key);
        if (field != NULL)
            add_value(out, lang, field, form);
        words = end + 1;
    }
    buffer_text(out, words);
}

void phrase_add(struct buffer *out, enum lang lang, const char *english, struct fields fields)
{
    phrase_fill(out, lang, tr(lang, english), fields);
}
