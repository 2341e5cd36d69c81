/* Where a sprint has got to: its score, and the one puzzle that is drawn. The same for a racer and
 * for a replay. */
#ifndef RR_STAGE_H
#define RR_STAGE_H
#include "daemon/core/base/views.h"

struct cached;
struct core;

/* Begin with a score of SPRINT_AT_THE_GO and zeros. */
struct stage {
    struct sprint_score score;
    uint32_t drawn;       /* the number of `puzzle`; 0 before the first */
    struct puzzle puzzle; /* holds its table */
    struct cached *ahead; /* the next puzzle's table, which a worker builds meanwhile; or NULL */
};

/* Draws the puzzle with that number, unless it is drawn. If the worker has not got to its table,
 * that is built here, in about a millisecond. False, changing nothing, when memory runs out. */
bool stage_open(struct stage *stage, struct core *core, const struct puzzle *sprint,
                uint32_t number);
void stage_drop(struct stage *stage, struct core *core);

/* In these the score has counted the first `count` steps of the trail. */
/* The right moves that were made in the puzzle in hand. Borrows the trail's steps. */
struct trail stage_moves(const struct stage *stage, const struct trail *trail, uint32_t count);
/* Where they lead. Stored moves are judged again, and count only as far as they are legal. */
struct position stage_position(const struct stage *stage, const struct trail *trail,
                               uint32_t count);
/* Adds the sprint to a board that shows this stage's puzzle. */
void stage_describe(const struct stage *stage, const struct trail *trail, uint32_t count,
                    struct board_view *board);

/* Keys for use inside FIELDS(), with puzzle_keys.h. */
#define STAGE_FIELDS(s)                                                \
    NUM("number", (s)->score.number), STR("puzzle", (s)->puzzle.code), \
        STR("start", POSITION_TEXT(&(s)->puzzle, &(s)->puzzle.start)), \
        STR("goal", POSITION_TEXT(&(s)->puzzle, &(s)->puzzle.goal)),   \
        NUM("minimum", (s)->puzzle.minimum), NUM("tally", (s)->score.tally)
#define MOVED_FIELDS(s, step)                                                         \
    NUM("moves", (s)->score.made), STR("move", MOVE_TEXT(&(s)->puzzle, (step).move)), \
        NUM("number", (s)->score.number), NUM("ms", (step).ms)
#define TALLY_FIELDS(score)                                       \
    NUM("tally", (score)->tally), NUM("number", (score)->number), \
        NUM((score)->slipped ? "slipped" : "cleared", 1)
#endif
