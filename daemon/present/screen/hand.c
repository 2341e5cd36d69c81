#include "daemon/present/screen/hand.h"

#include "daemon/present/screen/dialog.h"
#include "daemon/present/screen/looks.h"
#include "daemon/present/screen/paint.h"
#include "daemon/present/screen/sprint.h"

#include <string.h>

void hand_reset(struct hand *hand)
{
    *hand = (struct hand){ .lifted = NOWHERE, .dropped = NOWHERE, .cursor = NOWHERE };
}

static void add_move(const struct frame *frame, int from, int to, struct buffer *command)
{
    const struct shape *const shape = &frame->board.puzzle->shape;
    const struct move move = { (uint8_t)from, (uint8_t)to };
    /* In the sandbox a piece goes wherever it is put. */
    if (frame->scene == SCENE_SANDBOX) {
        const char *const verb = frame->screen->designing_goal ? "goal" : "place";
        looks_of(shape->family)->add_placing(frame, verb, move, command);
        return;
    }
    char text[MOVE_TEXT_SIZE];
    buffer_text(command, "move ");
    buffer_text(command, move_text(shape, move, text));
}

/* Unsaid, the next key would lift a piece where the player means to put one down. */
static void say_empty(const struct frame *frame, int peg)
{
    const char letter[] = { (char)('A' + peg), '\0' };
    dialog_notice(frame->screen, PEN_ORANGE,
                  paint_phrase(frame, N_("Peg {peg} is empty."), FIELDS(STR("peg", letter))));
}

void hand_pick(const struct frame *frame, int place, struct buffer *command)
{
    struct hand *const hand = &frame->screen->hand;
    const struct shape *const shape = &frame->board.puzzle->shape;
    const struct family_look *const look = looks_of(shape->family);
    if (place >= look->places(shape) || sprint_screen_drops_pick(frame))
        return;
    if (hand->cursor != NOWHERE)
        hand->cursor = place;
    if (!look->lifts) {
        add_move(frame, place, place, command);
    } else if (hand->lifted == NOWHERE) {
        if (memchr(frame->board.position->at, place, shape->size) != NULL)
            hand->lifted = place;
        else if (frame->board.counted || frame_is_sprint(frame))
            say_empty(frame, place);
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
    const struct shape *const shape = &frame->board.puzzle->shape;
    const int places = looks_of(shape->family)->places(shape);
    const int place = looks_of(shape->family)->place(frame, stroke);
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
