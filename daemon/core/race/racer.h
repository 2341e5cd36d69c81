/* One player's part in a race. It outlasts the seat, so one who leaves stays in the results. */
#ifndef RR_RACER_H
#define RR_RACER_H
#include "daemon/core/base/timer.h"
#include "daemon/core/play/play.h"

struct player;

struct racer {
    struct play play;
    struct race *race;
    struct seat *seat; /* NULL after leaving; the results still list the racer */
    struct name name;
    enum lane_state state;
    unsigned place;
    unsigned points;
    uint8_t bot;
    bool robot;   /* who.robot as it was on leaving the seat */
    bool attempt; /* the race is part of a first attempt at a daily */
    bool stored;  /* its finish is committed, or the wait for that is over */
    uint64_t run;
    uint64_t head_start; /* how long that attempt had been open at the go */
    struct timer pace;   /* a bot's next move */
};

/* NULL unless the player may move in a race right now. */
struct racer *racer_of(const struct player *player);
/* True from the countdown until the player's own race is over. */
bool racer_is_entered(const struct player *player);
/* Stops one who is still racing; `state` is LANE_GAVE_UP or LANE_TIMED_OUT. Tells nobody. */
void racer_retire(struct racer *racer, enum lane_state state);
/* Retires one who cannot go on, and tells the room. */
void racer_give_up(struct racer *racer);
/* After the go or a return, for one who is still racing. */
void racer_greet(struct racer *racer);
struct lane_view racer_lane(const struct racer *racer);
#endif
