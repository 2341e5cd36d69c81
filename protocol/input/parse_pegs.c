/* Hanoi moves, by their sense. Words and arrows say what the next peg or number is for; a clause
 * gathers them in any order, and ends when something can only belong to the next move. */
#include "protocol/input/aside.h"
#include "protocol/input/clause.h"

/* Each look reads to the end of the line, so a long line must not get many. */
enum { MAX_LOOKS_AHEAD = 4 };

static bool is_mention(const struct token *token)
{
    return token->kind >= TOKEN_NUMBER && token->kind <= TOKEN_ROLE;
}

static bool expects_peg(const struct clause *clause)
{
    return clause->expected == TOKEN_FROM || clause->expected == TOKEN_TO ||
           clause->expected == TOKEN_VIA;
}

static bool is_whole(const struct clause *clause)
{
    if (clause->to.kind == TOKEN_END)
        return clause->loose_count >= 2 &&
               clause->loose[clause->loose_count - 2].kind != TOKEN_NUMBER;
    return clause_is_directed(clause);
}

static bool lacks_only_target(const struct clause *clause)
{
    return clause->from.kind != TOKEN_END && clause->to.kind == TOKEN_END;
}

static bool finish_if(struct hanoi *hanoi, bool condition)
{
    return !condition || clause_finish(hanoi);
}

static bool expect(struct hanoi *hanoi, enum token_kind role)
{
    struct clause *clause = hanoi->clause;
    /* In "move 1 to C from A" the 1 only seemed to be the source. */
    const bool only_seemed = role == TOKEN_FROM && clause->from.kind == TOKEN_END &&
                             clause->loose_count > 0 &&
                             clause->loose[clause->loose_count - 1].kind == TOKEN_NUMBER;
    const struct mention *slot = role == TOKEN_FROM ? &clause->from : &clause->to;
    if (!finish_if(hanoi, slot->kind != TOKEN_END || (clause_is_directed(clause) && !only_seemed) ||
                              (expects_peg(clause) && clause->expected != role)))
        return false;
    clause->expected = (uint8_t)role;
    clause->sentence |= role == TOKEN_FROM;
    return true;
}

static bool mention_peg(struct hanoi *hanoi, enum token_kind kind, uint32_t value)
{
    struct clause *clause = hanoi->clause;
    const struct mention mention = { (uint8_t)kind,
                                     value < UINT8_MAX ? (uint8_t)value : UINT8_MAX };
    const enum token_kind role = clause->expected;
    hanoi->mentions++;
    clause->expected = TOKEN_END;
    if (role == TOKEN_FROM)
        clause->from = mention;
    if (role == TOKEN_TO)
        clause->to = mention;
    if (role == TOKEN_FROM || role == TOKEN_TO || role == TOKEN_VIA)
        return true;
    if (!finish_if(hanoi, clause_is_directed(clause)))
        return false;
    if (clause->loose_count == 0)
        hanoi->lead = value;
    return clause_add_loose(hanoi, mention);
}

static bool read_pair(struct hanoi *hanoi, enum token_kind kind, uint32_t from, uint32_t to)
{
    if (expects_peg(hanoi->clause))
        return parse_fail_at(hanoi->parse, &hanoi->parse->scanner.token);
    hanoi->paired = true;
    return mention_peg(hanoi, kind, from) && mention_peg(hanoi, kind, to);
}

/* 13 is two pegs, unless it stands where a step's or a disc's number could. */
static bool is_two_pegs(const struct hanoi *hanoi)
{
    const struct parse *parse = hanoi->parse;
    const struct clause *clause = hanoi->clause;
    struct scanner ahead = parse->scanner;
    if (ahead.token.count != 2 || clause->expected != TOKEN_END || clause->bracketed)
        return false;
    if (ahead.next.kind == TOKEN_COMMA ||
        (ahead.next.kind == TOKEN_SEMICOLON && parse->memory.leads))
        scanner_advance(&ahead);
    if (ahead.next.kind == TOKEN_END || ahead.next.kind == TOKEN_SEMICOLON ||
        ahead.next.kind == TOKEN_STOP)
        return true;
    if (parse->memory.leads || ahead.next.kind == TOKEN_FROM)
        return ahead.next.kind == TOKEN_NUMBER && ahead.next.count == 2 &&
               parse->scanner.token.value != parse->memory.last_lead + 1;
    return hanoi->mentions > 0 || ahead.next.kind == TOKEN_NUMBER;
}

