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

/* None for a whole sprint. */
#define GOAL_FIELDS(p)                                                                  \
    WHEN(!(p)->sprint, STR("start", POSITION_TEXT(p, &(p)->start))),                    \
        WHEN(!(p)->sprint, STR("goal", goal_text(p, (char[POSITION_TEXT_SIZE]){ 0 }))), \
        WHEN(!(p)->sprint, NUM("minimum", (p)->minimum)),                               \
        WHEN(!(p)->sprint, NUM("exact", (p)->exact))
#define PUZZLE_FIELDS(p, by_search) \
    WHEN((p)->code[0] != '\0', STR("puzzle", (p)->code)), UNNAMED_FIELDS(p, by_search)
#define UNNAMED_FIELDS(p, by_search)                                            \
    GOAL_FIELDS(p), WHEN((by_search) > 0, NUM("search", by_search)),            \
        WHEN(minimum_by_formula(p) > 0, NUM("formula", minimum_by_formula(p))), \
        WHEN((p)->band != BAND_NONE, STR("band", band_name((p)->band))),        \
        WHEN((p)->origin == ORIGIN_LEVEL, NUM("level", (p)->level))
/* A sprint has no moves left to tell, but its score; any other game has a score of zeros. */
#define STANDING_FIELDS(left, score)                                         \
    (score)->number == 0 ? NUM("left", left) : NUM("tally", (score)->tally), \
        WHEN((score)->number > 0, NUM("number", (score)->number))
/* For a struct board_view. */
#define BOARD_FIELDS(b)                                                                       \
    PUZZLE_FIELDS((b)->puzzle, (b)->by_search),                                               \
        STR("position", POSITION_TEXT((b)->puzzle, (b)->position)), NUM("moves", (b)->moves), \
        STANDING_FIELDS((b)->left, &(b)->sprint.score), NUM("ms", (b)->ms),                   \
        FLAG("solved", (b)->left == 0), FLAG("locked", (b)->sprint.score.slipped),            \
        WHEN((b)->name != NULL, STR("name", (b)->name))
/* For a struct lane_view, if `raced`. */
#define LANE_FIELDS(l, raced)                                                     \
    WHEN((raced) && (l)->sprint.number == 0, NUM("moves", (l)->moves)),           \
        WHEN((raced) && (l)->sprint.number == 0, NUM("left", (l)->left)),         \
        WHEN((raced) && (l)->sprint.number > 0, NUM("tally", (l)->sprint.tally)), \
        WHEN((raced) && (l)->sprint.number > 0, NUM("number", (l)->sprint.number))
/* For a struct play. */
#define PLAY_FIELDS(p)                                                   \
    NUM("moves", (p)->moves), STANDING_FIELDS((p)->left, play_score(p)), \
        STR("position", POSITION_TEXT((p)->puzzle, &(p)->position))
#endif
