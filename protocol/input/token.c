#include "protocol/input/token.h"

#include <string.h>
#include <utf8proc.h>

#include "protocol/input/unicode.h"

enum {
    WORD_SIZE = 48,
    FULL_WIDTH_FIRST = 0xff01,
    FULL_WIDTH_LAST = 0xff5e,
    ARROW_RIGHT = 0x2192,
    ARROW_LEFT = 0x2190,
    EMOJI_STYLE = 0xfe0f,
    BROKEN = 0xfffd,
};

/* One character, reduced to the plainest that means the same. */
struct glyph {
    int32_t c;
    bool letter;
    bool capital;
    const char *after;
};

static int32_t plain_sign(int32_t c, utf8proc_category_t category)
{
    /* clang-format off */
    switch (c) {
    case U'→': case U'⟶': case U'⇒': case U'⟹': case U'➔': case U'➜': case U'➝':
    case U'➞': case U'➡': case U'⇨': case U'↦': case U'⮕': case U'►': case U'▶':
        return ARROW_RIGHT;
    case U'←': case U'⟵': case U'⇐': case U'⟸': case U'⬅': case U'⇦':
        return ARROW_LEFT;
    case U'−': case U'─':
        return '-';
    case U'、':
        return ',';
    case U'。': case U'…':
        return '.';
    case U'№': case U'•': case U'·': case U'│': case U'「': case U'」':
    case U'✅': case U'✓': case U'✔': case EMOJI_STYLE:
        return ' ';
    default:
        break;
    }
    /* clang-format on */
    switch (category) {
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_PI:
    case UTF8PROC_CATEGORY_PF:
        return ' ';
    case UTF8PROC_CATEGORY_PD:
        return '-';
    case UTF8PROC_CATEGORY_PS:
        return '[';
    case UTF8PROC_CATEGORY_PE:
        return ']';
    default:
        return c;
    }
}

static bool is_digit(int32_t c)
{
    return c >= '0' && c <= '9';
}

/* Chinese, Japanese and Korean, where no space need part a word from a peg. */
static bool is_ideograph(int32_t c)
{
    return (c >= 0x3040 && c <= 0x9fff) || (c >= 0xac00 && c <= 0xd7a3);
}

static inline struct glyph ascii_glyph(int32_t c, const char *after)
{
    const int32_t small = c | ('a' - 'A');
    const bool letter = small >= 'a' && small <= 'z';
    return (struct glyph){ letter ? small : c, letter, letter && small != c, after };
}

static struct glyph wide_glyph_at(const char *text)
{
    int32_t c = 0;
    const utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)text, -1, &c);
    if (length <= 0)
        return (struct glyph){ .c = BROKEN, .after = text + 1 };
    const char *const after = text + length;
    if (c >= FULL_WIDTH_FIRST && c <= FULL_WIDTH_LAST)
        return ascii_glyph(c - FULL_WIDTH_FIRST + '!', after);
    const utf8proc_category_t category = utf8proc_category(c);
    if (category < UTF8PROC_CATEGORY_LU || category > UTF8PROC_CATEGORY_MC || c == EMOJI_STYLE)
        return (struct glyph){ .c = plain_sign(c, category), .after = after };
    const bool may_be_capital =
        category == UTF8PROC_CATEGORY_LU || category == UTF8PROC_CATEGORY_LT;
    const int32_t small = may_be_capital ? utf8proc_tolower(c) : c;
    return (struct glyph){ small == U'ё' ? (int32_t)U'е' : small, !is_ideograph(c), small != c,
                           after };
}

static inline struct glyph glyph_at(const char *text)
{
    const unsigned char byte = (unsigned char)*text;
    return byte < 0x80 ? ascii_glyph(byte, text + (byte != 0)) : wide_glyph_at(text);
}

/* Quotes, Markdown's stress and a table's bars say nothing about a move. */
static bool is_blank(int32_t c)
{
    return c == ' ' || c == '\t' || c == '"' || c == '\'' || c == '`' || c == '*' || c == '_' ||
           c == '|';
}

/* -1 for a letter that names no peg. */
static int peg_of(int32_t c)
{
    /* clang-format off */
    switch (c) {
    case U'а': case U'α': return 'a' - 'a';
    case U'в': case U'β': return 'b' - 'a';
    case U'с':            return 'c' - 'a';
    case U'е': case U'ε': return 'e' - 'a';
    case U'н': case U'η': return 'h' - 'a';
    default:              return c >= 'a' && c <= 'h' ? c - 'a' : -1;
    }
    /* clang-format on */
}

unsigned token_digit(const char **text)
{
    const struct glyph glyph = glyph_at(*text);
    *text = glyph.after;
    return (unsigned)(glyph.c - '0');
}

