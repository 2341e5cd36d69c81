/* The values that view/view.h hands to a presentation. They are declared on this floor because the
 * activities, which lie below view/, fill them in. */
#ifndef RR_VIEWS_H
#define RR_VIEWS_H
#include "daemon/core/records/run.h"
#include "protocol/engine/sprint.h"

/* A host who sits out has a seat beyond these. */
enum { ROOM_SEATS = 32, SPRINT_SEATS = 256, MOST_SEATS = SPRINT_SEATS + 1 };
enum { MAX_LANES = MOST_SEATS + MAX_GHOSTS };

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

/* Times are on the sprint's own clock. */
struct sprint_view {
    struct sprint_score score; /* its `number` is 0 outside a sprint */
    struct step slip;          /* these two, while the score says `slipped` */
    struct move better;
    uint64_t opened_ms; /* when this puzzle opened */
    uint64_t length_ms;
    uint64_t locked_ms; /* how long until the next one does; 0 in a replay */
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
    bool drill; /* a sprint's puzzle tried again */
    bool has_last;
    struct move last;
    struct sprint_view sprint;
};

/* A seat, a ghost, or a racer in a replay. */
struct lane_view {
    const char *name;
    enum lane_state state;
    bool you, host, bot, ghost, away, followed;
    bool ready;        /* for the next race; `state` may still be the last one's */
    bool apart;        /* it finished, by a run that is listed apart as a program's */
    bool unplaced;     /* and so, in a race with people, takes no place */
    bool stopped;      /* by the host, before its time was up */
    bool idle;         /* it races, and has made no move */
    bool stuck;        /* it has moved, but has long come no nearer the goal */
    unsigned place;    /* once finished; never for a ghost */
    unsigned rank;     /* in the room's cup, or 0 */
    uint32_t still_ms; /* while it races: how long it has come no nearer */
    uint64_t moves;
    uint64_t left;
    uint64_t minimum;
    uint64_t ms;
    struct sprint_score sprint; /* as above; then `moves`, `left` and `minimum` are 0 */
    uint64_t run_ms;            /* a ghost's whole time, even while it is on its way */
    uint64_t run;
    unsigned points; /* from the last race */
    unsigned score;
    bool rated, unsure; /* that race has changed its rating; which is still in doubt */
    unsigned rating;
    int change;
    /* Both are set only where the player may see this lane's moves. */
    const struct puzzle *puzzle;
    const struct position *position;
};
enum room_state { ROOM_WAITING, ROOM_COUNTDOWN, ROOM_RACING };
#endif
