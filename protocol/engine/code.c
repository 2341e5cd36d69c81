/* Reading and writing puzzle codes. */
#include "protocol/engine/bands.h"
#include "protocol/engine/families.h"
#include "protocol/engine/search.h"
#include "protocol/engine/typed.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { USUAL_RINGS = 9, USUAL_DISCS_ON_THREE = 7, USUAL_DISCS = 8, NAME_TEXT_SIZE = 16 };

struct parser {
    const char *whole;
    const char *at;
    int32_t today;
    struct recipe *recipe;
    struct problem *why;
};

static const struct {
    const char *word;
    enum family family;
} family_words[] = {
    { "tower of hanoi", FAMILY_HANOI }, { "towers of hanoi", FAMILY_HANOI },
    { "chinese rings", FAMILY_RINGS },  { "rings", FAMILY_RINGS },
    { "ring", FAMILY_RINGS },           { "кольца", FAMILY_RINGS },
    { "hanoi", FAMILY_HANOI },          { "towers", FAMILY_HANOI },
    { "tower", FAMILY_HANOI },          { "ханой", FAMILY_HANOI },
};

static struct shape usual_shape(uint8_t pegs)
{
    if (pegs == 2)
        return (struct shape){ FAMILY_RINGS, USUAL_RINGS, pegs };
    const uint8_t most = pegs == 3 ? USUAL_DISCS_ON_THREE : search_max_size(pegs);
    return (struct shape){ FAMILY_HANOI, most < USUAL_DISCS ? most : USUAL_DISCS, pegs };
}

struct recipe recipe_daily(unsigned kind, int32_t day)
{
    return (struct recipe){
        .shape = daily_shape(kind), .origin = ORIGIN_DAILY, .daily = (uint8_t)kind, .day = day
    };
}

struct recipe recipe_level(enum family family, uint8_t level)
{
    const struct shape tower = { FAMILY_HANOI, level, 3 };
    return (struct recipe){ .shape = family == FAMILY_RINGS ? usual_shape(2) : tower,
                            .origin = ORIGIN_LEVEL,
                            .level = level };
}

/* rings, hanoi, hanoi4 */
static const char *shape_name(const struct shape *shape, char out[NAME_TEXT_SIZE])
{
    const char pegs[] = { shape->pegs > 3 ? (char)('0' + shape->pegs) : '\0', '\0' };
    (void)snprintf(out, NAME_TEXT_SIZE, "%s%s", family_name(shape->family), pegs);
    return out;
}

/* What follows the name. */
static void write_tail(const struct recipe *recipe, char *out, size_t size)
{
    const struct shape *const shape = &recipe->shape;
    char text[POSITION_TEXT_SIZE] = "";
    char goal[POSITION_TEXT_SIZE] = "";
    switch (recipe->origin) {
    case ORIGIN_TOWER:
        (void)snprintf(out, size, "-%u", shape->size);
        break;
    case ORIGIN_POSITION:
        if (shape->family != FAMILY_RINGS || memchr(recipe->goal.at, 1, shape->size) != NULL)
            position_text(shape, &recipe->goal, goal);
        (void)snprintf(out, size, ":%s%s%s", position_text(shape, &recipe->start, text),
                       goal[0] != '\0' ? ":" : "", goal);
        break;
    case ORIGIN_SEEDED:
        if (recipe->sized || shape->size != usual_shape(shape->pegs).size)
            (void)snprintf(text, sizeof text, "-%u", shape->size);
        (void)snprintf(out, size, "%s/%s%s%s", text, band_name(recipe->band),
                       recipe->seed[0] != '\0' ? "/" : "", recipe->seed);
        break;
    case ORIGIN_DAILY:
        (void)snprintf(out, size, "/daily/%s", day_text(recipe->day, text));
        break;
    case ORIGIN_LEVEL:
        (void)snprintf(out, size, "/level/%u", recipe->level);
        break;
    }
}