/* "1st disc" and "1号盘" name a disc; in "4 disc 1" the 4 does not. */
static bool disc_follows(const struct scanner *scanner)
{
    struct scanner ahead = *scanner;
    if (ahead.next.kind != TOKEN_PIECE && ahead.next.kind != TOKEN_MEASURE &&
        ahead.next.kind != TOKEN_FILLER)
        return false;
    while (ahead.next.kind == TOKEN_MEASURE || ahead.next.kind == TOKEN_FILLER)
        scanner_advance(&ahead);
    return ahead.next.kind == TOKEN_PIECE &&
           (scanner->token.ordinal || scanner_peek(&ahead).kind != TOKEN_NUMBER);
}

/* The line's last number, as in "A -> C (2)" or "A,C,2". After lettered pegs it can be no peg. */
static bool trails_move(const struct hanoi *hanoi)
{
    const struct clause *clause = hanoi->clause;
    const struct scanner *scanner = &hanoi->parse->scanner;
    const bool last = scanner->next.kind == TOKEN_END || (scanner->next.kind == TOKEN_CLOSE &&
                                                          scanner_peek(scanner).kind == TOKEN_END);
    if (!last || scanner->token.count == 0 || scanner->token.value > UINT8_MAX ||
        clause->bracketed || clause->in_pairs || clause->expected != TOKEN_END ||
        !is_whole(clause) || clause->loose_count == MAX_LOOSE)
        return false;
    const struct mention target =
        clause->to.kind != TOKEN_END ? clause->to : clause->loose[clause->loose_count - 1];
    return target.kind != TOKEN_NUMBER && hanoi->mentions <= 3 && !hanoi->paired;
}

/* It says what it would say before the move, so it joins any number that stands there. */
static void move_to_lead(struct hanoi *hanoi, uint32_t number)
{
    struct clause *clause = hanoi->clause;
    unsigned at = clause->loose_count++;
    for (; at > 0 && clause->loose[at - 1].kind != TOKEN_NUMBER; at--)
        clause->loose[at] = clause->loose[at - 1];
    clause->loose[at] = (struct mention){ TOKEN_NUMBER, (uint8_t)number };
    if (at == 0)
        hanoi->lead = number;
}

static bool read_number(struct hanoi *hanoi)
{
    struct clause *clause = hanoi->clause;
    const struct scanner *scanner = &hanoi->parse->scanner;
    const struct token *token = &scanner->token;
    if (clause->expected == TOKEN_PIECE) {
        clause->expected = TOKEN_END;
        return clause_set_disc(hanoi, token->value);
    }
    if (!expects_peg(clause) && disc_follows(scanner)) {
        const bool is_count = token->value == 1 && !token->ordinal;
        return finish_if(hanoi, is_whole(clause)) &&
               (is_count || clause_set_disc(hanoi, token->value));
    }
    if (trails_move(hanoi) && (token->count == 1 || hanoi->parse->memory.leads)) {
        move_to_lead(hanoi, token->value);
        return true;
    }
    if (token->count == 0 || token->ordinal) /* the first peg is A, however others are counted */
        return token->value >= 1 && token->value <= PUZZLE_MAX_PEGS
                   ? mention_peg(hanoi, TOKEN_LETTER, token->value - 1)
                   : parse_fail_at(hanoi->parse, token);
    if (is_two_pegs(hanoi)) {
        if (!finish_if(hanoi, is_whole(clause)))
            return false;
        clause->in_pairs = true;
        return read_pair(hanoi, TOKEN_NUMBER, token->value / 10, token->value % 10);
    }
    if (token->count > 2 && scanner->next.kind == TOKEN_END)
        return parse_fail_at(hanoi->parse, token);
    return mention_peg(hanoi, TOKEN_NUMBER, token->value);
}

/* Whether a peg's letters stand here for the word they spell: с, в, на, de, a. */
static bool is_preposition(const struct hanoi *hanoi)
{
    const struct parse *parse = hanoi->parse;
    const struct token *token = &parse->scanner.token;
    const struct token *next = &parse->scanner.next;
    if (token->kind == TOKEN_LETTERS && token->also == hanoi->clause->expected &&
        token->also != TOKEN_END)
        return true; /* "do topo de A" says "from" twice */
    if (token->also == TOKEN_END || expects_peg(hanoi->clause) ||
        !(is_mention(next) || next->kind == TOKEN_PEG || next->kind == TOKEN_FILLER))
        return false;
    if (token->kind == TOKEN_LETTERS)
        return next->kind != TOKEN_LETTERS && (token->also == TOKEN_TO || hanoi->clause->sentence ||
                                               token->second >= parse->shape->pegs);
    if (token->cyrillic)
        return parse->worded && (next->kind != TOKEN_LETTERS || next->also == TOKEN_END);
    if (token->also == TOKEN_TO)
        return lacks_only_target(hanoi->clause);
    return next->kind == TOKEN_PEG && hanoi->mentions == 0;
}

