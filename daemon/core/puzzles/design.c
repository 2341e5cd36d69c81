#include "daemon/core/puzzles/design.h"

#include "protocol/engine/code.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { FIRST_SIZE = 4, TOKEN_SIZE = POSITION_TEXT_SIZE + 1 };

static bool fail(struct problem *why, struct problem problem)
{
    *why = problem;
    return false;
}

static bool is_rings(const struct design *design)
{
    return design->shape.family == FAMILY_RINGS;
}

static struct design classic(struct shape shape)
{
    const bool rings = shape.family == FAMILY_RINGS;
    return (struct design){ shape, position_tower(&shape, rings ? 1 : 0),
                            position_tower(&shape, rings ? 0 : shape.pegs - 1), !rings };
}

static bool is_classic(const struct design *design)
{
    const struct design usual = classic(design->shape);
    return design->any_goal == usual.any_goal && position_equal(&design->start, &usual.start) &&
           position_equal(&design->goal, &usual.goal);
}

struct design design_new(enum family family)
{
    return classic((struct shape){ family, FIRST_SIZE, family == FAMILY_RINGS ? 2 : 3 });
}

struct design design_of(const struct puzzle *puzzle)
{
    return (struct design){ puzzle->shape, puzzle->start, puzzle->goal, puzzle->any_goal };
}

bool design_recipe(const struct design *design, struct recipe *recipe, struct problem *why)
{
    if (position_equal(&design->start, &design->goal))
        return fail(why, (struct problem){
                             .reason = "solved",
                             .phrase = N_(
                                 "The design starts at its goal. Change it with place or goal.") });
    *recipe = (struct recipe){ .shape = design->shape,
                               .origin = is_classic(design) ? ORIGIN_TOWER : ORIGIN_POSITION,
                               .start = design->start,
                               .goal = design->goal };
    return true;
}

/* New pieces join the largest. */
static void resize(struct position *position, uint8_t from, uint8_t to)
{
    for (size_t piece = to < from ? to : from; piece < PUZZLE_MAX_SIZE; piece++)
        position->at[piece] = piece < to ? position->at[from - 1] : 0;
}

bool design_size(struct design *design, const char *words, struct problem *why)
{
    uint64_t size;
    if (!parse_number(words, &size) || size < 1 || size > PUZZLE_MAX_SIZE)
        return fail(why, (struct problem){
                             .reason = "bad_size",
                             .n = PUZZLE_MAX_SIZE,
                             .phrase = N_("The size is a number from 1 to {n}, as in: size 5") });
    resize(&design->start, design->shape.size, (uint8_t)size);
    resize(&design->goal, design->shape.size, (uint8_t)size);
    design->shape.size = (uint8_t)size;
    return true;
}

bool design_pegs(struct design *design, const char *words, struct problem *why)
{
    uint64_t pegs;
    if (is_rings(design))
        return fail(why,
                    (struct problem){
                        .reason = "no_pegs",
                        .phrase = N_("The rings have no pegs. For a tower, type: sandbox hanoi") });
    if (!parse_number(words, &pegs) || pegs < PUZZLE_MIN_PEGS || pegs > PUZZLE_MAX_PEGS)
        return fail(
            why, (struct problem){ .reason = "bad_pegs",
                                   .n = PUZZLE_MIN_PEGS,
                                   .m = PUZZLE_MAX_PEGS,
                                   .phrase = N_("There can be {n} to {m} pegs, as in: pegs 4") });
    /* Discs on a peg that goes move to the last that stays. */
    const uint8_t last = (uint8_t)(pegs - 1);
    for (size_t disc = 0; disc < design->shape.size; disc++) {
        if (design->start.at[disc] > last)
            design->start.at[disc] = last;
        if (design->goal.at[disc] > last || design->any_goal)
            design->goal.at[disc] = last;
    }
    design->shape.pegs = (uint8_t)pegs;
    return true;
}

/* The next word, in capitals. One too long for any use is cut, and is still too long. */
static bool take_token(const char **words, char token[TOKEN_SIZE])
{
    static const char gaps[] = " \t,";
    *words += strspn(*words, gaps);
    const size_t length = strcspn(*words, gaps);
    size_t kept = 0;
    for (; kept < length && kept < TOKEN_SIZE - 1; kept++)
        token[kept] = (char)toupper((unsigned char)(*words)[kept]);
    token[kept] = '\0';
    *words += length;
    return length > 0;
}

