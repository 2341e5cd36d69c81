/* Reading puzzle codes. */
#include "protocol/engine/bands.h"
#include "protocol/engine/code_text.h"
#include "protocol/engine/families.h"
#include "protocol/engine/scramble.h"
#include "protocol/engine/search.h"
#include "protocol/engine/sprint.h"
#include "protocol/engine/typed.h"

#include <ctype.h>
#include <string.h>

struct parser {
    const char *whole;
    const char *at;
    int32_t today;
    struct recipe *recipe;
    struct problem *why;
};

static const struct notation *notation_of(const struct shape *shape)
{
    return families[shape->family]->notation;
}

const char *code_key(const char *code, char out[PUZZLE_CODE_SIZE])
{
    struct recipe recipe;
    if (code_parse(code, 0, &recipe, NULL) && recipe.sized) {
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
        code_board_name(&parser->recipe->shape, problem.other);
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
    struct shape *const shape = &parser->recipe->shape;
    struct problem why;
    return notation_of(shape)->resize(shape, size, &why) || fail(parser, why);
}

/* Takes the longest name that fits, since a tower may turn out to be the tower of london. */
static bool take_family(struct parser *parser)
{
    const struct parser start = *parser;
    for (enum family family = 0; family < FAMILY_COUNT; family++) {
        for (const char *const *word = families[family]->notation->words; *word != NULL; word++) {
            struct parser trial = start;
            if (take_word(&trial, *word) && trial.at > parser->at) {
                parser->at = trial.at;
                parser->recipe->shape = families[family]->usual;
            }
        }
    }
    return parser->at != start.at;
}

/* The digits that cling to a family's name. */
static bool read_variant(struct parser *parser)
{
    struct shape *const shape = &parser->recipe->shape;
    const struct notation *const notation = notation_of(shape);
    struct problem why;
    uint32_t variant;
    if (notation->variant == NULL || !typed_number(&parser->at, &variant))
        return true;
    if (!notation->read_variant(variant, shape, &why))
        return fail(parser, why);
    if (*parser->at == '\0' && parser->recipe->origin != ORIGIN_DAILY &&
        notation->bare_variant != NULL)
        return fail(parser, (struct problem){ .reason = "ambiguous",
                                              .n = variant,
                                              .phrase = notation->bare_variant });
    return true;
}

/* Takes a position's text, in capitals as on the wire. Returns `out`. */
static const char *take_position(struct parser *parser, char out[TYPED_SIZE])
{
    const size_t length = strcspn(parser->at, ": ");
    for (size_t i = 0; i < length; i++)
        out[i] = (char)toupper((unsigned char)*parser->at++);
    out[length] = '\0';
    return out;
}

static bool read_position(const struct parser *parser, const char *text, struct position *position)
{
    const struct shape *const shape = &parser->recipe->shape;
    struct problem why;
    return notation_of(shape)->read_position(shape, text, position, &why) || fail(parser, why);
}

static bool read_positions(struct parser *parser)
{
    struct recipe *const recipe = parser->recipe;
    const struct notation *const notation = notation_of(&recipe->shape);
    char text[TYPED_SIZE];
    recipe->origin = ORIGIN_POSITION;
    take_position(parser, text);
    if (!set_size(parser, notation->count_pieces(text)) ||
        !read_position(parser, text, &recipe->start))
        return false;
    if (take_gap(parser, ":")) {
        if (!read_position(parser, take_position(parser, text), &recipe->goal))
            return false;
    } else if (notation->no_goal != NULL) {
        return fail(parser, (struct problem){ .reason = "no_goal", .phrase = notation->no_goal });
    } else {
        recipe->goal = family_classic(&recipe->shape).goal;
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

/* The rest of the code, which may be nothing. */
static bool read_seed(struct parser *parser)
{
    if (!take_gap(parser, "/") && *parser->at != '\0')
        return fail_unknown(parser);
    const size_t length = strspn(parser->at, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    if (parser->at[length] == '\0' && length < SEED_SIZE) {
        COPY_TEXT(parser->recipe->seed, parser->at);
        return true;
    }
    struct problem problem = {
        .reason = "bad_seed",
        .n = SEED_SIZE - 1,
        .phrase = N_("A seed is one word of Latin letters, digits, _ and -, at most {n} long, as "
                     "in {other}/banana."),
    };
    char code[PUZZLE_CODE_SIZE];
    COPY_TEXT(problem.other, code_text(parser->recipe, code));
    return fail(parser, problem);
}

/* The most pieces with which this board's distances are all known. */
static uint8_t most_exact(const struct shape *shape)
{
    return families[shape->family]->space->needs_table(shape) ? search_most_pieces(shape)
                                                              : PUZZLE_MAX_SIZE;
}

static bool read_band(struct parser *parser, enum band band)
{
    struct recipe *const recipe = parser->recipe;
    const uint8_t most = most_exact(&recipe->shape);
    const char *const phrase =
        recipe->shape.size > most
            ? N_("That board is too large to search, and so to cut into bands. Choose a size "
                 "from {n} to {m}, as in {other}-{m}/easy.")
            : N_("That size cannot be cut into four bands. For {other}, choose a size from "
                 "{n} to {m}.");
    if (recipe->shape.size < BANDS_MIN_SIZE || recipe->shape.size > most)
        return fail(parser,
                    (struct problem){
                        .reason = "no_bands", .n = BANDS_MIN_SIZE, .m = most, .phrase = phrase });
    recipe->origin = ORIGIN_SEEDED;
    recipe->band = band;
    return read_seed(parser);
}

/* What follows the `in` of in12. */
static bool read_distance(struct parser *parser)
{
    struct recipe *const recipe = parser->recipe;
    const struct rules *const rules = families[recipe->shape.family];
    const uint8_t pieces = most_exact(&recipe->shape);
    take_gap(parser, "-/");
    if (!typed_number(&parser->at, &recipe->distance) || recipe->distance == 0)
        return fail(parser,
                    (struct problem){ .reason = "bad_distance",
                                      .phrase = N_("Say in how many moves, as in {other}/in6.") });
    if (recipe->shape.size > pieces)
        return fail(parser,
                    (struct problem){ .reason = "bad_size",
                                      .n = pieces,
                                      .phrase = N_("That board is too large to scramble. For "
                                                   "{other}, choose a size up to {n}.") });
    /* Where only a search can tell the farthest, puzzle_make() refuses what is beyond it. */
    const uint64_t farthest =
        rules->farthest != NULL ? rules->farthest(&recipe->shape) : UINT64_MAX;
    const uint64_t most = farthest < SCRAMBLE_MOST_MOVES ? farthest : SCRAMBLE_MOST_MOVES;
    if (recipe->distance > most && rules->farthest != NULL)
        return fail(parser, scramble_too_far(most));
    recipe->origin = ORIGIN_SCRAMBLED;
    return read_seed(parser);
}

static bool read_day(struct parser *parser)
{
    struct recipe *const recipe = parser->recipe;
    unsigned kind = DAILY_SPRINT;
    int32_t day = parser->today;
    if (!recipe->sprint && (recipe->sized || !daily_by_board(&recipe->shape, &kind)))
        return fail(parser, daily_no_such());
    take_gap(parser, "/");
    if (*parser->at != '\0' && !day_parse(parser->at, parser->today, &day, parser->why))
        return false;
    *recipe = recipe_daily(kind, day);
    recipe->dated = *parser->at != '\0';
    if (day <= parser->today)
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
    if (recipe->sized || !code_is_usual_board(&recipe->shape) ||
        !typed_number(&parser->at, &level) || *parser->at != '\0' || level < 1 || level > levels)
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
            return read_band(parser, band);
    if (take_word(parser, "in"))
        return read_distance(parser);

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
                   "a distance such as in6, or a band: easy, medium, hard or expert.") });
}

static bool fail_bare_name(const struct parser *parser)
{
    unsigned kind;
    const char *const phrase =
        daily_by_board(&parser->recipe->shape, &kind)
            ? N_("Say which one: {other}-4 for a size, {other}/easy for a random start, or "
                 "{other}/daily.")
            : N_("Say which one: {other}-4 for a size, or {other}/easy for a random start.");
    return fail(parser, (struct problem){ .reason = "no_size", .phrase = phrase });
}

static bool read_after_family(struct parser *parser)
{
    if (!read_variant(parser))
        return false;
    if (*parser->at == '\0')
        return fail_bare_name(parser);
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

static bool take_sprint(struct parser *parser)
{
    parser->recipe->sprint = take_word(parser, "sprint") || take_word(parser, "спринт");
    return parser->recipe->sprint;
}

static bool read_sprint(struct parser *parser)
{
    struct recipe *const recipe = parser->recipe;
    take_gap(parser, "/-");
    if (take_word(parser, "daily") || (*parser->at != '\0' && at_day(parser)))
        return read_day(parser);
    if (*parser->at == '\0')
        recipe->shape.family = sprint_family_of_day(0);
    else if (!take_family(parser) || !sprint_exists(recipe->shape.family))
        return fail(parser,
                    (struct problem){
                        .reason = "no_sprint",
                        .phrase = N_("The sprints are sprint/hanoi, sprint/london and "
                                     "sprint/daily. A seed goes last: sprint/hanoi/banana") });
    *recipe = sprint_recipe(recipe->shape.family);
    return read_seed(parser);
}

/* "daily hanoi", the other way round. */
static bool read_daily_first(struct parser *parser)
{
    take_gap(parser, "/");
    parser->recipe->origin = ORIGIN_DAILY;
    return (take_sprint(parser) || !take_family(parser) || read_variant(parser)) &&
           read_day(parser);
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
    struct recipe read = { .shape = families[FAMILY_DEFAULT]->usual, .origin = ORIGIN_TOWER };
    struct parser parser = { code, code, today, &read, why };

    bool understood;
    if (!fits)
        understood = fail_unknown(&parser);
    else if (take_sprint(&parser))
        understood = read_sprint(&parser);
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