const char *code_text(const struct recipe *recipe, char out[PUZZLE_CODE_SIZE])
{
    const size_t length = strlen(shape_name(&recipe->shape, out));
    write_tail(recipe, out + length, PUZZLE_CODE_SIZE - length);
    return out;
}

const char *code_key(const char *code, char out[PUZZLE_CODE_SIZE])
{
    struct recipe recipe;
    if (code_parse(code, 0, &recipe, NULL) && recipe.origin == ORIGIN_SEEDED) {
        recipe.sized = false;
        return code_text(&recipe, out);
    }
    copy_text(out, PUZZLE_CODE_SIZE, code);
    return out;
}

/* The phrase may use {word}, the code as typed, and {other}, the name of its family. */
static bool fail(const struct parser *parser, struct problem problem)
{
    if (problem.other[0] == '\0')
        shape_name(&parser->recipe->shape, problem.other);
    return typed_refuse(parser->why, parser->whole, problem);
}

static bool fail_unknown(const struct parser *parser)
{
    return fail(parser,
                (struct problem){
                    .reason = "unknown",
                    .phrase = N_("\"{word}\" is not a puzzle code. Try daily, rings-5, hanoi-4 or "
                                 "rings/easy.") });
}

/* Takes a whole word, which a number may follow directly. */
static bool take_word(struct parser *parser, const char *word)
{
    const size_t length = strlen(word);
    if (strncmp(parser->at, word, length) != 0)
        return false;
    const unsigned char after = (unsigned char)parser->at[length];
    if ((after >= 'a' && after <= 'z') || after >= 0x80)
        return false;
    parser->at += length;
    return true;
}

/* Takes a space, or one of `marks` with any spaces around it. */
static bool take_gap(struct parser *parser, const char *marks)
{
    const char *const start = parser->at;
    parser->at += *parser->at == ' ';
    if (*parser->at != '\0' && strchr(marks, *parser->at) != NULL) {
        parser->at++;
        parser->at += *parser->at == ' ';
    }
    return parser->at != start;
}

static bool set_size(const struct parser *parser, size_t size)
{
    if (size < 1 || size > PUZZLE_MAX_SIZE)
        return fail(parser,
                    (struct problem){
                        .reason = "bad_size",
                        .n = PUZZLE_MAX_SIZE,
                        .phrase = N_("A puzzle's size goes from 1 to {n}, as in {other}-5.") });
    parser->recipe->shape.size = (uint8_t)size;
    return true;
}

static bool take_family(struct parser *parser)
{
    for (size_t i = 0; i < COUNT(family_words); i++) {
        if (take_word(parser, family_words[i].word)) {
            parser->recipe->shape = usual_shape(family_words[i].family == FAMILY_RINGS ? 2 : 3);
            return true;
        }
    }
    return false;
}

/* The digits that cling to "hanoi". */
static bool read_pegs(struct parser *parser)
{
    uint32_t pegs;
    if (parser->recipe->shape.family != FAMILY_HANOI || !typed_number(&parser->at, &pegs))
        return true;
    if (pegs < PUZZLE_MIN_PEGS || pegs > PUZZLE_MAX_PEGS)
        return fail(
            parser,
            (struct problem){
                .reason = "bad_pegs",
                .n = PUZZLE_MIN_PEGS,
                .m = PUZZLE_MAX_PEGS,
                .phrase = N_("There can be {n} to {m} pegs. hanoi4-10 is four pegs and ten discs; "
                             "hanoi-10 is three pegs.") });
    parser->recipe->shape = usual_shape((uint8_t)pegs);
    if (*parser->at == '\0' && parser->recipe->origin != ORIGIN_DAILY)
        return fail(
            parser,
            (struct problem){
                .reason = "ambiguous",
                .n = pegs,
                .phrase = N_("Is {n} the number of discs or of pegs? Type hanoi-{n} for discs, or "
                             "hanoi{n}-6 for six discs on that many pegs.") });
    return true;
}

