/* Puzzle codes: a refusal says why, and an accepted code names one puzzle that can be played. */
#include "protocol/engine/code.h"
#include "protocol/engine/search.h"
#include "protocol/engine/sprint.h"
#include "tests/fuzz/fuzz.h"

enum { TODAY = 20800, ROUTE_STEPS = 8, SPRINT_PUZZLES = 4, QUICK_TABLE_BYTES = 2048 };

static void check_refusal(const struct problem *why)
{
    REQUIRE(why->reason != NULL && why->phrase != NULL);
    for (const char *c = why->word; *c != '\0'; c++)
        REQUIRE((unsigned char)*c >= ' ' && *c != '\x7f');
}

static void check_route(const struct puzzle *puzzle)
{
    struct position position = puzzle->start;
    uint64_t left = puzzle_distance(puzzle, &position);
    REQUIRE(left == puzzle->minimum);
    struct move move;
    for (int i = 0; i < ROUTE_STEPS && puzzle_next(puzzle, &position, &move); i++) {
        REQUIRE(puzzle_allows(&puzzle->shape, &position, move, NULL));
        puzzle_apply(&puzzle->shape, &position, move);
        const uint64_t now_left = puzzle_distance(puzzle, &position);
        REQUIRE(puzzle->exact ? now_left == left - 1 : now_left < left);
        left = now_left;
    }
}

/* Its first puzzles have the smallest tables. */
static void check_sprint(const struct puzzle *sprint)
{
    for (uint32_t number = 1; number <= SPRINT_PUZZLES; number++) {
        const struct recipe recipe = sprint_stage(sprint, number);
        struct search_table *table = NULL;
        struct puzzle stage;
        REQUIRE(search_make_puzzle(&recipe, &table, &stage, NULL));
        REQUIRE(stage.minimum == sprint_length(number));
        check_route(&stage);
        search_free(table);
    }
}

static void check_recipe(struct recipe *recipe)
{
    if (recipe_lacks_seed(recipe))
        recipe_draw_seed(recipe, 1);
    char code[PUZZLE_CODE_SIZE];
    char code_again[PUZZLE_CODE_SIZE];
    struct recipe again;
    struct problem why = { 0 };
    REQUIRE(code_parse(code_text(recipe, code), TODAY, &again, &why));
    REQUIRE(strcmp(code_text(&again, code_again), code) == 0);

    struct search_key key;
    const bool searched = search_needed(recipe, &key);
    if (searched && search_bytes(&key.shape) > QUICK_TABLE_BYTES)
        return; /* it would take far too long to build for each input */
    struct search_table *const table = searched ? search_build(&key) : NULL;
    struct puzzle puzzle;
    struct puzzle same;
    if (puzzle_make(recipe, table, &puzzle, &why)) {
        REQUIRE(puzzle_make(&again, table, &same, &why) && puzzle_same(&puzzle, &same));
        REQUIRE(recipe->origin != ORIGIN_SCRAMBLED || puzzle.minimum == recipe->distance);
        (puzzle.sprint ? check_sprint : check_route)(&puzzle);
    } else {
        check_refusal(&why);
    }
    search_free(table);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *const text = fuzz_string(data, size);
    struct recipe recipe;
    struct problem why = { 0 };
    if (code_parse(text, TODAY, &recipe, &why))
        check_recipe(&recipe);
    else
        check_refusal(&why);
    free(text);
    return 0;
}
