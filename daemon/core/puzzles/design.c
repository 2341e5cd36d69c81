#include "daemon/core/puzzles/design.h"

enum { FIRST_SIZE = 4 };

struct setup design_new(enum family family)
{
    const struct shape shape = family_shape(family, FIRST_SIZE);
    return family_classic(&shape);
}

struct setup design_of(const struct puzzle *puzzle)
{
    return (struct setup){ puzzle->shape, puzzle->start, puzzle->goal, puzzle->any_goal };
}

static bool is_classic(const struct setup *design)
{
    const struct setup usual = family_classic(&design->shape);
    return design->any_goal == usual.any_goal && position_equal(&design->start, &usual.start) &&
           position_equal(&design->goal, &usual.goal);
}

bool design_recipe(const struct setup *design, struct recipe *recipe, struct problem *why)
{
    if (position_equal(&design->start, &design->goal)) {
        *why = (struct problem){
            .reason = "solved",
            .phrase = N_("The design starts at its goal. Change it with place or goal.")
        };
        return false;
    }
    *recipe = (struct recipe){ .shape = design->shape,
                               .origin = is_classic(design) ? ORIGIN_TOWER : ORIGIN_POSITION,
                               .start = design->start,
                               .goal = design->goal };
    return true;
}

bool design_size(struct setup *design, const char *words, struct problem *why)
{
    return traits_of(design->shape.family)->size(design, words, why);
}

bool design_pegs(struct setup *design, const char *words, struct problem *why)
{
    return traits_of(design->shape.family)->pegs(design, words, why);
}

bool design_place(struct setup *design, const char *words, struct problem *why)
{
    return traits_of(design->shape.family)->place(design, words, why);
}

bool design_goal(struct setup *design, const char *words, struct problem *why)
{
    return traits_of(design->shape.family)->goal(design, words, why);
}
