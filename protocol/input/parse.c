#include "protocol/input/parse.h"

#include <string.h>

#include "protocol/input/unicode.h"

enum { SHOWN_SIZE = 48 };

bool parse_fail(struct parse *parse, const char *reason, const char *phrase,
                const struct token *token)
{
    *parse->why = (struct problem){ .reason = reason, .phrase = phrase };
    if (token != NULL) {
        char typed[SHOWN_SIZE] = "";
        memcpy(typed, token->text, token->length < sizeof typed ? token->length : sizeof typed - 1);
        text_clean(typed, parse->why->word, sizeof parse->why->word);
    }
    return false;
}

bool parse_fail_at(struct parse *parse, const struct token *token)
{
    return parse_fail(parse, "not_a_move", parse->grammar->not_a_move, token);
}

void parse_count_bracket(struct parse *parse)
{
    uint8_t *depth = &parse->memory.depth;
    if (parse->scanner.token.kind == TOKEN_OPEN && *depth < UINT8_MAX)
        ++*depth;
    else if (parse->scanner.token.kind == TOKEN_CLOSE && *depth > 0)
        --*depth;
}

/* Whether the sign in `next` ends a label. In 1:3 and 1.3 it only parts two pegs. */
static bool ends_label(const struct parse *parse, const struct scanner *scanner)
{
    const enum token_kind sign = scanner->next.kind;
    if (sign != TOKEN_COLON && sign != TOKEN_STOP &&
        (sign != TOKEN_CLOSE || parse->memory.depth > 0))
        return false;
    const struct token after = scanner_peek(scanner);
    return after.kind != TOKEN_END && (after.spaced || after.kind != TOKEN_NUMBER);
}

/* [4], (4/7) or [12:00:01] before a word. The scanner stands at the first number. */
static unsigned bracketed_label_length(struct scanner scanner)
{
    unsigned length = 3;
    while ((scanner.next.kind == TOKEN_SLASH || scanner.next.kind == TOKEN_COLON ||
            scanner.next.kind == TOKEN_STOP) &&
           scanner_peek(&scanner).kind == TOKEN_NUMBER) {
        scanner_advance(&scanner);
        scanner_advance(&scanner);
        length += 2;
    }
    const struct token after = scanner_peek(&scanner);
    return scanner.next.kind == TOKEN_CLOSE && token_is_word(&after) ? length : 0;
}

/* "Step 4", "step=4", "move 4 of 7". After a verb, the number may yet be a disc or a peg. */
static unsigned worded_label_length(const struct parse *parse)
{
    struct scanner ahead = parse->scanner;
    const bool is_step = ahead.token.kind == TOKEN_STEP;
    const bool keyed = ahead.next.kind == TOKEN_COLON;
    unsigned length = 2;
    if (keyed || ahead.next.kind == TOKEN_FILLER) {
        scanner_advance(&ahead);
        length++;
    }
    if (ahead.next.kind != TOKEN_NUMBER)
        return 0;
    scanner_advance(&ahead);
    const bool says_of = ahead.next.length == 2 && strncmp(ahead.next.text, "of", 2) == 0;
    if ((says_of || ahead.next.kind == TOKEN_SLASH) && scanner_peek(&ahead).kind == TOKEN_NUMBER) {
        scanner_advance(&ahead);
        scanner_advance(&ahead);
        length += 2;
        if (says_of)
            return length;
    }

    const enum token_kind next = ahead.next.kind;
    if (keyed) { /* "move: 1 -> 3" has no label, and "move: 1, disc: 1" has */
        const enum token_kind after = next == TOKEN_COMMA ? scanner_peek(&ahead).kind : next;
        const bool is_key = after == TOKEN_PIECE || after == TOKEN_FROM || after == TOKEN_ROLE;
        return is_key || (is_step && (after == TOKEN_END || after == TOKEN_LETTER)) ? length : 0;
    }
    if (is_step || (next == TOKEN_CLOSE && parse->memory.depth > 0))
        return length;
    return ends_label(parse, &ahead) ? length + 1 : 0;
}

/* In "3: down" the number is a ring. */
static bool only_direction_follows(struct scanner ahead)
{
    scanner_advance(&ahead);
    return ahead.next.kind >= TOKEN_ON && ahead.next.kind <= TOKEN_LOWER &&
           scanner_peek(&ahead).kind == TOKEN_END;
}

/* "4/7" before a word, where 7 can be no peg. */
static bool counts_steps(const struct parse *parse)
{
    struct scanner ahead = parse->scanner;
    scanner_advance(&ahead);
    scanner_advance(&ahead);
    return parse->grammar->names_pegs && ahead.token.kind == TOKEN_NUMBER &&
           ahead.token.value > parse->shape->pegs && token_is_word(&ahead.next);
}

/* The tokens in the label that starts at the scanner; 0 if none does. */
static unsigned label_length(const struct parse *parse)
{
    const enum token_kind first = parse->scanner.token.kind;
    const enum token_kind second = parse->scanner.next.kind;
    if (first == TOKEN_STEP || first == TOKEN_VERB)
        return worded_label_length(parse);
    if (first == TOKEN_NUMBER && second == TOKEN_STEP &&
        (parse->scanner.token.ordinal || scanner_peek(&parse->scanner).kind == TOKEN_COLON))
        return 2;
    if (first == TOKEN_NUMBER && parse->scanner.token.ordinal && second == TOKEN_VERB &&
        scanner_peek(&parse->scanner).kind == TOKEN_COLON)
        return 2;
    if (first == TOKEN_NUMBER && second == TOKEN_SLASH && counts_steps(parse))
        return 3;
    if (first == TOKEN_NUMBER)
        return ends_label(parse, &parse->scanner) && !only_direction_follows(parse->scanner) ? 2
                                                                                             : 0;
    if (first != TOKEN_OPEN || second != TOKEN_NUMBER)
        return 0;

    struct scanner ahead = parse->scanner;
    scanner_advance(&ahead);
    return bracketed_label_length(ahead);
}

bool parse_skip_label(struct parse *parse)
{
    const unsigned length = label_length(parse);
    for (unsigned i = 0; i < length; i++)
        scanner_advance(&parse->scanner);
    return length > 0;
}
