/* From a recipe to its puzzle. People share codes, so nothing here may ever change its results. */
#include "protocol/engine/bands.h"
#include "protocol/engine/code.h"
#include "protocol/engine/families.h"
#include "protocol/engine/scramble.h"
#include "protocol/engine/search.h"
#include "protocol/engine/search_table.h"

/* Draws whole positions until one lies in the range, which makes all of those equally likely. */
static void draw_start(struct puzzle *puzzle, struct distances range)
{
    char key[PUZZLE_CODE_SIZE];
    struct stream stream;
    stream_open(&stream, code_key(puzzle->code, key));
    uint64_t distance;
    do {
        puzzle->start = families[puzzle->shape.family]->draw(&puzzle->shape, &stream);
        distance = puzzle_distance(puzzle, &puzzle->start);
    } while (distance < range.least || distance > range.most);
}

static enum band band_of(const struct puzzle *puzzle)
{
    enum band band = BAND_EASY;
    while (puzzle->minimum > band_range(&puzzle->shape, puzzle->table, band).most)
        band++;
    return band;
}

static bool make_single(const struct recipe *recipe, const struct search_table *table,
                        struct puzzle *puzzle, struct problem *why)
{
    const struct shape *const shape = &recipe->shape;
    const struct rules *const rules = families[shape->family];
    const bool needs_table = rules->space->needs_table(shape);
    const bool exact = !needs_table || table != NULL;
    if ((recipe->origin == ORIGIN_SEEDED || recipe->origin == ORIGIN_DAILY) &&
        (!exact || shape->size < BANDS_MIN_SIZE))
        return refuse(
            why,
            (struct problem){
                .reason = "no_bands",
                .phrase = N_("That size cannot be cut into four bands. Leave the size out.") });
    if (!exact && (!rules->estimates || recipe->origin == ORIGIN_SCRAMBLED))
        return refuse(why, (struct problem){ .reason = "no_table",
                                             .phrase = N_("That board has not been searched.") });
    if (recipe->origin == ORIGIN_SCRAMBLED && needs_table && table->farthest < recipe->distance)
        return refuse(why, scramble_too_far(table->farthest));

    const struct setup setup = recipe_setup(recipe);
    *puzzle = (struct puzzle){
        .shape = *shape,
        .origin = recipe->origin,
        .any_goal = setup.any_goal,
        .exact = exact,
        .table = needs_table ? table : NULL,
        .start = setup.start,
        .goal = setup.goal,
    };
    code_text(recipe, puzzle->code);
    if (recipe->origin == ORIGIN_SEEDED) {
        puzzle->band = recipe->band;
        draw_start(puzzle, band_range(shape, puzzle->table, recipe->band));
    } else if (recipe->origin == ORIGIN_DAILY) {
        puzzle->daily = recipe->daily;
        puzzle->day = recipe->day;
        draw_start(puzzle, daily_distances(recipe->daily, day_of_week(recipe->day)));
    } else if (recipe->origin == ORIGIN_SCRAMBLED) {
        scramble_draw(recipe, puzzle);
    }
    puzzle->minimum = puzzle_distance(puzzle, &puzzle->start);
    if (recipe->origin == ORIGIN_LEVEL) {
        puzzle->level = recipe->level;
        puzzle->band = rules->levels_have_bands ? band_of(puzzle) : BAND_NONE;
    }
    return true;
}

bool puzzle_make(const struct recipe *recipe, const struct search_table *table,
                 struct puzzle *puzzle, struct problem *why)
{
    struct recipe told = *recipe;
    told.secret = false;
    if (!recipe->sprint)
        return make_single(&told, table, puzzle, why);
    *puzzle = (struct puzzle){ .shape = recipe->shape,
                               .origin = recipe->origin,
                               .sprint = true,
                               .daily = recipe->daily,
                               .day = recipe->day };
    code_text(&told, puzzle->code);
    return true;
}

bool search_make_puzzle(const struct recipe *recipe, struct search_table **table,
                        struct puzzle *puzzle, struct problem *why)
{
    struct recipe whole = *recipe;
    struct search_key key;
    for (*table = NULL; *table == NULL && search_needed(&whole, &key);) {
        if ((*table = search_build(&key)) == NULL)
            return refuse(why,
                          (struct problem){
                              .reason = "no_memory",
                              .phrase = N_("There is not enough memory to search this puzzle.") });
        if (search_redraw(&whole, *table)) {
            search_free(*table);
            *table = NULL;
        }
    }
    return puzzle_make(&whole, *table, puzzle, why);
}
