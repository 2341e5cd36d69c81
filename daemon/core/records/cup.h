/* A cup, as far as it has got: what a restart must bring back. */
#ifndef RR_CUP_STATE_H
#define RR_CUP_STATE_H
#include "daemon/core/records/board_jobs.h"

enum { USUAL_CUP_ROUNDS = 6, MOST_CUP_ROUNDS = 12, MOST_ENTRANTS = 1024 };

/* Somebody who has made a move in it. */
struct entrant {
    struct owner owner; /* as in struct racer */
    struct name name;
    uint8_t points[MOST_CUP_ROUNDS];
    uint64_t tallies;
    /* These follow from the above. */
    unsigned total, dropped, rank;
};

struct cup {
    int64_t starts;  /* seconds since 1970 */
    uint64_t caller; /* a player_identity() */
    enum family family;
    unsigned rounds, played;
    unsigned thin;   /* rounds in a row with fewer than two starters */
    bool holds_room; /* it is on, or soon will be, so no other race starts there */
    bool paused;
    bool ending; /* with the round that is running */
    struct entrant *entrants;
    size_t entrant_count;
    /* These are not stored. */
    uint64_t due; /* when the next round goes, by the core's clock; NEVER while one runs */
    bool over;
};

/* For use inside FIELDS(). `round` is the running one, or the next. */
#define CUP_ROUND(cup) ((cup)->played + !(cup)->over)
#define CUP_SECONDS(cup, now) ((cup)->due > (now) ? ((cup)->due - (now) + 999) / 1000 : 0)
#define CUP_FIELDS(cup, now)                                    \
    NUM("rounds", (cup)->rounds), NUM("round", CUP_ROUND(cup)), \
        STR("family", family_name((cup)->family)),              \
        WHEN((cup)->due != NEVER, NUM("in", CUP_SECONDS(cup, now)))
#endif
