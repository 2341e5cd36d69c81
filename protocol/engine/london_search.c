/* How the search sees a Tower of London.
 *
 * A position is a pattern, which is how many balls each peg has, and a row, which is the balls read
 * off peg by peg from the bottom up. Patterns are ranked in dictionary order. A row's rank has a
 * digit for each ball b, worth b!, that counts the lower-numbered balls before it. */
#include "protocol/engine/london.h"
#include "protocol/engine/rules.h"
#include "protocol/engine/stacks.h"

#include <stdlib.h>

enum { BALL_BITS = 4, BALL_MASK = 0xf, BYTE_VALUES = 256 };

static const uint32_t factorial[LONDON_MAX_BALLS + 1] = { 1, 1, 2, 6, 24, 120, 720, 5040, 40320 };

/* How many patterns put so many balls on the pegs from this one on. */
struct patterns {
    uint32_t ways[PUZZLE_MAX_PEGS + 1][LONDON_MAX_BALLS + 1];
};

/* A move as a pattern sees it: one ball of the row slides to another place in the row. */
struct slide {
    uint8_t from, to;
    uint16_t pattern; /* the one that it leads to */
};

struct slides {
    uint8_t count;
    struct slide each[PUZZLE_MAX_CHOICES];
};

struct guide {
    uint8_t balls;
    struct slides of[]; /* by pattern */
};

static struct patterns count_patterns(const struct shape *shape)
{
    struct patterns patterns = { 0 };
    patterns.ways[shape->pegs][0] = 1;
    for (size_t peg = shape->pegs; peg-- > 0;)
        for (size_t balls = 0; balls <= shape->size; balls++)
            for (size_t here = 0; here <= shape->heights[peg] && here <= balls; here++)
                patterns.ways[peg][balls] += patterns.ways[peg + 1][balls - here];
    return patterns;
}

static uint32_t pattern_count(const struct shape *shape)
{
    return count_patterns(shape).ways[0][shape->size];
}

static uint32_t pattern_rank(const struct shape *shape, const struct stacks *stacks)
{
    const struct patterns patterns = count_patterns(shape);
    uint32_t rank = 0;
    for (size_t peg = 0, left = shape->size; peg < shape->pegs; peg++)
        for (size_t here = 0; here < stacks->on[peg].count; here++)
            rank += patterns.ways[peg + 1][left--];
    return rank;
}

/* A row is packed into one number, its first ball lowest. */
static uint8_t ball_in(uint64_t row, unsigned place)
{
    return (row >> (BALL_BITS * place)) & BALL_MASK;
}

static uint64_t row_of(uint8_t balls, uint32_t rank)
{
    uint64_t row = 0;
    for (uint32_t ball = 1; ball < balls; ball++) {
        const unsigned shift = BALL_BITS * (rank % (ball + 1));
        const uint64_t before = row & ((UINT64_C(1) << shift) - 1);
        row = before | (uint64_t)ball << shift | (row - before) << BALL_BITS;
        rank /= ball + 1;
    }
    return row;
}

static struct stacks stacks_at(const struct shape *shape, uint32_t pattern, uint64_t row)
{
    const struct patterns patterns = count_patterns(shape);
    struct stacks stacks = { 0 };
    for (unsigned peg = 0, placed = 0; peg < shape->pegs; peg++) {
        while (placed < shape->size && pattern >= patterns.ways[peg + 1][shape->size - placed]) {
            pattern -= patterns.ways[peg + 1][shape->size - placed];
            stack_push(&stacks.on[peg], ball_in(row, placed++));
        }
    }
    return stacks;
}

static bool needs_table(const struct shape *shape)
{
    (void)shape;
    return true;
}

static uint64_t count(const struct shape *shape)
{
    if (shape->size > LONDON_MAX_BALLS)
        return UINT32_MAX;
    return (uint64_t)pattern_count(shape) * factorial[shape->size];
}

static uint32_t index_of(const struct shape *shape, const struct position *position)
{
    const struct stacks stacks = stacks_of(shape, position);
    uint32_t index = pattern_rank(shape, &stacks) * factorial[shape->size];
    unsigned seen = 0;
    for (size_t peg = 0; peg < shape->pegs; peg++) {
        for (size_t height = 0; height < stacks.on[peg].count; height++) {
            const uint8_t ball = stacks.on[peg].pieces[height];
            for (unsigned lower = 0; lower < ball; lower++)
                index += (seen >> lower & 1) * factorial[ball];
            seen |= 1U << ball;
        }
    }
    return index;
}

