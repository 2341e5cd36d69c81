#include "daemon/core/play/stage.h"

#include "daemon/core/puzzles/cache.h"
#include "daemon/core/puzzles/searches.h"
#include "daemon/core/puzzles/tables.h"

bool stage_open(struct stage *stage, struct core *core, const struct puzzle *sprint,
                uint32_t number)
{
    if (stage->drawn == number)
        return true;
    const struct recipe recipe = sprint_stage(sprint, number);
    const struct recipe next = sprint_stage(sprint, number + 1);
    struct puzzle puzzle;
    struct search_key key;
    if (!tables_make(core, &recipe, true, &puzzle))
        return false;
    stage_drop(stage, core);
    sprint_name_stage(&puzzle);
    stage->puzzle = puzzle;
    stage->drawn = number;
    stage->ahead = search_needed(&next, &key) ? searches_foresee(core, &key) : NULL;
    return true;
}

void stage_drop(struct stage *stage, struct core *core)
{
    tables_let_go(core, &stage->puzzle);
    if (stage->ahead != NULL)
        cache_release(stage->ahead);
    stage->ahead = NULL;
}

struct trail stage_moves(const struct stage *stage, const struct trail *trail, uint32_t count)
{
    const struct sprint_score *const score = &stage->score;
    if (score->made == 0 || stage->drawn != score->number)
        return (struct trail){ 0 };
    return (struct trail){ .steps = trail->steps + count - score->slipped - score->made,
                           .count = score->made };
}

struct position stage_position(const struct stage *stage, const struct trail *trail, uint32_t count)
{
    const struct trail moves = stage_moves(stage, trail, count);
    struct position position = stage->puzzle.start;
    uint32_t made = 0;
    while (made < moves.count && trail_follow(&stage->puzzle, &position, moves.steps[made]))
        made++;
    return position;
}

void stage_describe(const struct stage *stage, const struct trail *trail, uint32_t count,
                    struct board_view *board)
{
    const struct sprint_score *const score = &stage->score;
    const struct trail moves = stage_moves(stage, trail, count);
    board->moves = score->made;
    board->left = sprint_length(score->number) - score->made;
    board->counted = false;
    board->has_last = moves.count > 0;
    if (board->has_last)
        board->last = moves.steps[moves.count - 1].move;
    board->sprint.score = *score;
    if (score->slipped) {
        board->sprint.slip = trail->steps[count - 1];
        puzzle_next(board->puzzle, board->position, &board->sprint.better);
    }
    const uint32_t before = count - score->slipped - score->made;
    board->sprint.opened_ms = before > 0 ? trail->steps[before - 1].ms : 0;
}
