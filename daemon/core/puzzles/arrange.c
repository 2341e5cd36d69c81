#include "daemon/core/puzzles/arrange.h"

#include "protocol/engine/puzzle.h"

#include <ctype.h>
#include <string.h>

enum { TOKEN_SIZE = POSITION_TEXT_SIZE + 1 };

static void resize(struct position *position, uint8_t from, uint8_t to)
{
    for (size_t piece = to < from ? to : from; piece < PUZZLE_MAX_SIZE; piece++)
        position->at[piece] = piece < to ? position->at[from - 1] : 0;
}

bool arrange_size(struct setup *design, const char *words, struct problem *why)
{
    uint64_t size;
    if (!parse_number(words, &size) || size < 1 || size > PUZZLE_MAX_SIZE) {
        *why =
            (struct problem){ .reason = "bad_size",
                              .n = PUZZLE_MAX_SIZE,
                              .phrase = N_("The size is a number from 1 to {n}, as in: size 5") };
        return false;
    }
    resize(&design->start, design->shape.size, (uint8_t)size);
    resize(&design->goal, design->shape.size, (uint8_t)size);
    design->shape.size = (uint8_t)size;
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

bool arrange_read_peg(const struct shape *shape, const char *word, uint8_t *peg)
{
    static const char *const lookalikes[][2] = { { "А", "а" }, { "В", "в" }, { "С", "с" } };
    for (*peg = 0; *peg < shape->pegs; ++*peg) {
        if ((word[0] == 'A' + *peg && word[1] == '\0') ||
            (*peg < COUNT(lookalikes) &&
             (strcmp(word, lookalikes[*peg][0]) == 0 || strcmp(word, lookalikes[*peg][1]) == 0)))
            return true;
    }
    return false;
}

bool arrange_groups(const struct shape *shape, const char *words, place_reader *read_place,
                    piece_mover *move, struct position *position)
{
    static const char *const fillers[] = { "DISC", "DISCS", "DISK", "DISKS", "RING", "RINGS",
                                           "BALL", "BALLS", "PEG",  "TO",    "ON",   "AND" };
    uint64_t pieces = 0;
    bool placed = false;
    char token[TOKEN_SIZE];
    while (take_token(&words, token)) {
        uint8_t place;
        if (read_place(shape, token, &place)) {
            if (pieces == 0 && placed)
                return false;
            for (uint8_t piece = 0; piece < shape->size; piece++)
                if (pieces == 0 || (pieces >> piece & 1))
                    move(shape, position, piece, place);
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

static void set_place(const struct shape *shape, struct position *position, uint8_t piece,
                      uint8_t place)
{
    (void)shape;
    position->at[piece] = place;
}

bool arrange_pieces(const struct shape *shape, const char *words, place_reader *read_place,
                    struct position *position)
{
    const char *rest = words;
    char token[TOKEN_SIZE];
    if (take_token(&rest, token) && *rest == '\0' && position_from_text(shape, token, position))
        return true;
    struct position arranged = *position;
    if (!arrange_groups(shape, words, read_place, set_place, &arranged))
        return false;
    *position = arranged;
    return true;
}
