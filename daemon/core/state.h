/* The core's own state, for the files of the core only. */
#ifndef RR_STATE_H
#define RR_STATE_H
#include "daemon/core/index.h"
#include "daemon/core/records.h"
#include "daemon/core/timer.h"

#include <sys/queue.h>

enum { SECOND_MS = 1000, DAY_SECONDS = 86400, OPEN_DAYS = 2 };

TAILQ_HEAD(player_list, player);
TAILQ_HEAD(room_list, room);

struct core {
    struct core_host host;
    const struct settings *settings;
    struct server_facts facts;
    uint64_t now;    /* monotonic */
    int64_t wall_ms; /* for dates only, never for a race's time */
    int32_t today;
    bool stopping;
    struct timers timers;
    struct core_counts counts;
    uint64_t last_id;
    uint64_t last_serial;

    struct player_list players; /* connected */
    struct player_list away;    /* their seats are kept; oldest first */
    struct index by_id;
    struct index by_name;
    struct index by_account;

    struct room_list rooms;
    struct room_list racing_rooms;
    struct room_list unsettled;
    const struct race_observer *race_observers;
    size_t race_observer_count;
    struct index room_by_name;
    struct index seat_by_token;
    struct race_mark *lost; /* who was racing when the server last crashed */
    size_t lost_count;

    struct puzzle dailies[OPEN_DAYS][DAILY_KINDS]; /* by day % 2 */
    const struct player *dispatching; /* inside core_command(), and so needing no wake */
    bool told_of_change;              /* that command has told others of a change in their room */
    struct buffer line;
    struct claim *claims; /* scratch for one line of moves */
    size_t claim_capacity;
    struct tables *tables;
    struct results *results;
    struct accounts *accounts;
};

void core_random(const struct core *core, void *bytes, size_t count);
/* Uniform below `bound`. */
uint64_t core_draw(const struct core *core, uint64_t bound);
void core_log(const struct core *core, enum log_level level, const char *event,
              struct fields fields);
/* Makes an index under a fresh secret. */
bool core_index_init(const struct core *core, struct index *index);

static inline int64_t core_wall_seconds(const struct core *core)
{
    return core->wall_ms / SECOND_MS;
}
#endif
