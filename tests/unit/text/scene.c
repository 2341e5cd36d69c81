#include "tests/unit/text/scene.h"

#include "protocol/engine/search.h"

struct scene scene;
static struct search_table *table;

void scene_start(void)
{
    scene = (struct scene){ .self = { .name = "ann", .activity = ACTIVITY_HOME, .now = 100000 } };
}

void scene_stop(void)
{
    text_close(&scene.view);
    buffer_free(&scene.out);
    search_free(table);
    table = NULL;
}

void scene_play(const char *code, enum activity_kind activity)
{
    struct recipe recipe;
    ck_assert(code_parse(code, 0, &recipe, NULL));
    struct search_key key;
    search_free(table);
    table = search_needed(&recipe, &key) ? search_build(&key) : NULL;
    ck_assert(puzzle_make(&recipe, table, &scene.puzzle, NULL));
    scene.position = scene.puzzle.start;
    scene.self.activity = activity;
    scene.board = (struct board_view){ .puzzle = &scene.puzzle,
                                       .position = &scene.position,
                                       .left = scene.puzzle.minimum,
                                       .playable = true,
                                       .counted = activity == ACTIVITY_RACING };
}

const char *scene_send(const struct message *message)
{
    buffer_clear(&scene.out);
    text_message(&scene.view, NULL, message, scene.pasted, &scene.out);
    return buffer_string(&scene.out);
}

const char *scene_tell(enum message_id id, struct fields fields)
{
    return scene_send(&(const struct message){ .id = id, .fields = fields });
}

const char *scene_catch_up(void)
{
    buffer_clear(&scene.out);
    text_catch_up(&scene.view, NULL, &scene.out);
    return buffer_string(&scene.out);
}

const char *scene_look(void)
{
    buffer_clear(&scene.out);
    if (text_look_due(&scene.view, scene.self.now) <= scene.self.now)
        text_look(&scene.view, NULL, &scene.out);
    return buffer_string(&scene.out);
}

const struct style *view_style(const struct player *player)
{
    (void)player;
    return &scene.style;
}

struct self_view view_self(const struct player *player)
{
    (void)player;
    return scene.self;
}

bool view_board(const struct player *player, struct board_view *board)
{
    (void)player;
    *board = scene.board;
    return board->puzzle != NULL;
}

bool view_room(const struct player *player, struct room_view *room)
{
    (void)player;
    *room = scene.room;
    return room->name != NULL;
}

bool view_show(const struct player *player, struct show_view *show)
{
    (void)player;
    *show = scene.show;
    return scene.self.activity == ACTIVITY_SHOW;
}

size_t view_lanes(const struct player *player, struct lane_view lanes[MAX_LANES])
{
    (void)player;
    for (size_t i = 0; i < scene.lane_count; i++)
        lanes[i] = scene.lanes[i];
    return scene.lane_count;
}
