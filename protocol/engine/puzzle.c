#include "protocol/engine/families.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { TWO_STAR_SLACK = 3 };

bool puzzle_allows(const struct shape *shape, const struct position *position, struct move move,
                   struct problem *why)
{
    return families[shape->family]->allows(shape, position, move, why);
}

uint8_t puzzle_piece(const struct shape *shape, const struct position *position, struct move move)
{
    return families[shape->family]->hop(shape, position, move).piece;
}

struct hop puzzle_hop(const struct shape *shape, const struct position *position, struct move move)
{
    return families[shape->family]->hop(shape, position, move);
}

struct move puzzle_hop_move(const struct shape *shape, struct hop hop)
{
    return families[shape->family]->hop_move(hop);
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
    const struct rules *const rules = families[puzzle->shape.family];
    return rules->formula != NULL && !puzzle->sprint && rules->formula(puzzle, minimum);
}

bool puzzle_same(const struct puzzle *a, const struct puzzle *b)
{
    if (a->sprint || b->sprint)
        return strcmp(a->code, b->code) == 0;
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
    families[shape->family]->notation->write_move(move, out);
    return out;
}

bool move_from_text(const struct shape *shape, const char *text, struct move *move)
{
    return families[shape->family]->notation->read_move(shape, text, move);
}

const char *position_text(const struct shape *shape, const struct position *position,
                          char out[POSITION_TEXT_SIZE])
{
    families[shape->family]->notation->write_position(shape, position, out);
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
    return families[shape->family]->notation->read_position(shape, text, position, NULL);
}

const char *shape_text(const struct shape *shape, char out[SHAPE_TEXT_SIZE])
{
    const struct rules *const rules = families[shape->family];
    if (rules->notation->variant == NULL)
        copy_text(out, SHAPE_TEXT_SIZE, rules->name);
    else
        (void)snprintf(out, SHAPE_TEXT_SIZE, "%s%" PRIu32, rules->name,
                       rules->notation->variant(shape));
    return out;
}

bool shape_from_text(const char *text, struct shape *shape)
{
    const size_t length = strcspn(text, "0123456789");
    for (enum family family = 0; family < FAMILY_COUNT; family++) {
        const struct rules *const rules = families[family];
        if (strlen(rules->name) != length || strncmp(text, rules->name, length) != 0)
            continue;
        uint64_t variant;
        *shape = rules->usual;
        if (rules->notation->variant == NULL)
            return text[length] == '\0';
        return parse_number(text + length, &variant) && variant <= UINT32_MAX &&
               rules->notation->read_variant((uint32_t)variant, shape, NULL);
    }
    return false;
}

bool shape_fit_to_text(struct shape *shape, const char *position)
{
    const struct notation *const notation = families[shape->family]->notation;
    return notation->resize(shape, notation->count_pieces(position), NULL);
}

const char *band_name(enum band band)
{
    static const char *const names[] = {
        [BAND_NONE] = "",         [BAND_EASY] = N_("easy"),     [BAND_MEDIUM] = N_("medium"),
        [BAND_HARD] = N_("hard"), [BAND_EXPERT] = N_("expert"),
    };
    return names[band];
}
