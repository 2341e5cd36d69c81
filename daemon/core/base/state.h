/* All that the core keeps, for the files of the core only. Each part belongs to the file or folder
 * that is named beside it. */
#ifndef RR_STATE_H
#define RR_STATE_H
#include "daemon/core/base/index.h"
#include "daemon/core/base/outside.h"
#include "daemon/core/base/timer.h"
#include "daemon/core/records/profile.h"

#include <sys/queue.h>

enum { DAY_SECONDS = 86400 };

TAILQ_HEAD(player_list, player);
TAILQ_HEAD(room_list, room);

struct core {
    /* core.c */
    struct core_host host;
    const struct settings *settings;
    struct server_facts facts;
    uint64_t now;    /* monotonic */
    int64_t wall_ms; /* for dates only, never for a race's time */
    int32_t today;
    bool stopping;
    struct puzzle dailies[OPEN_DAYS][DAILY_KINDS]; /* the open ones, by day % OPEN_DAYS */
    const struct race_observer *race_observers;
    size_t race_observer_count;

    /* Shared by all. */
    struct timers timers;
    struct core_counts counts;
    uint64_t last_serial; /* numbers broadcasts and plays */

    /* player/ and presence/ */
    uint64_t last_id;
    struct player_list players; /* connected */
    struct player_list away;    /* their seats are kept; oldest first */
    struct index by_id;
    struct index by_name;
    struct index by_account;
    struct race_mark *lost; /* who was racing when the server last crashed */
    size_t lost_count;

    /* room/ and race/ */
    struct room_list rooms;
    struct room_list racing_rooms;
    struct room_list unsettled;
    struct index room_by_name;
    struct index seat_by_token;

    /* dispatch.c */
    const struct player *dispatching; /* whose handler is running, or NULL */
    bool told_of_change;              /* it has told others of a change in their room */
    struct buffer line;

    /* commands/moves.c: scratch space for one line of moves. */
    struct claim *claims;
    size_t claim_capacity;

    struct tables *tables;     /* puzzles/tables.c */
    struct results *results;   /* play/results.c */
    struct accounts *accounts; /* account/ */
};
#endif