/* Past the ending of 1st, 2-й or 3号; `at` itself if there is none. */
static const char *skip_ordinal_ending(const char *at)
{
    static const char endings[][sizeof "-го"] = { "st",  "nd",  "rd", "th", "-й", "-го", "-ый",
                                                  "-ой", "-ий", "-е", "-ю", "号", "號" };
    if (*at == ' ' || *at == '\0' || *at == ',')
        return at;
    for (size_t i = 0; i < COUNT(endings); i++) {
        size_t length = 0;
        while (endings[i][length] != '\0' && endings[i][length] == at[length])
            length++;
        if (endings[i][length] == '\0' &&
            (is_ideograph(glyph_at(at).c) || !glyph_at(at + length).letter))
            return at + length;
    }
    return at;
}

static const char *read_number(const char *at, struct token *token)
{
    uint64_t value = 0;
    for (struct glyph glyph = glyph_at(at); is_digit(glyph.c); glyph = glyph_at(at)) {
        value = value * 10 + (uint64_t)(glyph.c - '0');
        if (value > UINT32_MAX)
            value = UINT32_MAX;
        token->count++;
        at = glyph.after;
    }
    const char *end = skip_ordinal_ending(at);
    token->kind = TOKEN_NUMBER;
    token->value = (uint32_t)value;
    token->ordinal |= end != at;
    return end;
}

static void take_meaning(struct token *token, const struct meaning *meaning)
{
    token->kind = meaning != NULL ? (enum token_kind)meaning->kind : TOKEN_UNKNOWN;
    token->value = meaning != NULL ? meaning->value : 0;
    token->ordinal = meaning != NULL && meaning->ordinal;
}

static bool begins_word(struct glyph glyph)
{
    const struct glyph second = glyph_at(glyph.after);
    return glyph.capital && second.letter && !second.capital;
}

static const char *read_word(const char *at, struct glyph first, const struct meaning *own_words,
                             struct token *token)
{
    char word[WORD_SIZE];
    size_t length = 0;
    size_t count = 0;
    int pegs[2] = { 0, 0 };
    bool all_pegs = true;
    bool after_small = false;
    for (struct glyph glyph = first; glyph.letter; glyph = glyph_at(at), count++) {
        if (glyph.capital && after_small && count > 1) /* fromPeg is two words */
            break;
        if (count == 1 && all_pegs && first.capital && begins_word(glyph))
            break; /* a program that forgot its newlines: "to CMove disc 2" */
        after_small = !glyph.capital;
        const int peg = all_pegs ? peg_of(glyph.c) : -1;
        all_pegs = peg >= 0;
        if (count < COUNT(pegs))
            pegs[count] = peg;
        if (length + 4 < sizeof word && glyph.c < 0x80)
            word[length++] = (char)glyph.c;
        else if (length + 4 < sizeof word)
            length += (size_t)utf8proc_encode_char(glyph.c, (uint8_t *)word + length);
        at = glyph.after;
    }
    word[length] = '\0';

    /* Of the Latin peg letters only `a`, `da` and `de` are words too. */
    const bool may_be_word = !all_pegs || count > 2 || first.c >= 0x80 || first.c == 'd' ||
                             (first.c == 'a' && count == 1 && !first.capital);
    const bool is_initial = count == 1 && first.capital && first.c < 0x80; /* peg Z */
    const struct meaning *meaning =
        may_be_word && !is_initial ? vocabulary_find(own_words, word) : NULL;
    if (!all_pegs || (count > 2 && meaning != NULL)) {
        take_meaning(token, meaning);
        return at;
    }
    token->kind = count == 1 ? TOKEN_LETTER : TOKEN_LETTERS;
    token->also = meaning != NULL ? (enum token_kind)meaning->kind : TOKEN_END;
    token->value = (uint32_t)pegs[0];
    token->second = (uint32_t)pegs[1];
    token->count = count;
    token->cyrillic = first.c >= 0x80 && !first.capital;
    return at;
}

static const char *read_ideographs(const char *at, struct glyph glyph, struct token *token)
{
    if (glyph.c == U'第') {
        const char *number = glyph.after + strspn(glyph.after, " ");
        token->ordinal = is_digit(glyph_at(number).c);
        if (token->ordinal)
            return read_number(number, token);
    }
    const struct meaning *meaning = vocabulary_find_start(at);
    take_meaning(token, meaning);
    return meaning != NULL ? at + strlen(meaning->word) : glyph.after;
}

/* A run of shafts and heads: ->, -->, =>, <-, or a mere dash or equals sign. */
static const char *read_arrow(const char *at, struct token *token)
{
    bool left = false;
    bool right = false;
    const bool equals = glyph_at(at).c == '=';
    for (struct glyph glyph = glyph_at(at);; glyph = glyph_at(at), token->count++) {
        if (glyph.c == '>' || glyph.c == ARROW_RIGHT)
            right = true;
        else if (glyph.c == '<' || glyph.c == ARROW_LEFT)
            left = true;
        else if (right || (glyph.c != '-' && glyph.c != '='))
            break;
        at = glyph.after;
    }
    if (left)
        token->kind = right ? TOKEN_UNKNOWN : TOKEN_BACK_ARROW;
    else if (right)
        token->kind = TOKEN_ARROW;
    else
        token->kind = equals && token->count == 1 ? TOKEN_COLON : TOKEN_DASH;
    return at;
}

