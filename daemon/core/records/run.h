/* A run: one player's go at one puzzle, as it is stored. */
#ifndef RR_RUN_H
#define RR_RUN_H
#include "daemon/core/records/trail.h"
#include "protocol/input/unicode.h"

/* Runs and races are numbered at random, so that nobody can guess one. */
#define FIRST_RUN_ID UINT64_C(100000000000)
#define FIRST_RACE_ID UINT64_C(900000000000)
#define END_OF_IDS UINT64_C(1000000000000)

enum { MAX_GHOSTS = 8 }; /* runs that are raced at once */

/* How far a racer has come. Saved rooms store these numbers, so add only at the end. */
enum lane_state {
    LANE_WAITING,
    LANE_READY,
    LANE_OUT, /* sitting this race out */
    LANE_RACING,
    LANE_FINISHED,
    LANE_GAVE_UP,
    LANE_TIMED_OUT,
};

struct run {
    uint64_t id;      /* from FIRST_RUN_ID, below FIRST_RACE_ID; drawn by the store */
    uint64_t account; /* 0 for a guest */
    uint64_t guest;   /* a guest's random id, by which an account adopts its runs */
    struct name name;
    char code[PUZZLE_CODE_SIZE];
    char start[POSITION_TEXT_SIZE];
    enum family family;
    uint8_t level; /* 0 unless it counts for the campaign */
    uint8_t stars;
    uint64_t minimum;
    uint64_t moves;   /* of a sprint, those that scored: its tally, which is its `minimum` too */
    uint64_t ms;      /* of a sprint, the time of its last clear */
    uint32_t seconds; /* how long a sprint could last; 0 for any other run */
    bool fresh;       /* a sprint whose puzzles nobody knew, so it may be a personal best */
    int64_t finished; /* seconds since 1970 */
    uint64_t race;    /* 0 when alone */
    unsigned place;
    unsigned racers;
    char club[NAME_SIZE]; /* the key of the named room it was raced in, or empty */
    unsigned points;      /* added to its name's score in that club */
    bool daily;           /* played under a daily's code, whose board takes only first attempts */
    bool first_attempt;   /* at the open daily that `code` names, of that `day` and `kind` */
    int32_t day;
    uint8_t kind; /* which of that day's dailies */
    bool assisted;
    bool robot;    /* declared, or faster than people type */
    bool practice; /* on no board, in no list, and no record */
    bool unlisted; /* from an unlisted or locked room: in no list but its player's own */
    struct trail trail;
};

/* For use inside FIELDS(). */
#define RUN_TALLY_FIELD(run) WHEN((run)->seconds > 0, NUM("tally", (run)->moves))
#define RUN_MARK_FIELDS(run) \
    RUN_TALLY_FIELD(run), FLAG("assisted", (run)->assisted), FLAG("bot", (run)->robot)

/* Frees an array of runs with their trails. */
void run_free_all(struct run *runs, size_t count);
/* Whether it is a run of the puzzle with that code, however the code is spelt. */
bool run_is_of(const struct run *run, const char *code);
#endif