static bool read_piece(struct hanoi *hanoi)
{
    struct clause *clause = hanoi->clause;
    /* In "onto disc 2" the number is no peg. */
    if (expects_peg(clause) && hanoi->parse->scanner.next.kind == TOKEN_NUMBER)
        return parse_fail_at(hanoi->parse, &hanoi->parse->scanner.token);
    if (!finish_if(hanoi, clause->disc != 0 && is_whole(clause)))
        return false;
    if (clause->disc == 0 && !expects_peg(clause))
        clause->expected = TOKEN_PIECE;
    clause->sentence = true;
    return true;
}

/* D1 */
static bool is_short_for_disc(const struct scanner *scanner)
{
    return scanner->token.kind == TOKEN_LETTER && scanner->token.value == 'D' - 'A' &&
           scanner->next.kind == TOKEN_NUMBER && !scanner->next.spaced;
}

/* As in "a disc" and "para a torre C". */
static bool is_article(const struct hanoi *hanoi)
{
    const struct scanner *scanner = &hanoi->parse->scanner;
    if (*scanner->token.text != 'a')
        return false;
    if (!expects_peg(hanoi->clause))
        return scanner->next.kind == TOKEN_PIECE && hanoi->clause->loose_count == 0;
    const enum token_kind name = scanner_peek(scanner).kind;
    return scanner->next.kind == TOKEN_PEG && (name == TOKEN_LETTER || name == TOKEN_NUMBER);
}

static bool read_letters(struct hanoi *hanoi)
{
    const struct scanner *scanner = &hanoi->parse->scanner;
    const struct token *token = &scanner->token;
    if (is_short_for_disc(scanner))
        return (hanoi->clause->disc == 0 || is_whole(hanoi->clause) ||
                parse_fail_at(hanoi->parse, token)) &&
               read_piece(hanoi);
    if (is_preposition(hanoi))
        return expect(hanoi, token->also);
    if (token->count > 2)
        return parse_fail_at(hanoi->parse, token);
    if (token->count == 2)
        return finish_if(hanoi, is_whole(hanoi->clause)) &&
               read_pair(hanoi, TOKEN_LETTER, token->value, token->second);
    return is_article(hanoi) || mention_peg(hanoi, TOKEN_LETTER, token->value);
}

/* "source" is a peg in "from source to target", but only a caption in "from source B". */
static bool read_place(struct hanoi *hanoi)
{
    const struct token *token = &hanoi->parse->scanner.token;
    struct scanner ahead = hanoi->parse->scanner;
    if (ahead.next.kind == TOKEN_CLOSE && hanoi->glossing)
        return true;
    if (ahead.next.kind == TOKEN_PEG)
        scanner_advance(&ahead);
    if (ahead.next.kind == TOKEN_COLON || ahead.next.kind == TOKEN_OPEN)
        scanner_advance(&ahead);
    /* In "de destino a origen" the letter is a word. */
    const bool says_to = ahead.next.also == TOKEN_TO && hanoi->clause->expected == TOKEN_FROM &&
                         scanner_peek(&ahead).kind != TOKEN_TO &&
                         scanner_peek(&ahead).kind != TOKEN_ARROW;
    const bool is_caption = ahead.next.kind == TOKEN_NUMBER ||
                            (ahead.next.kind == TOKEN_LETTER && !ahead.next.cyrillic && !says_to);
    if (!is_caption)
        return mention_peg(hanoi, token->kind, token->value);
    if (expects_peg(hanoi->clause) || token->kind == TOKEN_SIDE)
        return true;
    if (token->value != PLACE_BETWEEN)
        return expect(hanoi, token->value == PLACE_FIRST ? TOKEN_FROM : TOKEN_TO);
    hanoi->clause->expected = TOKEN_VIA;
    return true;
}

/* As in "move the disc on A to C". */
static bool on_names_source(const struct hanoi *hanoi)
{
    struct scanner ahead = hanoi->parse->scanner;
    while (ahead.next.kind == TOKEN_PEG || ahead.next.kind == TOKEN_FILLER)
        scanner_advance(&ahead);
    return clause_mentions(hanoi->clause) == 0 && scanner_peek(&ahead).kind == TOKEN_TO;
}

