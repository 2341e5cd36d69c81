/* The languages and their catalogues. A catalogue is a gettext MO file, made by po/compile: a
 * header, then two tables, of the English in strcmp's order and of the translations. A row is a
 * string's length and its offset. Plural forms follow the first in one string, parted by NULs. */
#include "protocol/view/phrase.h"

#include <string.h>
#include <strings.h>

/* Where the header keeps the number of rows and each table's offset. */
enum { MO_COUNT = 8, MO_ENGLISH = 12, MO_TRANSLATED = 16 };
enum { ROW_LENGTH = 0, ROW_OFFSET = 4, ROW_SIZE = 8 };

static const unsigned char russian[] = {
#include "po/ru.inc"
};

static unsigned russian_plural(uint64_t n)
{
    const uint64_t last = n % 10;
    if (n % 100 / 10 == 1 || last == 0 || last > 4)
        return 2;
    return last == 1 ? 0 : 1;
}

static const struct language {
    const char *names[8]; /* the code first */
    const unsigned char *catalogue;
    unsigned (*plural)(uint64_t n);
} languages[LANG_COUNT] = {
    [LANG_EN] = { .names = { "en", "eng", "english", "английский", "Английский" } },
    [LANG_RU] = { .names = { "ru", "rus", "russian", "russkiy", "ру", "рус", "русский", "Русский" },
                  .catalogue = russian,
                  .plural = russian_plural },
};

const char *lang_code(enum lang lang)
{
    return languages[lang].names[0];
}

bool lang_parse(const char *text, enum lang *lang)
{
    const size_t length = strcspn(text, "_-.@");
    for (size_t i = 0; i < LANG_COUNT; i++) {
        for (size_t j = 0; j < COUNT(languages[i].names); j++) {
            const char *const name = languages[i].names[j];
            if (name != NULL && strlen(name) == length && strncasecmp(name, text, length) == 0) {
                *lang = (enum lang)i;
                return true;
            }
        }
    }
    return false;
}

static size_t number_at(const unsigned char *at)
{
    return at[0] | (size_t)at[1] << 8 | (size_t)at[2] << 16 | (size_t)at[3] << 24;
}

/* NULL if the row's string has no such form, or an empty one. */
static const char *row_form(const unsigned char *mo, size_t table, size_t index, unsigned form)
{
    const unsigned char *const row = mo + number_at(mo + table) + index * ROW_SIZE;
    const char *text = (const char *)mo + number_at(row + ROW_OFFSET);
    const char *const end = text + number_at(row + ROW_LENGTH);
    for (; form > 0 && text < end; form--)
        text += strlen(text) + 1;
    return text < end && *text != '\0' ? text : NULL;
}

static const char *find(enum lang lang, const char *english, unsigned form)
{
    const unsigned char *const mo = languages[lang].catalogue;
    if (mo == NULL || english == NULL)
        return NULL;
    for (size_t low = 0, high = number_at(mo + MO_COUNT); low < high;) {
        const size_t middle = low + (high - low) / 2;
        const char *const key = row_form(mo, MO_ENGLISH, middle, 0);
        /* The row without English comes first. It holds the PO header, which is no translation. */
        const int order = key != NULL ? strcmp(english, key) : 1;
        if (order == 0)
            return row_form(mo, MO_TRANSLATED, middle, form);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

const char *tr(enum lang lang, const char *english)
{
    const char *const translated = find(lang, english, 0);
    return translated != NULL ? translated : english;
}

const char *tr_plural(enum lang lang, const char *one, const char *many, uint64_t n)
{
    const struct language *const language = &languages[lang];
    const char *const form = language->plural != NULL ? find(lang, one, language->plural(n)) : NULL;
    if (form != NULL)
        return form;
    return n == 1 ? one : many;
}
