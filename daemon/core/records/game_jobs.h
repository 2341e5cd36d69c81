/* What playing and racing ask of the store, as jobs. The store fills in what is marked "out".
 * Arrays come from malloc and are freed by the job's release, whatever its status. */
#ifndef RR_GAME_JOBS_H
#define RR_GAME_JOBS_H
#include "daemon/core/records/cup.h"
#include "daemon/core/records/job.h"
#include "daemon/core/records/news.h"
#include "daemon/core/records/profile.h"
#include "daemon/core/records/run.h"
#include "daemon/core/records/style.h"

enum { DIGEST_SIZE = 33 }; /* 128 bits of a secret's hash, in hex */

/* ---- Runs ---- */

/* In one transaction: the run, and all that follows from it (boards, level, attempt, streak, club,
 * and clearing the unfinished level that it finishes). */
struct save_run_job {
    struct job job;       /* JOB_NOT_FOUND if its account was deleted meanwhile */
    struct run run;       /* out: id */
    int64_t seq;          /* out: its order of arrival */
    uint64_t best_before; /* out, for a fresh sprint: its player's best tally until then */
};

enum run_choice {
    RUNS_BY_ID,  /* the run `id`, or all of the race `id` in order of place */
    RUNS_GHOSTS, /* for each of `ghosts`, its run on `code`, in that order */
    /* One of the last few dozen listed runs that have 5 to 200 moves, took under five minutes and
     * are of no open daily. The caller draws `id` at random, which picks among them. */
    RUNS_RECENT,
};

/* Which run a ghost is. With an `id`, that run. With a `key`, that name's best among its listed
 * runs, its runs in `club` and the asker's own. With neither, the best on the puzzle's board. */
struct ghost_choice {
    uint64_t id;
    char key[NAME_SIZE];
    bool own; /* the asker's best, under whatever name */
};

struct load_runs_job {
    struct job job; /* JOB_NOT_FOUND if any is missing; JOB_CONFLICT if over `most_steps` in all */
    enum run_choice choice;
    uint64_t id;
    int32_t today;
    char code[PUZZLE_CODE_SIZE];
    char club[NAME_SIZE];
    uint64_t account; /* the asker */
    uint64_t guest;
    struct ghost_choice ghosts[MAX_GHOSTS];
    size_t ghost_count;
    size_t most_steps;
    bool race_is_public; /* out, for one run by its id: some run of its race is listed */
    struct run *runs;    /* out, with their trails */
    size_t run_count;    /* out; after JOB_NOT_FOUND, the index of the ghost that is missing */
};

/* ---- Progress ---- */

/* Never reopens an attempt that is done, nor clears `assisted`. */
struct save_attempt_job {
    struct job job;
    uint64_t account;
    struct attempt attempt;
};

struct save_level_job {
    struct job job;
    uint64_t account;
    struct unfinished_level unfinished;
};

/* ---- Clubs: what a named room remembers for thirty days after its last use ---- */

enum { CLUB_DAYS = 30, CLUB_ROWS = 100, CLUB_CHAMPIONS = 50 };

struct club_score {
    struct name name;
    unsigned score;
    unsigned races;
};

/* Saving writes `unlisted` and `password`, unless it keeps them. It counts as a use, as does saving
 * a run, or a member's first attempt at a daily. */
struct club_job {
    struct job job;   /* JOB_NOT_FOUND for a club that is new or has lapsed */
    struct name name; /* loading needs only the key */
    int64_t now;      /* seconds since 1970 */
    int32_t week;     /* of the league that is loaded; 0 for this one, with all the open dailies */
    uint64_t asker;   /* an account; a change of lock is JOB_CONFLICT if another owns the club */
    uint64_t owner;   /* out */
    bool claims;      /* saving makes the asker its owner, if there is none */
    bool unlisted;
    char password[DIGEST_SIZE]; /* empty for none */
    bool keeps_listing, keeps_password;
    bool if_unlocked; /* saving is JOB_CONFLICT if the club has a password */
    /* Out, without trails: each name's first run on each puzzle since the UTC day began, by code,
     * then moves, then time. At most CLUB_ROWS, like the scores, which come highest first. */
    struct run *runs;
    size_t run_count;
    struct club_score *scores;
    size_t score_count;
    char owner_name[NAME_SIZE];
    bool is_member; /* the asker */
    struct league league;
    struct champion *champions; /* the newest CLUB_CHAMPIONS */
    size_t champion_count;
};

/* ---- Rooms across a restart ---- */

struct race_mark {
    char token[DIGEST_SIZE];
    uint64_t account;
    char room[NAME_SIZE];
};

/* Notes who is in a race, so that after a crash they can be told that it was lost. With no marks,
 * forgets the race. */
struct mark_race_job {
    struct job job;
    uint64_t race;
    struct race_mark *marks;
    size_t mark_count;
};

/* What makes a sprint alone a challenge. All zeros for any other race. */
struct duel {
    uint64_t rival;     /* an account */
    uint64_t challenge; /* the one that it answers; 0 if it sends one */
};

struct saved_seat {
    char token[DIGEST_SIZE]; /* empty for a bot, or a racer who left */
    struct name name;
    uint64_t account;
    uint64_t guest;
    struct style style;
    bool named, robot, admitted, host, ready, stays_out, first_attempt, assisted, apart, rated;
    bool invited;
    uint8_t bot; /* its level, or 0 */
    enum lane_state state;
    unsigned place, standing, points, score;
    uint64_t ms;
    uint64_t run;
    struct trail trail;
    struct profile *profile; /* out: the account's, or one rebuilt from the guest's runs; or NULL */
};

struct saved_room {
    struct name name;
    char next[PUZZLE_CODE_SIZE];   /* the next race's code, maybe without a seed */
    char racing[PUZZLE_CODE_SIZE]; /* the running race's, or empty */
    char password[DIGEST_SIZE];
    bool open, unlisted, manual, alone, unrated;
    bool scored; /* all that follows from `racing` has been handed to the store */
    bool in_cup; /* it is a round of the cup */
    struct duel duel;
    struct cup cup; /* of no rounds, if there is none */
    uint64_t owner; /* out: its club's */
    bool secret;    /* the racers have not been told the seed of `racing` */
    unsigned round;
    uint32_t time_limit;
    uint64_t race;
    uint64_t elapsed_ms;
    uint64_t remaining_ms; /* 0 for no limit */
    struct saved_seat *seats;
    size_t seat_count;
};

/* Saving replaces all saved rooms and forgets all race marks. Restoring hands over the rooms and
 * the marks that a crash left, and deletes both; reading leaves them. A room with a cup outlasts
 * both, until a struct record_job replaces it. */
struct rooms_job {
    struct job job;
    int32_t today;
    struct saved_room *rooms;
    size_t room_count;
    struct race_mark *lost; /* out */
    size_t lost_count;
};
#endif
