/* How a Tower of Hanoi is written: hanoi4 has four pegs, and a position is each disc's peg. */
#include "protocol/engine/hanoi.h"
#include "protocol/engine/pegs.h"
#include "protocol/engine/places.h"

#include <string.h>

static uint32_t variant(const struct shape *shape)
{
    return shape->pegs;
}

static bool read_variant(uint32_t pegs, struct shape *shape, struct problem *why)
{
    /* Eight discs on seven pegs or more are too many to search, and so to cut into bands. */
    static const uint8_t usual_discs[PUZZLE_MAX_PEGS + 1] = {
        [3] = HANOI_USUAL_DISCS, 8, 8, 8, 7, 7
    };
    if (pegs < PUZZLE_MIN_PEGS || pegs > PUZZLE_MAX_PEGS)
        return refuse(
            why,
            (struct problem){
                .reason = "bad_pegs",
                .n = PUZZLE_MIN_PEGS,
                .m = PUZZLE_MAX_PEGS,
                .phrase = N_("There can be {n} to {m} pegs. hanoi4-10 is four pegs and ten discs; "
                             "hanoi-10 is three pegs.") });
    *shape =
        (struct shape){ .family = FAMILY_HANOI, .size = usual_discs[pegs], .pegs = (uint8_t)pegs };
    return true;
}

static bool read_position(const struct shape *shape, const char *text, struct position *position,
                          struct problem *why)
{
    return places_read(
        shape, text, 'A',
        N_("Write each disc's peg, A to {other}, smallest disc first, as in hanoi:CCA:AAC."),
        position, why);
}

static void write_position(const struct shape *shape, const struct position *position, char *out)
{
    places_write(shape, position, 'A', out);
}

const struct notation hanoi_notation = {
    .words = (const char *const[]){ "tower of hanoi", "towers of hanoi", "hanoi", "towers", "tower",
                                    "ханой", NULL },
    .variant = variant,
    .read_variant = read_variant,
    .bare_variant = N_("Is {n} the number of discs or of pegs? Type hanoi-{n} for discs, or "
                       "hanoi{n}-6 for six discs on that many pegs."),
    .resize = places_resize,
    .count_pieces = strlen,
    .read_position = read_position,
    .write_position = write_position,
    .no_goal = N_("Give the goal after the start, as in {other}:CCA:AAC."),
    .read_move = pegs_read_move,
    .write_move = pegs_write_move,
};
