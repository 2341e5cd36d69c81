/* Stands in for the core behind view.h, so that a test can set any state and send any message. */
#ifndef RR_TESTS_SCENE_H
#define RR_TESTS_SCENE_H
#include "daemon/present/text/text.h"
#include "tests/unit/runner.h"

extern struct scene {
    struct style style;
    struct self_view self;
    struct puzzle puzzle;
    struct position position;
    struct board_view board;
    struct room_view room;
    struct show_view show;
    struct lane_view lanes[MAX_LANES];
    size_t lane_count;
    bool pasted;
    struct text_view view;
    struct buffer out;
} scene;

void scene_start(void);
void scene_stop(void);
#define SCENE_TEST(name) TEST_WITH(scene_start, scene_stop, name)

/* Puts the puzzle's start in front of the reader. */
void scene_play(const char *code, enum activity_kind activity);
/* Each returns what the reader gets, borrowed until the next. */
const char *scene_send(const struct message *message);
const char *scene_tell(enum message_id id, struct fields fields);
const char *scene_catch_up(void);
/* Nothing unless a look is due. */
const char *scene_look(void);
#endif