static bool read_position(struct parser *parser, struct position *position)
{
    const struct shape *const shape = &parser->recipe->shape;
    const size_t length = strcspn(parser->at, ": ");
    if (length != shape->size)
        return fail(
            parser,
            (struct problem){
                .reason = "bad_position",
                .n = shape->size,
                .m = length,
                .phrase =
                    N_("The start and the goal must be equally long, but they have {n} and {m} "
                       "characters.") });
    char text[POSITION_TEXT_SIZE] = "";
    for (size_t i = 0; i < length; i++)
        text[i] = (char)toupper((unsigned char)*parser->at++);
    if (position_from_text(shape, text, position))
        return true;
    return fail(
        parser,
        (struct problem){
            .reason = "bad_position",
            .other = { (char)('A' + shape->pegs - 1) },
            .phrase = shape->family == FAMILY_RINGS
                          ? N_("Write 1 for a ring on the sword and 0 for one off it, ring 1 "
                               "first, as in "
                               "rings:1101.")
                          : N_("Write each disc's peg, A to {other}, smallest disc first, as in "
                               "hanoi:CCA:AAC.") });
}

static bool read_positions(struct parser *parser)
{
    struct recipe *const recipe = parser->recipe;
    recipe->origin = ORIGIN_POSITION;
    if (!set_size(parser, strcspn(parser->at, ": ")) || !read_position(parser, &recipe->start))
        return false;
    if (take_gap(parser, ":")) {
        if (!read_position(parser, &recipe->goal))
            return false;
    } else if (recipe->shape.family == FAMILY_HANOI) {
        return fail(parser,
                    (struct problem){
                        .reason = "no_goal",
                        .phrase = N_("Give the goal after the start, as in {other}:CCA:AAC.") });
    }
    if (*parser->at != '\0')
        return fail_unknown(parser);
    if (position_equal(&recipe->start, &recipe->goal))
        return fail(
            parser,
            (struct problem){
                .reason = "solved",
                .phrase = N_("That puzzle starts at its goal. Change the start or the goal.") });
    return true;
}

