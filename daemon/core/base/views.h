/* The values that view/view.h hands to a presentation. They are declared on this floor because the
 * activities, which lie below view/, fill them in. */
#ifndef RR_VIEWS_H
#define RR_VIEWS_H
#include "daemon/core/records/run.h"

enum { ROOM_SEATS = 32, MAX_LANES = ROOM_SEATS + MAX_GHOSTS };

/* What has the player's attention. A show, a lesson or solo play can go on inside a room. */
enum activity_kind {
    ACTIVITY_DOOR, /* not yet admitted to a private server */
    ACTIVITY_HOME,
    ACTIVITY_SOLO, /* a solved board stays until something else begins */
    ACTIVITY_SANDBOX,
    ACTIVITY_LESSON,
    ACTIVITY_SHOW,
    ACTIVITY_ROOM, /* seated or watching, between races; the lanes hold the last results */
    ACTIVITY_COUNTDOWN,
    ACTIVITY_RACING,
    ACTIVITY_WATCHING, /* a race runs without the player: watching, sitting out or finished */
};

/* The board in front of the player: their own, a followed racer's, a show's or the sandbox's. */
struct board_view {
    const struct puzzle *puzzle;
    const struct position *position;
    const char *name; /* whose; NULL for the player's own */
    uint64_t moves;
    uint64_t left;
    uint64_t ms;
    uint64_t by_search; /* the minimum, where it was searched for; else 0 */
    bool playable;
    bool running; /* `ms` is still counting */
    bool counted; /* as in struct play: undo and restart leave the count and the clock */
    bool ranked;
    bool has_last;
    struct move last;
};

/* A seat, a ghost, or a racer in a replay. */
struct lane_view {
    const char *name;
    enum lane_state state;
    bool you, host, bot, ghost, away, followed;
    bool ready;     /* for the next race; `state` may still be the last one's */
    unsigned place; /* once finished; never for a ghost */
    uint64_t moves;
    uint64_t left;
    uint64_t minimum;
    uint64_t ms;
    uint64_t run_ms; /* a ghost's whole time, even while it is on its way */
    uint64_t run;
    unsigned points; /* from the last race */
    unsigned score;
    /* Both are set only where the player may see this lane's moves. */
    const struct puzzle *puzzle;
    const struct position *position;
};
enum room_state { ROOM_WAITING, ROOM_COUNTDOWN, ROOM_RACING };
#endif
