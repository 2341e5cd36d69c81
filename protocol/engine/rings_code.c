/* How the rings are written: a position is a 1 or a 0 for each ring, and a move is its number. */
#include "protocol/engine/places.h"
#include "protocol/engine/rings.h"

#include <string.h>

static bool read_position(const struct shape *shape, const char *text, struct position *position,
                          struct problem *why)
{
    return places_read(
        shape, text, '0',
        N_("Write 1 for a ring on the sword and 0 for one off it, ring 1 first, as in rings:1101."),
        position, why);
}

static void write_position(const struct shape *shape, const struct position *position, char *out)
{
    places_write(shape, position, '0', out);
}

static void write_move(struct move move, char *out)
{
    const unsigned number = move.from + 1U;
    if (number >= 10)
        *out++ = (char)('0' + number / 10 % 10);
    *out++ = (char)('0' + number % 10);
    *out = '\0';
}

static bool read_move(const struct shape *shape, const char *text, struct move *move)
{
    uint64_t number;
    if (text[0] == '0' || !parse_number(text, &number) || number > shape->size)
        return false;
    const uint8_t ring = (uint8_t)(number - 1);
    *move = (struct move){ ring, ring };
    return true;
}

const struct notation rings_notation = {
    .words = (const char *const[]){ "chinese rings", "rings", "ring", "кольца", NULL },
    .resize = places_resize,
    .count_pieces = strlen,
    .read_position = read_position,
    .write_position = write_position,
    .read_move = read_move,
    .write_move = write_move,
};