/* In "A --2--> C" and "A -(2)-> C", steps to the head. After a letter the number can be no peg. */
static void take_number_on_shaft(struct hanoi *hanoi)
{
    const struct clause *clause = hanoi->clause;
    struct scanner ahead = hanoi->parse->scanner;
    if (ahead.token.kind != TOKEN_DASH || clause->expected != TOKEN_END ||
        clause->loose_count == 0 || clause->loose_count == MAX_LOOSE ||
        clause->loose[clause->loose_count - 1].kind == TOKEN_NUMBER)
        return;
    const bool bracketed = ahead.next.kind == TOKEN_OPEN;
    if (bracketed)
        scanner_advance(&ahead);
    scanner_advance(&ahead);
    const struct token number = ahead.token;
    if (bracketed && ahead.next.kind == TOKEN_CLOSE)
        scanner_advance(&ahead);
    scanner_advance(&ahead);
    if (number.kind != TOKEN_NUMBER || number.value > PUZZLE_MAX_SIZE ||
        ahead.token.kind != TOKEN_ARROW)
        return;
    move_to_lead(hanoi, number.value);
    hanoi->parse->scanner = ahead;
}

static bool read_arrow(struct hanoi *hanoi)
{
    take_number_on_shaft(hanoi);
    struct clause *clause = hanoi->clause;
    const struct scanner *scanner = &hanoi->parse->scanner;
    const bool dash = scanner->token.kind == TOKEN_DASH;
    const bool back = scanner->token.kind == TOKEN_BACK_ARROW;
    if (expects_peg(clause) || clause_mentions(clause) == 0)
        return true;
    if (dash && (scanner->next.kind == TOKEN_LETTERS ||
                 (!is_mention(&scanner->next) && scanner->next.kind != TOKEN_PEG)))
        return true;
    if (clause_is_directed(clause))
        return parse_fail(hanoi->parse, "ambiguous",
                          N_("A chain of pegs could be one move by way of a peg, or several moves. "
                             "Write each move apart, as in AB BC."),
                          NULL);

    struct mention *tail = back ? &clause->to : &clause->from;
    if (tail->kind == TOKEN_END && clause->loose_count > 0) {
        const struct mention last = clause->loose[clause->loose_count - 1];
        if (dash && last.kind == TOKEN_NUMBER && scanner->next.kind == TOKEN_LETTER)
            return true; /* 4 - A to C */
        *tail = last;
        clause->loose_count--;
    }
    clause->expected = back ? TOKEN_FROM : TOKEN_TO;
    return true;
}

static bool read_bracket(struct hanoi *hanoi, bool opening)
{
    struct clause *clause = hanoi->clause;
    parse_count_bracket(hanoi->parse);
    if (opening) {
        clause->bracketed = clause_mentions(clause) == 0;
        return true;
    }
    if (clause->bracketed && clause_mentions(clause) >= 2)
        return clause_finish(hanoi);
    clause->bracketed = false;
    return true;
}

static bool read_unknown(struct hanoi *hanoi)
{
    const struct token *token = &hanoi->parse->scanner.token;
    if (!finish_if(hanoi, is_whole(hanoi->clause) && hanoi->clause->from.kind != TOKEN_END))
        return false;
    if (is_whole(hanoi->clause))
        return parse_fail_at(hanoi->parse, token);
    if (hanoi->unknown.kind == TOKEN_END || expects_peg(hanoi->clause))
        hanoi->unknown = *token;
    return true;
}

