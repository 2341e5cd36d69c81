/* One player's part in a race. It outlasts the seat, so one who leaves stays in the results. */
#ifndef RR_RACER_H
#define RR_RACER_H
#include "daemon/core/base/timer.h"
#include "daemon/core/play/play.h"
#include "daemon/core/records/board_jobs.h"

struct player;

struct racer {
    struct play play;
    struct race *race;
    struct seat *seat; /* NULL after leaving; the results still list the racer */
    struct name name;
    struct owner owner; /* as at the go; an account's has its guest's number too */
    enum lane_state state;
    unsigned place;    /* among all, and so the order in which finishes are announced */
    unsigned standing; /* among those who may take a place; 0 for one who may not */
    unsigned points;
    uint8_t bot;
    bool robot; /* who.robot as it was on leaving the seat */
    bool apart; /* finished, and is no bot, yet has a program's run */
    bool person;
    bool rated;
    bool deleted;         /* its account, since the go */
    bool off_the_sheet;   /* its player may store no more */
    struct rating rating; /* after the race; all zeros until that is stored */
    int change;
    bool attempt; /* the race is part of a first attempt at a daily */
    bool stored;  /* its finish is committed, or the wait for that is over */
    uint64_t run;
    uint64_t nearest;    /* the fewest moves that have been left */
    uint32_t nearest_ms; /* since when */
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
/* The wait for its run's commit is over. `run` is 0 if that was not saved. */
void racer_note_stored(struct racer *racer, uint64_t run);
/* A program's run is out of competition wherever a person races against it. */
bool racer_may_place(const struct racer *racer);
/* What programs are told: the standing, or else the place. */
unsigned racer_told_place(const struct racer *racer);
/* Whether it has made a move, right or wrong. */
bool racer_has_moved(const struct racer *racer);
struct lane_view racer_lane(const struct racer *racer);
#endif
