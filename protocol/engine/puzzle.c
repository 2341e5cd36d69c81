#include "protocol/engine/families.h"

enum { TWO_STAR_SLACK = 3 };

bool puzzle_allows(const struct shape *shape, const struct position *position, struct move move,
                   struct problem *why)
{
    return families[shape->family]->allows(shape, position, move, why);
}

uint8_t puzzle_piece(const struct shape *shape, const struct position *position, struct move move)
{
    return families[shape->family]->piece(shape, position, move);
}

void puzzle_apply(const struct shape *shape, struct position *position, struct move move)
{
    families[shape->family]->apply(shape, position, move);
}

size_t puzzle_choices(const struct shape *shape, const struct position *position,
                      struct move choices[PUZZLE_MAX_CHOICES])
{
    return families[shape->family]->choices(shape, position, choices);
}

uint64_t puzzle_distance(const struct puzzle *puzzle, const struct position *position)
{
    return families[puzzle->shape.family]->distance(puzzle, position);
}

bool puzzle_next(const struct puzzle *puzzle, const struct position *position, struct move *move)
{
    return families[puzzle->shape.family]->next(puzzle, position, move);
}

bool puzzle_formula(const struct puzzle *puzzle, uint64_t *minimum)
{
    return families[puzzle->shape.family]->formula(puzzle, minimum);
}

bool puzzle_same(const struct puzzle *a, const struct puzzle *b)
{
    return shape_equal(&a->shape, &b->shape) && a->any_goal == b->any_goal &&
           position_equal(&a->start, &b->start) && position_equal(&a->goal, &b->goal);
}

unsigned puzzle_stars(const struct puzzle *puzzle, uint64_t moves)
{
    if (moves <= puzzle->minimum)
        return 3;
    return moves - puzzle->minimum <= TWO_STAR_SLACK ? 2 : 1;
}

const char *move_text(const struct shape *shape, struct move move, char out[MOVE_TEXT_SIZE])
{
    families[shape->family]->write_move(move, out);
    return out;
}

bool move_from_text(const struct shape *shape, const char *text, struct move *move)
{
    return families[shape->family]->read_move(shape, text, move);
}

const char *position_text(const struct shape *shape, const struct position *position,
                          char out[POSITION_TEXT_SIZE])
{
    const char first = families[shape->family]->first_place;
    for (size_t i = 0; i < shape->size; i++)
        out[i] = (char)(first + position->at[i]);
    out[shape->size] = '\0';
    return out;
}

const char *goal_text(const struct puzzle *puzzle, char out[POSITION_TEXT_SIZE])
{
    if (!puzzle->any_goal)
        return position_text(&puzzle->shape, &puzzle->goal, out);
    copy_text(out, POSITION_TEXT_SIZE, "any");
    return out;
}

bool position_from_text(const struct shape *shape, const char *text, struct position *position)
{
    const char first = families[shape->family]->first_place;
    struct position read = { { 0 } };
    for (size_t i = 0; i < shape->size; i++) {
        if (text[i] < first || text[i] >= first + shape->pegs)
            return false;
        read.at[i] = (uint8_t)(text[i] - first);
    }
    if (text[shape->size] != '\0')
        return false;
    *position = read;
    return true;
}

const char *band_name(enum band band)
{
    static const char *const names[] = {
        [BAND_NONE] = "",         [BAND_EASY] = N_("easy"),     [BAND_MEDIUM] = N_("medium"),
        [BAND_HARD] = N_("hard"), [BAND_EXPERT] = N_("expert"),
    };
    return names[band];
}
