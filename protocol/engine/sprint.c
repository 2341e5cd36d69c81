/* People share codes, so the ladders and the drawing may never change their results. */
#include "protocol/engine/sprint.h"
#include "protocol/engine/code.h"
#include "protocol/engine/stream.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_LENGTH = 3, GREATEST_LENGTH = 16, MOST_RUNGS = 4, STAGE_SEED_LETTERS = 16 };

/* The dailies take these in turn. */
static const struct ladder {
    const char *family;
    struct rung {
        uint32_t up_to; /* the greatest length on this board */
        const char *board;
        uint8_t pieces;
    } rungs[MOST_RUNGS];
} ladders[] = {
    { "hanoi",
      { { 4, "hanoi3", 3 }, { 6, "hanoi4", 4 }, { 11, "hanoi4", 6 }, { 16, "hanoi4", 7 } } },
    { "london", { { 5, "london321", 3 }, { 9, "london332", 5 }, { 16, "london333", 6 } } },
};

/* The first, for a family that has none. */
static const struct ladder *ladder_of(enum family family)
{
    size_t i = COUNT(ladders) - 1;
    while (i > 0 && strcmp(ladders[i].family, family_name(family)) != 0)
        i--;
    return &ladders[i];
}

bool sprint_exists(enum family family)
{
    return strcmp(ladder_of(family)->family, family_name(family)) == 0;
}

struct recipe sprint_recipe(enum family family)
{
    return (struct recipe){ .shape.family = family, .origin = ORIGIN_SEEDED, .sprint = true };
}

const char *sprint_bests_code(enum family family, char out[PUZZLE_CODE_SIZE])
{
    const struct recipe recipe = sprint_recipe(family);
    return code_text(&recipe, out);
}

enum family sprint_family_of_day(int32_t day)
{
    enum family family = FAMILY_DEFAULT;
    family_by_name(ladders[(uint32_t)day % 2].family, &family);
    return family;
}

struct problem sprint_is_no_puzzle(void)
{
    return (struct problem){
        .reason = "sprint",
        .phrase = N_("A sprint is many puzzles, and this takes one. Try hanoi4-7/in12/banana or "
                     "london/in12/banana."),
    };
}

uint32_t sprint_length(uint32_t number)
{
    return number <= GREATEST_LENGTH - FIRST_LENGTH ? FIRST_LENGTH + number - 1 : GREATEST_LENGTH;
}

struct recipe sprint_stage(const struct puzzle *sprint, uint32_t number)
{
    const uint32_t length = sprint_length(number);
    const struct rung *rung = ladder_of(sprint->shape.family)->rungs;
    char text[PUZZLE_CODE_SIZE + sizeof "#4294967295"];
    struct recipe recipe = { .origin = ORIGIN_SCRAMBLED, .distance = length };
    struct stream stream;
    while (rung->up_to < length)
        rung++;
    shape_from_text(rung->board, &recipe.shape);
    recipe.shape.size = rung->pieces;
    (void)snprintf(text, sizeof text, "%s#%" PRIu32, sprint->code, number);
    stream_open(&stream, text);
    for (size_t i = 0; i < STAGE_SEED_LETTERS; i++)
        recipe.seed[i] = (char)('a' + stream_below(&stream, 'z' - 'a' + 1));
    return recipe;
}

void sprint_name_stage(struct puzzle *stage)
{
    code_text(&(struct recipe){ .shape = stage->shape,
                                .origin = ORIGIN_POSITION,
                                .start = stage->start,
                                .goal = stage->goal },
              stage->code);
}

struct step sprint_judge(const struct puzzle *stage, const struct position *position,
                         struct move move)
{
    struct position after = *position;
    puzzle_apply(&stage->shape, &after, move);
    return (struct step){ .move = move,
                          .slip =
                              puzzle_distance(stage, &after) >= puzzle_distance(stage, position) };
}

bool sprint_is_open(const struct sprint_score *score)
{
    return !score->slipped && score->made < sprint_length(score->number);
}

bool sprint_is_skip(struct step step)
{
    return step.slip && step.move.from == step.move.to;
}

bool sprint_count(struct sprint_score *score, struct step step)
{
    if (step.restart == sprint_is_open(score))
        return false;
    if (step.restart) {
        score->number++;
        score->made = 0;
        score->slipped = false;
    } else if (step.slip) {
        score->slipped = true;
        score->slips++;
    } else if (++score->made == sprint_length(score->number)) {
        score->tally += score->made;
        score->clears++;
        score->ms = step.ms;
    }
    return true;
}

bool sprint_beats(const struct sprint_score *a, const struct sprint_score *b)
{
    return a->tally != b->tally ? a->tally > b->tally : a->ms < b->ms;
}