static struct position position_at(const struct shape *shape, uint32_t index)
{
    const uint32_t rows = factorial[shape->size];
    const struct stacks stacks = stacks_at(shape, index / rows, row_of(shape->size, index % rows));
    return stacks_position(shape, &stacks);
}

/* Balls are only labels, so they are renumbered in the order of the goal's row. */
static void rename_balls(const struct shape *shape, struct position *position,
                         const struct position *goal)
{
    const struct stacks wanted = stacks_of(shape, goal);
    const struct position old = *position;
    uint8_t name = 0;
    for (size_t peg = 0; peg < shape->pegs; peg++) {
        for (size_t height = 0; height < wanted.on[peg].count; height++) {
            const uint8_t ball = wanted.on[peg].pieces[height];
            position_put(position, name++, old.at[ball], position_height(&old, ball));
        }
    }
}

static void list_slides(const struct shape *shape, uint32_t pattern, struct slides *slides)
{
    struct stacks stacks = stacks_at(shape, pattern, 0);
    uint8_t end[PUZZLE_MAX_PEGS]; /* of each peg's part of the row */
    for (uint8_t peg = 0, balls = 0; peg < shape->pegs; peg++)
        end[peg] = balls += stacks.on[peg].count;

    slides->count = 0;
    for (size_t from = 0; from < shape->pegs; from++) {
        for (size_t to = 0; to < shape->pegs; to++) {
            if (from == to || stacks.on[from].count == 0 ||
                stacks.on[to].count == shape->heights[to])
                continue;
            stacks.on[from].count--;
            stacks.on[to].count++;
            slides->each[slides->count++] = (struct slide){
                .from = (uint8_t)(end[from] - 1),
                .to = (uint8_t)(end[to] - (from < to)),
                .pattern = (uint16_t)pattern_rank(shape, &stacks),
            };
            stacks.on[from].count++;
            stacks.on[to].count--;
        }
    }
}

static void *prepare(const struct shape *shape)
{
    const uint32_t patterns = pattern_count(shape);
    struct guide *const guide = malloc(sizeof *guide + patterns * sizeof *guide->of);
    if (guide == NULL)
        return NULL;
    guide->balls = shape->size;
    for (uint32_t pattern = 0; pattern < patterns; pattern++)
        list_slides(shape, pattern, &guide->of[pattern]);
    return guide;
}

/* When two neighbours in a row change places, only the higher one's digit changes, by one. The sum
 * may wrap around on its way. */
static uint32_t change_on_passing(uint8_t first, uint8_t second)
{
    return first > second ? factorial[first] : 0 - factorial[second];
}

static size_t neighbours(const void *prepared, uint32_t index, uint32_t *out)
{
    const struct guide *const guide = prepared;
    const uint32_t rows = factorial[guide->balls];
    const uint32_t rank = index % rows;
    const uint64_t row = row_of(guide->balls, rank);
    const struct slides *const slides = &guide->of[index / rows];
    for (size_t i = 0; i < slides->count; i++) {
        const struct slide slide = slides->each[i];
        const uint8_t ball = ball_in(row, slide.from);
        uint32_t there = slide.pattern * rows + rank;
        for (unsigned place = slide.from + 1U; place <= slide.to; place++)
            there += change_on_passing(ball, ball_in(row, place));
        for (unsigned place = slide.to; place < slide.from; place++)
            there += change_on_passing(ball_in(row, place), ball);
        out[i] = there;
    }
    return slides->count;
}

/* There can be more patterns than one draw from the stream tells apart. */
static uint32_t draw_pattern(uint32_t patterns, struct stream *stream)
{
    if (patterns <= BYTE_VALUES)
        return stream_below(stream, patterns);
    uint32_t pattern;
    do {
        pattern = stream_below(stream, patterns / BYTE_VALUES + 1) * (uint32_t)BYTE_VALUES;
        pattern += stream_below(stream, BYTE_VALUES);
    } while (pattern >= patterns);
    return pattern;
}

struct position london_draw(const struct shape *shape, struct stream *stream)
{
    uint32_t index = draw_pattern(pattern_count(shape), stream) * factorial[shape->size];
    for (unsigned ball = 1; ball < shape->size; ball++)
        index += stream_below(stream, ball + 1) * factorial[ball];
    return position_at(shape, index);
}

const struct space london_space = {
    .needs_table = needs_table,
    .count = count,
    .index = index_of,
    .position = position_at,
    .rename = rename_balls,
    .prepare = prepare,
    .neighbours = neighbours,
};
