#include "daemon/present/screen/hand.h"

#include "daemon/present/screen/looks.h"
#include "daemon/present/screen/rect.h"

#include <string.h>

void hand_reset(struct hand *hand)
{
    *hand = (struct hand){ .lifted = NOWHERE, .dropped = NOWHERE, .cursor = NOWHERE };
}

static int place_count(const struct shape *shape)
{
    return shape->family == FAMILY_RINGS ? shape->size : shape->pegs;
}

/* In the sandbox a piece goes wherever it is put. */
static void add_placing(const struct frame *frame, int from, int to, struct buffer *command)
{
    const struct shape *const shape = &frame->board.puzzle->shape;
    const uint8_t *const at = frame->board.position->at;
    const uint8_t *const top = memchr(at, from, shape->size);
    const char *const verb = frame->screen->designing_goal ? "goal" : "place";
    if (shape->family == FAMILY_RINGS)
        buffer_printf(command, "%s %d %s", verb, from + 1, at[from] ? "off" : "on");
    else if (top != NULL)
        buffer_printf(command, "%s %d %c", verb, (int)(top - at) + 1, 'A' + to);
}

static void add_move(const struct frame *frame, int from, int to, struct buffer *command)
{
    const struct shape *const shape = &frame->board.puzzle->shape;
    if (frame->scene == SCENE_SANDBOX) {
        add_placing(frame, from, to, command);
        return;
    }
    char text[MOVE_TEXT_SIZE];
    buffer_text(command, "move ");
    buffer_text(command, move_text(shape, (struct move){ (uint8_t)from, (uint8_t)to }, text));
}

void hand_pick(const struct frame *frame, int place, struct buffer *command)
{
    struct hand *const hand = &frame->screen->hand;
    const struct shape *const shape = &frame->board.puzzle->shape;
    if (place >= place_count(shape))
        return;
    if (hand->cursor != NOWHERE)
        hand->cursor = place;
    if (shape->family == FAMILY_RINGS) {
        add_move(frame, place, place, command);
    } else if (hand->lifted == NOWHERE) {
        if (memchr(frame->board.position->at, place, shape->size) != NULL)
            hand->lifted = place;
    } else {
        if (place != hand->lifted)
            add_move(frame, hand->lifted, place, command);
        hand->dropped = hand->lifted;
        hand->lifted = NOWHERE;
    }
}

bool hand_stroke(const struct frame *frame, uint32_t stroke, struct buffer *command)
{
    struct hand *const hand = &frame->screen->hand;
    const int places = place_count(&frame->board.puzzle->shape);
    const int place = looks_of(frame->board.puzzle->shape.family)->place(frame, stroke);
    const bool picks = stroke == STROKE(KEY_ENTER) || stroke == ' ';
    const bool sideways = stroke == STROKE(KEY_LEFT) || stroke == STROKE(KEY_RIGHT);
    /* A lesson's words scroll with these. */
    const bool upright =
        (stroke == STROKE(KEY_UP) || stroke == STROKE(KEY_DOWN)) && frame->scene != SCENE_LESSON;
    if (place != NOWHERE) {
        hand_pick(frame, place, command);
    } else if (hand->lifted != NOWHERE &&
               (stroke == STROKE(KEY_ESCAPE) || stroke == STROKE(KEY_BACKSPACE))) {
        hand->lifted = NOWHERE;
    } else if (!picks && !sideways && !upright) {
        return false;
    } else if (hand->cursor == NOWHERE) {
        hand->cursor = most(hand->lifted, 0);
    } else if (sideways) {
        hand->cursor = (hand->cursor + (stroke == STROKE(KEY_LEFT) ? places - 1 : 1)) % places;
    } else {
        hand_pick(frame, hand->cursor, command);
    }
    return true;
}
