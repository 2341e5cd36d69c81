#include "daemon/core/play/lane.h"

#include "daemon/core/base/views.h"

#include <string.h>

const char *lane_state_name(enum lane_state state)
{
    static const char *const names[] = {
        [LANE_WAITING] = "waiting",   [LANE_READY] = "ready",       [LANE_OUT] = "out",
        [LANE_RACING] = "racing",     [LANE_FINISHED] = "finished", [LANE_GAVE_UP] = "gaveup",
        [LANE_TIMED_OUT] = "timeout",
    };
    return names[state];
}

typedef bool lane_order(const struct lane_view *a, const struct lane_view *b);

/* Stable, so that lanes level with each other do not swap from frame to frame. Every viewer of a
 * full room sorts it for each frame, so only pointers are moved until the order is known. */
static void sort(struct lane_view *lanes, size_t count, lane_order *is_before)
{
    const struct lane_view *order[MAX_LANES];
    struct lane_view sorted[MAX_LANES];
    for (size_t i = 0; i < count; i++) {
        size_t at = 0;
        for (size_t end = i; at < end;) {
            const size_t middle = (at + end) / 2;
            if (is_before(&lanes[i], order[middle]))
                end = middle;
            else
                at = middle + 1;
        }
        memmove(&order[at + 1], &order[at], (i - at) * sizeof(const struct lane_view *));
        order[at] = &lanes[i];
    }
    for (size_t i = 0; i < count; i++)
        sorted[i] = *order[i];
    memcpy(lanes, sorted, count * sizeof *lanes);
}

static bool is_ahead(const struct lane_view *a, const struct lane_view *b)
{
    const bool a_home = a->state == LANE_FINISHED;
    const bool a_raced = a->state >= LANE_RACING;
    if (a_raced != (b->state >= LANE_RACING))
        return a_raced;
    if (a->unplaced != b->unplaced)
        return b->unplaced;
    if (a->sprint.number > 0 && b->sprint.number > 0)
        return sprint_beats(&a->sprint, &b->sprint);
    if (a_home != (b->state == LANE_FINISHED))
        return a_home;
    if (a_home)
        return a->place > 0 && b->place > 0 ? a->place < b->place : a->ms < b->ms;
    if ((a->state == LANE_GAVE_UP) != (b->state == LANE_GAVE_UP))
        return b->state == LANE_GAVE_UP;
    return a->left < b->left;
}

void lane_rank(struct lane_view *lanes, size_t count)
{
    sort(lanes, count, is_ahead);
}

static unsigned need_of(const struct lane_view *lane)
{
    if (lane->bot || lane->ghost)
        return 0;
    if (lane->state == LANE_RACING)
        return lane->idle ? 6 : lane->stuck ? 5 : 3;
    return lane->state == LANE_FINISHED ? 1 : lane->state == LANE_GAVE_UP ? 4 : 2;
}

static bool needs_more(const struct lane_view *a, const struct lane_view *b)
{
    if (need_of(a) != need_of(b))
        return need_of(a) > need_of(b);
    return a->stuck && a->still_ms > b->still_ms;
}

void lane_rank_by_need(struct lane_view *lanes, size_t count)
{
    sort(lanes, count, needs_more);
}

static bool is_higher_in_cup(const struct lane_view *a, const struct lane_view *b)
{
    return a->rank != 0 && (b->rank == 0 || a->rank < b->rank);
}

void lane_rank_in_cup(struct lane_view *lanes, size_t count)
{
    sort(lanes, count, is_higher_in_cup);
}
