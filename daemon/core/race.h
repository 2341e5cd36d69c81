/* A room's races, from the ready marks to the results. */
#ifndef RR_RACE_H
#define RR_RACE_H
#include "daemon/core/base/timer.h"
#include "daemon/core/play/play.h"

struct player;
struct room;
struct seat;

struct racer {
    struct play play;
    struct race *race;
    struct seat *seat; /* NULL after leaving; the results still list the racer */
    struct name name;
    enum lane_state state;
    unsigned place;
    unsigned points;
    uint8_t bot;
    bool robot;   /* a bot, or a declared program, as of leaving the seat */
    bool attempt; /* at stake is a first attempt at the daily */
    bool stored;  /* its finish is committed, or the wait for that is over */
    uint64_t run;
    uint64_t head_start; /* how long that attempt had been open at the go */
    struct timer pace;   /* a bot's next move */
};

struct race {
    struct room *room;
    uint64_t id;
    uint64_t began;
    uint64_t by_search;
    unsigned round;
    unsigned finished;
    unsigned announced;
    bool has_winner; /* a person, not a bot */
    struct ghosts *ghosts;
    struct held_chat *held;
    struct puzzle puzzle;
    unsigned count;
    struct racer racers[];
};

/* Hears of each race's end. core.c lists them, and either function may be NULL. */
struct race_observer {
    /* The results have been sent and `ev end` has not, so it may add events of its own. */
    void (*decided)(struct race *race);
    /* The room is waiting for its next race. */
    void (*ended)(struct race *race);
};

/* For a room between races: starts, keeps or calls off the wait and the countdown. */
void race_consider(struct room *room);
/* Tells the others. Does nothing in mid-race, unless only bots are left in it, which ends it. */
void race_set_ready(struct player *player, bool ready);
/* Notes in the store who is racing, so that a crash can be owned up to. */
void race_mark(const struct race *race);
/* For the races to come, and from now for one that is running. 0 is no limit. */
void race_set_time_limit(struct room *room, uint32_t seconds);
/* Ends the race if nobody is left in it. */
void race_check(struct room *room);
/* Times out whoever still races; the end follows once every finish is stored. */
void race_close(struct room *room);
/* Accepts NULL. */
void race_free(struct race *race);

/* Takes over the puzzle's hold, and makes the room race from `began` until `deadline`. Racers
 * follow through race_enter(). NULL, with the puzzle released, when memory runs out. */
struct race *race_new(struct room *room, struct puzzle *puzzle, unsigned racers, uint64_t began,
                      uint64_t deadline);
struct racer *race_enter(struct race *race, struct seat *seat, const struct name *name);

/* `state` is LANE_GAVE_UP or LANE_TIMED_OUT. Tells nobody. */
void race_retire(struct racer *racer, enum lane_state state);

/* Decides whether somebody who is not racing sees the moves; true if that cost their attempt. */
bool race_admit_onlooker(const struct race *race, struct player *player);
void race_send_standings(const struct race *race, struct player *player);
/* Whose board the player follows; NULL if they may see none. */
const struct racer *race_followed(const struct player *player);
struct lane_view race_lane(const struct racer *racer);
/* The lanes of the room that the player is in. */
size_t room_lanes(const struct player *player, struct lane_view lanes[MAX_LANES]);

/* Lets a bot's racer begin to play. */
void bot_start(struct racer *racer);
/* NULL when memory runs out. */
struct seat *bot_seat(struct room *room, uint8_t level, const struct name *name);

/* Hands the racers what watchers said while they raced. */
void chat_release(struct race *race);
void chat_free(struct race *race);
#endif
