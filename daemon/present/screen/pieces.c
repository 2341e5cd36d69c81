#include "daemon/present/screen/pieces.h"

#include "daemon/present/screen/hand.h"
#include "daemon/present/screen/looks.h"
#include "daemon/present/screen/paint.h"
#include "protocol/view/board.h"

/* Moves that come faster than this are not animated. */
enum { UNHURRIED_MS = 130 };
enum { MOTION_STEP_MS = 45 };

static const struct family_look *look_of(const struct frame *frame)
{
    return looks_of(frame->board.puzzle->shape.family);
}

int pieces_height(const struct frame *frame, int width, int room)
{
    return frame->has_board ? look_of(frame)->height(frame, width, room) : 0;
}

bool pieces_are_drawn(const struct frame *frame, int width, int room)
{
    return look_of(frame)->is_drawn(frame, width, room);
}

const char *pieces_goal(const struct frame *frame)
{
    struct buffer *const text = &frame->screen->scratch;
    const struct family_look *const look = look_of(frame);
    buffer_clear(text);
    if (look->pictures_goal != NULL && look->pictures_goal(frame))
        buffer_text(text, tr(frame->lang, "Make the board match the goal."));
    else
        board_goal_words(text, frame->lang, frame->board.puzzle);
    return buffer_string(text);
}

const char *pieces_instructions(const struct frame *frame)
{
    struct buffer *const text = &frame->screen->scratch;
    const struct family_look *const look = look_of(frame);
    const char *const footnote =
        look->footnote != NULL ? look->footnote(&frame->board.puzzle->shape) : NULL;
    pieces_goal(frame);
    if (frame_is_sprint(frame))
        buffer_printf(text, " %s", tr(frame->lang, "One wrong move loses the puzzle."));
    buffer_printf(text, " %s", tr(frame->lang, look->rule));
    if (footnote != NULL)
        buffer_printf(text, " %s", tr(frame->lang, footnote));
    return buffer_string(text);
}

/* Sets a piece in motion if it alone has changed its place since the last frame. */
static void notice_change(const struct frame *frame)
{
    struct hand *const hand = &frame->screen->hand;
    const struct shape *const shape = &frame->board.puzzle->shape;
    const struct position *const position = frame->board.position;
    if (!shape_equal(shape, &hand->shape)) {
        if (hand->shape.size > 0)
            hand_reset(hand);
        hand->shape = *shape;
        hand->position = *position;
    }
    if (position_equal(position, &hand->position))
        return;
    unsigned changes = 0;
    for (uint8_t piece = 0; piece < shape->size; piece++) {
        if (position->at[piece] == hand->position.at[piece])
            continue;
        changes++;
        hand->motion = (struct motion){ .began = frame->self.now,
                                        .piece = piece,
                                        .from = hand->position.at[piece],
                                        .to = position->at[piece],
                                        .from_hand = hand->dropped == hand->position.at[piece] };
    }
    hand->motion.active = changes == 1 && frame->self.now - hand->changed >= UNHURRIED_MS &&
                          frame->scene != SCENE_SANDBOX;
    hand->position = *position;
    hand->changed = frame->self.now;
}

void pieces_draw(const struct frame *frame, struct rect area)
{
    if (!frame->has_board)
        return;
    notice_change(frame);
    struct hand *const hand = &frame->screen->hand;
    struct motion *const motion = &hand->motion;
    hand->dropped = NOWHERE;
    if (frame_is_sprint(frame)) {
        hand->hinted = frame->board.sprint.score.slipped;
        hand->hint = frame->board.sprint.better;
    }
    const uint64_t step = (frame->self.now - motion->began) / MOTION_STEP_MS;
    if (hand->lifted != NOWHERE || step >= (uint64_t)look_of(frame)->steps(motion))
        motion->active = false;
    if (motion->active)
        paint_again(frame, PART_BOARD, motion->began + (step + 1) * MOTION_STEP_MS);
    look_of(frame)->draw(frame, area, motion->active ? (int)step : NOWHERE);
}
