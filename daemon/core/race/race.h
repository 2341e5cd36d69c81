/* A room's race, from the go to the results. countdown.c leads up to it, and racing.c has what
 * happens as racers move and finish. */
#ifndef RR_RACE_H
#define RR_RACE_H
#include "daemon/core/race/racer.h"
#include "daemon/core/room/room.h"

struct race;

/* What differs from one kind of race to another. Only the first three are required. */
struct race_kind {
    const struct contest *contest;
    /* Puts a racer's play where these steps lead, and takes them. At the go there are none. */
    void (*enter)(struct racer *racer, struct trail *steps);
    /* racer_retire() has stopped them. */
    void (*retired)(struct racer *racer);
    /* Before anybody enters. False when memory runs out; `release` is called either way. */
    bool (*prepare)(struct race *race);
    void (*release)(struct race *race);
    /* Tells a racer what the go, or the answer to `resume`, has not. */
    void (*greet)(struct racer *racer);
    /* Nobody races any more. */
    void (*decide)(struct race *race);
};

struct race {
    const struct race_kind *kind;
    struct room *room;
    uint64_t id;
    uint64_t began;
    uint64_t by_search;
    unsigned round; /* as in struct room */
    unsigned finished;
    unsigned announced; /* of those finishes */
    bool has_winner;    /* a person has finished; a bot does not count */
    unsigned people;    /* racers who are neither bots nor programs */
    bool cut_short; /* somebody was stopped before the time was up; a sprint then earns nothing */
    bool rated;
    bool in_cup;
    bool scored;            /* its places are final, and the observers have had them */
    struct timer recording; /* set while its results wait for season/record.c */
    struct duel duel;
    struct ghosts *ghosts;
    struct held_chat *held; /* what onlookers have said, for the racers to get at the end */
    struct puzzle puzzle;
    uint32_t seconds;           /* of a sprint, like the next three */
    bool secret;                /* the server drew its seed, and tells it only at the end */
    struct sprinter *sprinters; /* one for each racer */
    unsigned capacity;
    unsigned count;
    struct racer racers[];
};

enum race_moment {
    RACE_BEGAN,   /* all have entered, and nobody has been told */
    RACE_SCORED,  /* the places are final; a sprint's runs are still held */
    RACE_DECIDED, /* the results have been sent and `ev end` has not */
    RACE_ENDED,   /* the room is waiting for its next race */
    RACE_MOMENTS
};

/* Hears of each race. core.c lists them, and any function may be NULL. */
struct race_observer {
    void (*at[RACE_MOMENTS])(struct race *race);
    void (*settling)(struct room *room);
};

void race_notify(struct race *race, enum race_moment moment);

/* Sets the room racing from `began` until `deadline`, with space for so many racers, whom
 * racing_enter() adds. Takes over the puzzle's hold on its table, and drops it if memory runs out,
 * when the result is NULL. */
struct race *race_new(struct room *room, const struct race_kind *kind, struct puzzle *puzzle,
                      unsigned racers, uint64_t began, uint64_t deadline);
/* Accepts NULL. */
void race_free(struct race *race);
/* Notes in the store who is racing, so that after a crash they can be told what was lost. */
void race_mark(const struct race *race);

/* For later races, and counted from now for one that is running, unless that is a sprint. 0 is no
 * limit. */
void race_set_time_limit(struct room *room, uint32_t seconds);
/* Somebody has won: the rest get race.after_winner more, unless there is no time limit. */
void race_hurry(struct room *room);
/* Times out whoever still races; the end follows once every finish is stored. */
void race_close(struct room *room);
/* The same before their time, at a host's word. */
void race_stop(struct room *room);
/* Ends the race if nobody is left to wait for and every finish is announced. For settle.c. */
void race_check(struct room *room);

/* The room's race while it is running, else NULL. */
const struct race *race_running(const struct room *room);
/* Whether a round of the room's cup is running. */
bool race_is_round(const struct room *room);
/* The running race's code, else the next one's. Returns `out`. */
const char *race_code(const struct room *room, char out[PUZZLE_CODE_SIZE]);
/* That race's seconds if it is a sprint, else 0. */
uint32_t race_sprint_seconds(const struct room *room);
enum family race_family(const struct room *room);
/* That race's place in the daily set, from 1; 0 outside the set. */
unsigned race_round(const struct room *room);
/* Whether that race is one of a newcomer's short ones. */
bool race_is_starter(const struct room *room);
#endif
