/* The keys by which messages describe a puzzle, for use inside FIELDS(). */
#ifndef RR_PUZZLE_KEYS_H
#define RR_PUZZLE_KEYS_H
#include "protocol/engine/puzzle.h"

/* 0 where no formula gives the minimum. */
static inline uint64_t minimum_by_formula(const struct puzzle *puzzle)
{
    uint64_t minimum = 0;
    return puzzle_formula(puzzle, &minimum) ? minimum : 0;
}

/* Each text lasts until the end of the enclosing block. */
#define MOVE_TEXT(puzzle, move) move_text(&(puzzle)->shape, move, (char[MOVE_TEXT_SIZE]){ 0 })
#define POSITION_TEXT(puzzle, position) \
    position_text(&(puzzle)->shape, position, (char[POSITION_TEXT_SIZE]){ 0 })

#define GOAL_FIELDS(p)                                                                            \
    STR("start", POSITION_TEXT(p, &(p)->start)),                                                  \
        STR("goal", goal_text(p, (char[POSITION_TEXT_SIZE]){ 0 })), NUM("minimum", (p)->minimum), \
        NUM("exact", (p)->exact)
#define PUZZLE_FIELDS(p, by_search)                                             \
    WHEN((p)->code[0] != '\0', STR("puzzle", (p)->code)), GOAL_FIELDS(p),       \
        WHEN((by_search) > 0, NUM("search", by_search)),                        \
        WHEN(minimum_by_formula(p) > 0, NUM("formula", minimum_by_formula(p))), \
        WHEN((p)->band != BAND_NONE, STR("band", band_name((p)->band))),        \
        WHEN((p)->origin == ORIGIN_LEVEL, NUM("level", (p)->level))
/* For a struct board_view. */
#define BOARD_FIELDS(b)                                                                       \
    PUZZLE_FIELDS((b)->puzzle, (b)->by_search),                                               \
        STR("position", POSITION_TEXT((b)->puzzle, (b)->position)), NUM("moves", (b)->moves), \
        NUM("left", (b)->left), NUM("ms", (b)->ms), FLAG("solved", (b)->left == 0),           \
        WHEN((b)->name != NULL, STR("name", (b)->name))
#endif