static bool read_token(struct hanoi *hanoi)
{
    struct clause *clause = hanoi->clause;
    const struct token *token = &hanoi->parse->scanner.token;
    switch (token->kind) {
    case TOKEN_NUMBER:
        return read_number(hanoi);
    case TOKEN_LETTER:
    case TOKEN_LETTERS:
        return read_letters(hanoi);
    case TOKEN_SIDE:
    case TOKEN_ROLE:
        return read_place(hanoi);
    case TOKEN_FROM:
        return expect(hanoi, token->value == FROM_OR_TO && lacks_only_target(clause) ? TOKEN_TO
                                                                                     : TOKEN_FROM);
    case TOKEN_OFF:
        return expect(hanoi, TOKEN_FROM);
    case TOKEN_TO:
        return expect(hanoi, TOKEN_TO);
    case TOKEN_ON:
        return expect(hanoi, on_names_source(hanoi) ? TOKEN_FROM : TOKEN_TO);
    case TOKEN_VIA:
        clause->expected = TOKEN_VIA;
        return true;
    case TOKEN_ARROW:
    case TOKEN_BACK_ARROW:
    case TOKEN_DASH:
        return read_arrow(hanoi);
    case TOKEN_PIECE:
    case TOKEN_PIECES:
        return read_piece(hanoi);
    case TOKEN_PEG:
        if (clause->expected == TOKEN_PIECE)
            clause->expected = TOKEN_END;
        return true;
    case TOKEN_OPEN:
    case TOKEN_CLOSE:
        return read_bracket(hanoi, token->kind == TOKEN_OPEN);
    case TOKEN_VERB:
    case TOKEN_STOP:
        return finish_if(hanoi, is_whole(clause));
    case TOKEN_SEMICOLON: /* it parts moves, or else the columns of one: 1;A;C */
        hanoi->in_columns |= clause_mentions(clause) == 1;
        return finish_if(hanoi, !hanoi->in_columns && clause_mentions(clause) >= 2);
    case TOKEN_NOT:
    case TOKEN_PLUS:
        return parse_fail_at(hanoi->parse, token);
    case TOKEN_LIST:
    case TOKEN_TOTAL:
    case TOKEN_TITLE:
    case TOKEN_UNKNOWN:
        return read_unknown(hanoi);
    default:
        return true;
    }
}

/* Whether all that follows the line's first move is a score or a picture. */
static bool only_aside_follows(struct hanoi *hanoi)
{
    const struct parse *parse = hanoi->parse;
    if (parse->count > 0 || !clause_is_directed(hanoi->clause) || hanoi->clause->bracketed ||
        hanoi->clause->expected != TOKEN_END || hanoi->looks_ahead == MAX_LOOKS_AHEAD)
        return false;
    hanoi->looks_ahead++;
    return aside_is_remark(parse->scanner) || aside_shows_board(parse->shape, parse->scanner);
}

static bool read_tokens(struct hanoi *hanoi)
{
    struct parse *parse = hanoi->parse;
    struct clause *clause = hanoi->clause;
    const bool carried = clause->bracketed && clause_mentions(clause) > 0;
    enum token_kind last = TOKEN_END;
    while (parse->scanner.token.kind != TOKEN_END) {
        if (only_aside_follows(hanoi))
            return clause_finish(hanoi);
        const bool between_moves =
            clause->expected == TOKEN_END && (clause_mentions(clause) == 0 || is_whole(clause));
        if (between_moves && parse_skip_label(parse)) {
            if (!finish_if(hanoi, is_whole(clause)))
                return false;
            continue;
        }
        if (!read_token(hanoi))
            return false;
        hanoi->glossing = parse->scanner.token.kind == TOKEN_OPEN &&
                          (last == TOKEN_LETTER || last == TOKEN_NUMBER);
        last = parse->scanner.token.kind;
        scanner_advance(&parse->scanner);
    }
    /* Pretty-printed JSON gives each part of a move a line of its own. */
    const bool goes_on = clause->bracketed && hanoi->unknown.kind == TOKEN_END &&
                         (last == TOKEN_OPEN || (last == TOKEN_COMMA && !is_whole(clause)) ||
                          (hanoi->mentions <= 1 && (carried || last == TOKEN_COMMA)));
    return goes_on || clause_finish(hanoi);
}

static bool attempt(struct parse *parse, enum form *doubted)
{
    struct hanoi hanoi = {
        .parse = parse,
        .clause = &parse->memory.clause,
        .lead = parse->memory.clause.loose[0].value,
        .doubted = FORM_COUNT,
    };
    const bool read = read_tokens(&hanoi);
    *doubted = hanoi.doubted;
    return read;
}

/* A peg 0, or a peg 3 of three, shows how a program counts. A bare "10" is more likely a slip. */
bool parse_hanoi(struct parse *parse)
{
    struct parse other = *parse;
    enum form form = FORM_COUNT;
    if (attempt(parse, &form))
        return true;
    if (form == FORM_COUNT || form == FORM_BARE)
        return false;

    struct problem unused;
    const unsigned base = clause_base(&other.memory, form);
    const bool settled = other.memory.base[form] != BASE_UNSETTLED;
    other.memory.base[form] = base == 0 ? BASE_ONE : BASE_ZERO;
    other.why = &unused;
    if (!attempt(&other, &form))
        return false;
    if (settled) {
        parse_fail(parse, "ambiguous",
                   N_("This line counts pegs from {n}, but the lines before it were read as "
                      "counting from {m}. Use letters for the pegs."),
                   NULL);
        parse->why->n = 1 - base;
        parse->why->m = base;
        return false;
    }
    parse->memory = other.memory;
    parse->count = other.count;
    return true;
}
