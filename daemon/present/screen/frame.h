/* The game as the player sees it at this moment: what a frame is drawn from, and a key is read by.
 */
#ifndef RR_SCREEN_FRAME_H
#define RR_SCREEN_FRAME_H
#include "daemon/present/screen/state.h"

struct frame {
    struct screen *screen;
    struct grid *grid;
    enum lang lang;
    bool ascii;
    bool whole;
    int width, height;
    enum scene scene;
    struct self_view self;
    bool has_board, has_show, has_room; /* the room is not looked at for a part */
    struct board_view board;
    struct show_view show;
    struct room_view room;
};

/* Looks at the game. What it borrows lasts until the next call into the core. */
void frame_gather(struct frame *frame, struct screen *screen, bool whole);

static inline bool frame_is_narrow(const struct frame *frame)
{
    return frame->width < 60;
}

/* Whether the board is a sprint's. */
static inline bool frame_is_sprint(const struct frame *frame)
{
    return frame->has_board && frame->board.sprint.score.number > 0;
}

static inline bool frame_is_solved(const struct frame *frame)
{
    return frame->has_board && frame->board.left == 0 && !frame_is_sprint(frame) &&
           frame->scene != SCENE_SANDBOX;
}

static inline bool frame_is_playable(const struct frame *frame)
{
    return frame->has_board && frame->board.playable && frame->board.left > 0 &&
           frame->scene != SCENE_PANE;
}
#endif
