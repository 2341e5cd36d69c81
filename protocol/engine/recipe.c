#include "protocol/engine/recipe.h"
#include "protocol/engine/families.h"
#include "protocol/engine/sprint.h"

/* A sprint's seed is a secret, which must not be found by trying all against its first puzzles. */
enum { SEED_LETTERS = 6, SPRINT_SEED_LETTERS = 10 };

struct recipe recipe_daily(unsigned kind, int32_t day)
{
    struct recipe recipe = kind == DAILY_SPRINT ? sprint_recipe(sprint_family_of_day(day))
                                                : (struct recipe){ .shape = daily_shape(kind) };
    recipe.origin = ORIGIN_DAILY;
    recipe.daily = (uint8_t)kind;
    recipe.day = day;
    return recipe;
}

struct recipe recipe_level(enum family family, uint8_t level)
{
    return (struct recipe){ .shape = families[family]->level(level).shape,
                            .origin = ORIGIN_LEVEL,
                            .level = level };
}

bool recipe_lacks_seed(const struct recipe *recipe)
{
    return (recipe->origin == ORIGIN_SEEDED || recipe->origin == ORIGIN_SCRAMBLED) &&
           recipe->seed[0] == '\0';
}

void recipe_forget_seed(struct recipe *recipe)
{
    recipe->seed[0] = '\0';
    recipe->secret = false;
    recipe->redraws = 0;
}

void recipe_draw_seed(struct recipe *recipe, uint64_t random)
{
    /* No vowels, so that it spells nothing, and nothing that looks like 0 or 1. */
    static const char letters[] = "23456789bcdfghjkmnpqrstvwxz";
    const size_t length = recipe->sprint ? SPRINT_SEED_LETTERS : SEED_LETTERS;
    for (size_t i = 0; i < length; i++, random /= sizeof letters - 1)
        recipe->seed[i] = letters[random % (sizeof letters - 1)];
    recipe->seed[length] = '\0';
}

struct setup recipe_setup(const struct recipe *recipe)
{
    if (recipe->origin == ORIGIN_POSITION)
        return (struct setup){ recipe->shape, recipe->start, recipe->goal, false };
    if (recipe->origin == ORIGIN_LEVEL)
        return families[recipe->shape.family]->level(recipe->level);
    struct setup setup = family_classic(&recipe->shape);
    setup.any_goal = setup.any_goal && recipe->origin == ORIGIN_TOWER;
    return setup;
}
