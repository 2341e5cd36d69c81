#include "daemon/core/player/activity.h"

#include "daemon/core/player/request.h"

/* Moves `activity` down to the first one that has the operation, or to NULL. */
#define SKIP_TO(activity, operation)                                  \
    while ((activity) != NULL && (activity)->type->operation == NULL) \
    (activity) = (activity)->beneath

void activity_begin(struct player *player, struct activity *activity,
                    const struct activity_type *type)
{
    *activity = (struct activity){ .type = type, .beneath = player->activity };
    player->activity = activity;
}

void activity_end(struct player *player)
{
    struct activity *const beneath = player->activity->beneath;
    player->activity->type->stop(player->activity, player);
    player->activity = beneath;
}

void activity_end_all(struct player *player)
{
    while (player->activity != NULL)
        activity_end(player);
}

void *activity_find(const struct player *player, const struct activity_type *type)
{
    struct activity *activity = player->activity;
    while (activity != NULL && activity->type != type)
        activity = activity->beneath;
    return activity;
}

struct play *activity_play(const struct player *player)
{
    struct activity *activity = player->activity;
    SKIP_TO(activity, play);
    return activity != NULL ? activity->type->play(activity) : NULL;
}

bool activity_board(const struct activity *activity, struct board_view *board)
{
    SKIP_TO(activity, board);
    if (activity != NULL)
        *board = activity->type->board(activity);
    return activity != NULL;
}

size_t activity_lanes(const struct activity *activity, struct lane_view lanes[MAX_LANES])
{
    SKIP_TO(activity, lanes);
    return activity != NULL ? activity->type->lanes(activity, lanes) : 0;
}

bool activity_line(struct request *request)
{
    const struct activity *activity = request->player->activity;
    SKIP_TO(activity, line);
    return activity != NULL && activity->type->line(request);
}

bool activity_next(struct request *request)
{
    const struct activity *activity = request->player->activity;
    SKIP_TO(activity, next);
    if (activity != NULL)
        activity->type->next(request);
    return activity != NULL;
}

void activity_moved(struct player *player)
{
    const struct activity *activity = player->activity;
    SKIP_TO(activity, moved);
    if (activity != NULL)
        activity->type->moved(player);
}
