#include "protocol/engine/places.h"

#include <string.h>

bool places_resize(struct shape *shape, size_t size, struct problem *why)
{
    if (size < 1 || size > PUZZLE_MAX_SIZE)
        return refuse(why,
                      (struct problem){
                          .reason = "bad_size",
                          .n = PUZZLE_MAX_SIZE,
                          .phrase = N_("A puzzle's size goes from 1 to {n}, as in {other}-5.") });
    shape->size = (uint8_t)size;
    return true;
}

struct position places_draw(const struct shape *shape, struct stream *stream)
{
    struct position position = { { 0 } };
    for (size_t piece = 0; piece < shape->size; piece++)
        position.at[piece] = stream_below(stream, shape->pegs);
    return position;
}

bool places_read(const struct shape *shape, const char *text, char first, const char *advice,
                 struct position *position, struct problem *why)
{
    if (strlen(text) != shape->size)
        return refuse(why, (struct problem){
                               .reason = "bad_position",
                               .n = shape->size,
                               .m = strlen(text),
                               .phrase = N_("The start and the goal must be equally long, but they "
                                            "have {n} and {m} characters.") });
    struct position read = { { 0 } };
    for (size_t piece = 0; piece < shape->size; piece++) {
        if (text[piece] < first || text[piece] >= first + shape->pegs)
            return refuse(why, (struct problem){ .reason = "bad_position",
                                                 .other = { peg_letter(shape->pegs - 1U) },
                                                 .phrase = advice });
        read.at[piece] = (uint8_t)(text[piece] - first);
    }
    *position = read;
    return true;
}

void places_write(const struct shape *shape, const struct position *position, char first, char *out)
{
    for (size_t piece = 0; piece < shape->size; piece++)
        out[piece] = (char)(first + position->at[piece]);
    out[shape->size] = '\0';
}

uint64_t places_count(const struct shape *shape)
{
    uint64_t count = 1;
    for (size_t piece = 0; piece < shape->size && count <= UINT32_MAX; piece++)
        count *= shape->pegs;
    return count;
}

uint32_t places_index(const struct shape *shape, const struct position *position)
{
    uint32_t index = 0;
    for (size_t piece = shape->size; piece-- > 0;)
        index = index * shape->pegs + position->at[piece];
    return index;
}

struct position places_position(const struct shape *shape, uint32_t index)
{
    struct position position = { { 0 } };
    for (size_t piece = 0; index > 0; piece++, index /= shape->pegs)
        position.at[piece] = (uint8_t)(index % shape->pegs);
    return position;
}
