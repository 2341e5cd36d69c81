#include "protocol/engine/search_table.h"
#include "protocol/engine/rules.h"

uint32_t search_distance(const struct search_table *table, const struct position *position,
                         const struct position *goal)
{
    const struct space *const space = table->rules->space;
    struct position renamed = *position;
    if (space->rename != NULL)
        space->rename(&table->shape, &renamed, goal);
    const uint32_t index = space->index(&table->shape, &renamed);
    return table->narrow != NULL ? table->narrow[index] : table->wide[index];
}

bool search_next(const struct search_table *table, const struct position *position,
                 const struct position *goal, struct move *move)
{
    const uint32_t left = search_distance(table, position, goal);
    struct move moves[PUZZLE_MAX_CHOICES];
    const size_t count = table->rules->choices(&table->shape, position, moves);
    for (size_t i = 0; i < count; i++) {
        struct position after = *position;
        table->rules->apply(&table->shape, &after, moves[i]);
        if (search_distance(table, &after, goal) < left) {
            *move = moves[i];
            return true;
        }
    }
    return false;
}
