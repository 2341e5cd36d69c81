#include "daemon/core/play/lane.h"

#include "daemon/core/base/views.h"

const char *lane_state_name(enum lane_state state)
{
    static const char *const names[] = {
        [LANE_WAITING] = "waiting",   [LANE_READY] = "ready",       [LANE_OUT] = "out",
        [LANE_RACING] = "racing",     [LANE_FINISHED] = "finished", [LANE_GAVE_UP] = "gaveup",
        [LANE_TIMED_OUT] = "timeout",
    };
    return names[state];
}

static bool is_ahead(const struct lane_view *a, const struct lane_view *b)
{
    const bool a_home = a->state == LANE_FINISHED;
    const bool a_raced = a->state >= LANE_RACING;
    if (a->sprint.number > 0 && b->sprint.number > 0)
        return sprint_beats(&a->sprint, &b->sprint);
    if (a_home != (b->state == LANE_FINISHED))
        return a_home;
    if (a_raced != (b->state >= LANE_RACING))
        return a_raced;
    if (a_home)
        return a->place > 0 && b->place > 0 ? a->place < b->place : a->ms < b->ms;
    if ((a->state == LANE_GAVE_UP) != (b->state == LANE_GAVE_UP))
        return b->state == LANE_GAVE_UP;
    return a->left < b->left;
}

/* Stable, so that lanes level with each other do not swap from frame to frame. */
void lane_rank(struct lane_view *lanes, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        const struct lane_view lane = lanes[i];
        size_t j = i;
        for (; j > 0 && is_ahead(&lane, &lanes[j - 1]); j--)
            lanes[j] = lanes[j - 1];
        lanes[j] = lane;
    }
}
