#include "daemon/core/play/play.h"

#include "daemon/core/base/state.h"

void play_begin(struct play *play, struct core *core, const struct contest *contest,
                const struct puzzle *puzzle, bool counted)
{
    *play = (struct play){ .contest = contest,
                           .puzzle = puzzle,
                           .serial = ++core->last_serial,
                           .left = puzzle->minimum,
                           .began = core->now,
                           .counted = counted,
                           .position = puzzle->start };
}

bool play_retrace(struct play *play, const struct trail *trail, uint32_t count, uint64_t now,
                  uint64_t ms)
{
    bool whole = true;
    for (uint32_t i = 0; i < count && whole; i++) {
        struct position next = play->position;
        if (!trail_follow(play->puzzle, &next, trail->steps[i]))
            break;
        whole = trail_add(&play->trail, trail->steps[i]);
        if (whole)
            play->position = next;
    }
    play->moves = trail_moves(&play->trail);
    play->left = puzzle_distance(play->puzzle, &play->position);
    play->began = now - (ms > trail_ms(&play->trail) ? ms : trail_ms(&play->trail));
    return whole;
}

uint64_t play_ms(const struct play *play, uint64_t now)
{
    const uint64_t ms = play->over ? play->ms : now - play->began;
    return ms < UINT32_MAX ? ms : UINT32_MAX;
}

bool play_step(struct play *play, struct step step, uint64_t now)
{
    step.ms = (uint32_t)play_ms(play, now);
    if (!trail_add(&play->trail, step))
        return false;
    if (step.restart) {
        play->position = play->puzzle->start;
    } else {
        puzzle_apply(&play->puzzle->shape, &play->position, step.move);
        play->moves++;
    }
    play->left = puzzle_distance(play->puzzle, &play->position);
    if (play->left == 0)
        play_stop(play, now);
    return true;
}

bool play_undo_move(const struct play *play, struct move *move)
{
    uint32_t undone = 0;
    for (uint32_t i = play->trail.count; i > 0 && !play->trail.steps[i - 1].restart; i--) {
        const struct step step = play->trail.steps[i - 1];
        if (step.undo && play->counted) {
            undone++;
        } else if (undone > 0) {
            undone--;
        } else {
            *move = move_reversed(step.move);
            return true;
        }
    }
    return false;
}

void play_take_back(struct play *play)
{
    const struct step last = play->trail.steps[--play->trail.count];
    puzzle_apply(&play->puzzle->shape, &play->position, move_reversed(last.move));
    play->moves--;
    play->left = puzzle_distance(play->puzzle, &play->position);
    play->eased = true;
}

void play_stop(struct play *play, uint64_t now)
{
    play->ms = play_ms(play, now);
    play->over = true;
}

const struct sprint_score *play_score(const struct play *play)
{
    static const struct sprint_score none;
    return play->stage != NULL ? &play->stage->score : &none;
}

struct board_view play_board(const struct play *play, uint64_t now, uint64_t by_search)
{
    const struct step *const last =
        play->trail.count > 0 ? &play->trail.steps[play->trail.count - 1] : NULL;
    struct board_view board = { .puzzle = play->puzzle,
                                .position = &play->position,
                                .moves = play->moves,
                                .left = play->left,
                                .ms = play_ms(play, now),
                                .by_search = by_search,
                                .playable = !play->over,
                                .running = !play->over,
                                .counted = play->counted && !play->over,
                                .has_last = last != NULL && !last->restart,
                                .last = last != NULL ? last->move : (struct move){ 0 } };
    if (play->stage != NULL) {
        stage_describe(play->stage, &play->trail, play->trail.count, &board);
        board.sprint.length_ms = play->length_ms;
        board.sprint.locked_ms = play->locked_until > now ? play->locked_until - now : 0;
    }
    return board;
}