static bool is_among(const char *token, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(token, words[i]) == 0)
            return true;
    return false;
}

/* on, off, or a peg's letter; A, B and C may come from a Russian keyboard. */
static bool read_place(const struct shape *shape, const char *token, uint8_t *place)
{
    static const char *const lookalikes[][2] = { { "А", "а" }, { "В", "в" }, { "С", "с" } };
    if (shape->family == FAMILY_RINGS) {
        *place = strcmp(token, "ON") == 0;
        return *place || strcmp(token, "OFF") == 0;
    }
    for (*place = 0; *place < shape->pegs; ++*place)
        if ((token[0] == 'A' + *place && token[1] == '\0') ||
            (*place < COUNT(lookalikes) && is_among(token, lookalikes[*place], 2)))
            return true;
    return false;
}

/* 3, 1-4 or all, as a set with one bit a piece; empty if the token is none of these. */
static uint64_t read_pieces(const struct shape *shape, char *token)
{
    uint64_t first = 1;
    uint64_t last = shape->size;
    if (strcmp(token, "ALL") != 0) {
        char *const dash = strchr(token, '-');
        if (dash != NULL)
            *dash = '\0';
        if (!parse_number(token, &first) || !parse_number(dash != NULL ? dash + 1 : token, &last))
            return 0;
    }
    if (first < 1 || first > last || last > shape->size)
        return 0;
    return UINT64_MAX >> (PUZZLE_MAX_SIZE - 1 - (last - first)) << (first - 1);
}

/* "1-3 B 4 C", or a place alone for every piece. */
static bool read_groups(const struct shape *shape, const char *words, struct position *position)
{
    static const char *const fillers[] = { "DISC",  "DISCS", "DISK", "DISKS", "RING",
                                           "RINGS", "PEG",   "TO",   "ON",    "AND" };
    uint64_t pieces = 0;
    bool placed = false;
    char token[TOKEN_SIZE];
    while (take_token(&words, token)) {
        uint8_t place;
        if (read_place(shape, token, &place)) {
            if (pieces == 0 && placed)
                return false;
            for (size_t piece = 0; piece < shape->size; piece++)
                if (pieces == 0 || (pieces >> piece & 1))
                    position->at[piece] = place;
            pieces = 0;
            placed = true;
        } else if (!is_among(token, fillers, COUNT(fillers))) {
            const uint64_t more = read_pieces(shape, token);
            if (more == 0)
                return false;
            pieces |= more;
        }
    }
    return placed && pieces == 0;
}

static bool arrange(const struct shape *shape, const char *words, struct position *position,
                    struct problem *why)
{
    const char *rest = words;
    char token[TOKEN_SIZE];
    if (take_token(&rest, token) && *rest == '\0' && position_from_text(shape, token, position))
        return true;
    struct position arranged = *position;
    if (read_groups(shape, words, &arranged)) {
        *position = arranged;
        return true;
    }
    return fail(why,
                (struct problem){ .reason = "bad_place",
                                  .n = shape->size,
                                  .word = { (char)('A' + shape->pegs - 1) },
                                  .phrase = shape->family == FAMILY_RINGS
                                                ? N_("Name rings from 1 to {n}, then on or off: "
                                                     "\"1 off\", \"1-{n} on\". Or give a 1 "
                                                     "or a 0 for every ring.")
                                                : N_("Name discs from 1 to {n}, then a peg from A "
                                                     "to {word}: \"1 B\", \"1-{n} C\". Or "
                                                     "give a letter for every disc.") });
}

bool design_place(struct design *design, const char *words, struct problem *why)
{
    if (!arrange(&design->shape, words, &design->start, why))
        return false;
    design->any_goal = design->any_goal && is_classic(design);
    return true;
}

bool design_goal(struct design *design, const char *words, struct problem *why)
{
    if (is_rings(design) || strcasecmp(words, "any") != 0) {
        if (!arrange(&design->shape, words, &design->goal, why))
            return false;
        design->any_goal = false;
        return true;
    }
    const struct design tower = classic(design->shape);
    if (!position_equal(&design->start, &tower.start))
        return fail(
            why, (struct problem){
                     .reason = "no_tower",
                     .phrase = N_(
                         "Only a whole tower on A may end on any peg. First type: place all A") });
    *design = tower;
    return true;
}