static bool read_seed(struct parser *parser, enum band band)
{
    struct recipe *const recipe = parser->recipe;
    const uint8_t pegs = recipe->shape.pegs;
    const uint8_t most = pegs > 3 ? search_max_size(pegs) : PUZZLE_MAX_SIZE;
    if (recipe->shape.size < BANDS_MIN_SIZE || recipe->shape.size > most)
        return fail(
            parser,
            (struct problem){
                .reason = "no_bands",
                .n = BANDS_MIN_SIZE,
                .m = most,
                .phrase = N_("That size cannot be cut into four bands. For {other}, choose a size "
                             "from {n} to {m}.") });
    if (!take_gap(parser, "/") && *parser->at != '\0')
        return fail_unknown(parser);
    const size_t length = strspn(parser->at, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    if (parser->at[length] != '\0' || length >= SEED_SIZE)
        return fail(
            parser,
            (struct problem){
                .reason = "bad_seed",
                .n = SEED_SIZE - 1,
                .phrase =
                    N_("A seed is one word of Latin letters, digits, _ and -, at most {n} long, "
                       "as in {other}/hard/banana.") });
    recipe->origin = ORIGIN_SEEDED;
    recipe->band = band;
    COPY_TEXT(recipe->seed, parser->at);
    return true;
}

static bool read_day(struct parser *parser)
{
    struct recipe *const recipe = parser->recipe;
    unsigned kind;
    if (recipe->sized || !daily_by_board(&recipe->shape, &kind))
        return fail(parser, daily_no_such());
    *recipe = recipe_daily(kind, parser->today);
    take_gap(parser, "/");
    recipe->dated = *parser->at != '\0';
    if (recipe->dated && !day_parse(parser->at, parser->today, &recipe->day, parser->why))
        return false;
    if (recipe->day <= parser->today)
        return true;
    struct problem early = {
        .reason = "not_yet",
        .phrase = N_("That daily is not out yet. Today is {other}, by UTC."),
    };
    day_text(parser->today, early.other);
    return fail(parser, early);
}

static bool read_level(struct parser *parser)
{
    struct recipe *const recipe = parser->recipe;
    const unsigned levels = family_levels(recipe->shape.family);
    uint32_t level;
    take_gap(parser, "/-");
    if (recipe->sized || recipe->shape.pegs > 3 || !typed_number(&parser->at, &level) ||
        *parser->at != '\0' || level < 1 || level > levels)
        return fail(parser, families_no_such_level());
    *recipe = recipe_level(recipe->shape.family, (uint8_t)level);
    return true;
}

/* Whether the rest is meant as a day, even one that cannot be had. */
static bool at_day(const struct parser *parser)
{
    int32_t day;
    struct problem why;
    return day_parse(parser->at, parser->today, &day, &why) || strcmp(why.reason, "bad_date") != 0;
}

/* What follows the family and the size. */
static bool read_kind(struct parser *parser)
{
    if (take_word(parser, "daily"))
        return read_day(parser);
    if (take_word(parser, "level"))
        return read_level(parser);
    for (enum band band = BAND_EASY; band <= BAND_EXPERT; band++)
        if (take_word(parser, band_name(band)))
            return read_seed(parser, band);

    if (at_day(parser))
        return read_day(parser);
    if (parser->at == parser->whole || *parser->at < 'a' || *parser->at > 'z')
        return fail_unknown(parser);
    return fail(
        parser,
        (struct problem){
            .reason = "bad_band",
            .phrase =
                N_("\"{word}\" is not a puzzle code. After {other} comes a size, daily, level, "
                   "or a band: easy, medium, hard or expert.") });
}

static bool read_after_family(struct parser *parser)
{
    if (!read_pegs(parser))
        return false;
    if (*parser->at == '\0')
        return fail(parser,
                    (struct problem){
                        .reason = "no_size",
                        .phrase = N_(
                            "Say which one: {other}-4 for a size, {other}/easy for a random start, "
                            "or {other}/daily.") });
    const char *const gap = parser->at;
    take_gap(parser, "-_/:");
    if (memchr(gap, ':', (size_t)(parser->at - gap)) != NULL)
        return read_positions(parser);

    uint32_t size;
    if (!at_day(parser) && typed_number(&parser->at, &size)) {
        if (!set_size(parser, size))
            return false;
        if (!take_word(parser, " discs"))
            take_word(parser, " disks");
        if (*parser->at == '\0')
            return true;
        parser->recipe->sized = true;
        if (!take_gap(parser, "/"))
            return fail_unknown(parser);
    }
    return read_kind(parser);
}

/* "daily hanoi", the other way round. */
static bool read_daily_first(struct parser *parser)
{
    take_gap(parser, "/");
    parser->recipe->origin = ORIGIN_DAILY;
    return (!take_family(parser) || read_pegs(parser)) && read_day(parser);
}

/* A link to a puzzle stands for its code. */
static const char *skip_link(char *text)
{
    static const char mark[] = "/play/";
    const char *const path = strstr(text, "://") != NULL ? strstr(text, mark) : NULL;
    if (path == NULL)
        return text;
    text[strcspn(text, "?#")] = '\0';
    return path + strlen(mark);
}

bool code_parse(const char *text, int32_t today, struct recipe *recipe, struct problem *why)
{
    char tidy[TYPED_SIZE];
    const bool fits = typed_tidy(text, tidy);
    const char *const code = skip_link(tidy);
    struct recipe read = { .shape = usual_shape(2), .origin = ORIGIN_TOWER };
    struct parser parser = { code, code, today, &read, why };

    bool understood;
    if (!fits)
        understood = fail_unknown(&parser);
    else if (take_family(&parser))
        understood = read_after_family(&parser);
    else if (take_word(&parser, "daily"))
        understood = read_daily_first(&parser);
    else
        understood = read_kind(&parser);
    if (understood)
        *recipe = read;
    return understood;
}
