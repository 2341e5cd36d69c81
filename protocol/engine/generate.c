/* From a recipe to its puzzle. People share codes, so nothing here may ever change its results. */
#include "protocol/engine/bands.h"
#include "protocol/engine/rings.h"
#include "protocol/engine/rules.h"
#include "protocol/engine/search.h"

#include <sodium.h>
#include <string.h>

enum { STREAM_BLOCK = 256, SEED_LETTERS = 6, CLASSIC_LEVEL = 52 };

/* Bytes that depend on a code alone. Each block ends with the seed of the next. */
struct stream {
    unsigned char bytes[STREAM_BLOCK + randombytes_SEEDBYTES];
    size_t used;
};

static void stream_open(struct stream *stream, const char *code)
{
    crypto_generichash(stream->bytes + STREAM_BLOCK, randombytes_SEEDBYTES,
                       (const unsigned char *)code, strlen(code), NULL, 0);
    stream->used = STREAM_BLOCK;
}

static uint8_t stream_below(struct stream *stream, unsigned bound)
{
    for (;;) {
        if (stream->used == STREAM_BLOCK) {
            unsigned char seed[randombytes_SEEDBYTES];
            memcpy(seed, stream->bytes + STREAM_BLOCK, sizeof seed);
            randombytes_buf_deterministic(stream->bytes, sizeof stream->bytes, seed);
            stream->used = 0;
        }
        const unsigned byte = stream->bytes[stream->used++];
        if (byte < 256 - 256 % bound)
            return (uint8_t)(byte % bound);
    }
}

/* Draws whole positions until one lies in the range, which makes all of those equally likely. */
static void draw_start(struct puzzle *puzzle, struct distances range)
{
    char key[PUZZLE_CODE_SIZE];
    struct stream stream;
    stream_open(&stream, code_key(puzzle->code, key));
    uint64_t distance;
    do {
        for (size_t piece = 0; piece < puzzle->shape.size; piece++)
            puzzle->start.at[piece] = stream_below(&stream, puzzle->shape.pegs);
        distance = puzzle_distance(puzzle, &puzzle->start);
    } while (distance < range.least || distance > range.most);
}

/* A parabola from one move to the far end of the corridor, bent to take in the full sword. */
static void make_ring_level(struct puzzle *puzzle)
{
    const uint64_t farthest = band_range(&puzzle->shape, NULL, BAND_EXPERT).most;
    const uint64_t step = puzzle->level - 1U;
    const uint64_t last = RING_LEVELS - 1;
    puzzle->start =
        puzzle->level == CLASSIC_LEVEL
            ? position_tower(&puzzle->shape, 1)
            : rings_at_rank(puzzle->level + (farthest - RING_LEVELS) * step * step / (last * last));
    const uint64_t distance = puzzle_distance(puzzle, &puzzle->start);
    puzzle->band = BAND_EASY;
    while (distance > band_range(&puzzle->shape, NULL, puzzle->band).most)
        puzzle->band++;
}

static void make_tower(struct puzzle *puzzle)
{
    puzzle->any_goal = puzzle->shape.family == FAMILY_HANOI;
    puzzle->start = position_tower(&puzzle->shape, puzzle->any_goal ? 0 : 1);
}

static void make_start(const struct recipe *recipe, struct puzzle *puzzle)
{
    switch (recipe->origin) {
    case ORIGIN_TOWER:
        make_tower(puzzle);
        break;
    case ORIGIN_POSITION:
        puzzle->start = recipe->start;
        puzzle->goal = recipe->goal;
        break;
    case ORIGIN_SEEDED:
        puzzle->band = recipe->band;
        draw_start(puzzle, band_range(&puzzle->shape, puzzle->table, recipe->band));
        break;
    case ORIGIN_DAILY:
        puzzle->day = recipe->day;
        puzzle->daily = recipe->daily;
        draw_start(puzzle, daily_distances(recipe->daily, day_of_week(recipe->day)));
        break;
    case ORIGIN_LEVEL:
        puzzle->level = recipe->level;
        if (puzzle->shape.family == FAMILY_RINGS)
            make_ring_level(puzzle);
        else
            make_tower(puzzle);
        break;
    }
}

bool puzzle_make(const struct recipe *recipe, const struct search_table *table,
                 struct puzzle *puzzle, struct problem *why)
{
    const struct shape *const shape = &recipe->shape;
    const bool exact = shape->pegs <= 3 || table != NULL;
    if ((recipe->origin == ORIGIN_SEEDED || recipe->origin == ORIGIN_DAILY) &&
        (!exact || shape->size < BANDS_MIN_SIZE))
        return refuse(
            why,
            (struct problem){
                .reason = "no_bands",
                .phrase = N_("That size cannot be cut into four bands. Leave the size out.") });

    *puzzle = (struct puzzle){
        .shape = *shape,
        .origin = recipe->origin,
        .exact = exact,
        .table = shape->pegs > 3 ? table : NULL,
        .goal = position_tower(shape, shape->family == FAMILY_RINGS ? 0 : shape->pegs - 1),
    };
    code_text(recipe, puzzle->code);
    make_start(recipe, puzzle);
    puzzle->minimum = puzzle_distance(puzzle, &puzzle->start);
    return true;
}

void recipe_draw_seed(struct recipe *recipe, uint64_t random)
{
    /* No vowels, so that it spells nothing, and nothing that looks like 0 or 1. */
    static const char letters[] = "23456789bcdfghjkmnpqrstvwxz";
    for (size_t i = 0; i < SEED_LETTERS; i++, random /= sizeof letters - 1)
        recipe->seed[i] = letters[random % (sizeof letters - 1)];
    recipe->seed[SEED_LETTERS] = '\0';
}