/* The ASCII signs that mean the same whatever stands beside them. TOKEN_END for any other byte. */
static const uint8_t simple_signs[UINT8_MAX + 1] = {
    [','] = TOKEN_COMMA, ['['] = TOKEN_OPEN,  ['('] = TOKEN_OPEN,  ['{'] = TOKEN_OPEN,
    [']'] = TOKEN_CLOSE, [')'] = TOKEN_CLOSE, ['}'] = TOKEN_CLOSE, [':'] = TOKEN_COLON,
    ['?'] = TOKEN_COLON, ['.'] = TOKEN_STOP,  ['!'] = TOKEN_STOP,  [';'] = TOKEN_SEMICOLON,
    ['+'] = TOKEN_PLUS,
};

static enum token_kind sign_kind(int32_t c)
{
    switch (c) {
    case '/':
        return TOKEN_SLASH;
    case U'↑':
        return TOKEN_RAISE;
    case U'↓':
        return TOKEN_LOWER;
    default:
        return c < 0x80 && simple_signs[c] != TOKEN_END ? (enum token_kind)simple_signs[c]
                                                        : TOKEN_UNKNOWN;
    }
}

/* In "disk #1" the sign opens no comment. */
static bool is_number_sign(struct glyph glyph, enum token_kind before)
{
    return glyph.c == '#' && is_digit(glyph_at(glyph.after).c) &&
           (before == TOKEN_PIECE || before == TOKEN_PEG || before == TOKEN_VERB ||
            before == TOKEN_STEP);
}

/* <A> and <br> hold no arrows. */
static bool is_in_angles(const char *at)
{
    if (*at != '<')
        return false;
    const char *end = at + 1;
    while ((unsigned char)*end < 0x80 && (is_digit(*end) || glyph_at(end).letter))
        end++;
    return end > at + 1 && *end == '>';
}

/* `token` is blank but for `spaced`. */
static const char *read_any_token(const char *at, const struct meaning *own_words,
                                  enum token_kind before, struct token *token)
{
    struct glyph glyph = glyph_at(at);
    while (is_blank(glyph.c) || glyph.c == '\x1b' || is_number_sign(glyph, before)) {
        at = glyph.c == '\x1b' ? at + text_escape_length(at) : glyph.after;
        glyph = glyph_at(at);
        token->spaced = true;
    }
    token->text = at;
    const int32_t c = glyph.c;
    if (c == '\0' || c == '#' || (c == '/' && *glyph.after == '/'))
        return at;

    if (is_in_angles(at)) {
        token->text++;
        at = is_digit(at[1]) ? read_number(at + 1, token)
                             : read_word(at + 1, glyph_at(at + 1), own_words, token);
        token->length = (size_t)(at - token->text);
        return at + (*at == '>');
    }
    if (is_digit(c)) {
        at = read_number(at, token);
    } else if (glyph.letter) {
        at = read_word(at, glyph, own_words, token);
    } else if (is_ideograph(c)) {
        at = read_ideographs(at, glyph, token);
    } else if (c == '-' || c == '=' || c == '<' || c == '>' || c == ARROW_LEFT ||
               c == ARROW_RIGHT) {
        at = read_arrow(at, token);
    } else {
        token->kind = sign_kind(c);
        at = glyph.after;
    }
    token->length = (size_t)(at - token->text);
    return at;
}

/* A line can hold a sign in every byte, so signs have a quick way. */
static inline const char *read_token(const char *at, const struct meaning *own_words,
                                     enum token_kind before, struct token *token)
{
    const bool spaced = *at == ' ';
    at += spaced;
    const enum token_kind sign = (enum token_kind)simple_signs[(unsigned char)*at];
    *token = (struct token){ .kind = sign, .spaced = spaced };
    if (sign == TOKEN_END)
        return read_any_token(at, own_words, before, token);
    token->text = at;
    token->length = 1;
    return at + 1;
}

static void apply_peg_names(const char *const names[3], struct token *token)
{
    for (uint32_t peg = 0; peg < 3; peg++) {
        if (token_spells(token, names[peg])) {
            token->kind = TOKEN_LETTER;
            token->value = peg;
            token->count = 1;
        }
    }
}

void scanner_name_pegs(struct scanner *scanner, const char *const names[3])
{
    scanner->peg_names = names;
    apply_peg_names(names, &scanner->token);
    apply_peg_names(names, &scanner->next);
}

void scanner_start(struct scanner *scanner, const struct meaning *own_words, const char *line)
{
    scanner->own_words = own_words;
    scanner->peg_names = NULL;
    scanner->at = read_token(line, own_words, TOKEN_END, &scanner->next);
    scanner_advance(scanner);
}

void scanner_advance(struct scanner *scanner)
{
    scanner->token = scanner->next;
    if (scanner->token.kind != TOKEN_END)
        scanner->at =
            read_token(scanner->at, scanner->own_words, scanner->token.kind, &scanner->next);
    if (scanner->peg_names != NULL)
        apply_peg_names(scanner->peg_names, &scanner->next);
}

struct token scanner_peek(const struct scanner *scanner)
{
    struct scanner ahead = *scanner;
    scanner_advance(&ahead);
    return ahead.next;
}
