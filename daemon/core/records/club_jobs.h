/* What clubs, ratings and challenges ask of the store, by the rules of game_jobs.h. Times are
 * seconds since 1970. */
#ifndef RR_CLUB_JOBS_H
#define RR_CLUB_JOBS_H
#include "daemon/core/records/game_jobs.h"

/* ---- Members and news ---- */

enum {
    MOST_CLUBS = 20,   /* that an account is shown and keeps alive: the latest that it raced in */
    CLUBS_IN_NEWS = 5, /* of those */
    MAX_IGNORED = 32,
};

struct club_summary {
    struct name name;
    unsigned members; /* accounts */
    bool owned;
    unsigned offers; /* a set of open dailies; only for the first CLUBS_IN_NEWS */
};

/* How far an account's news has been told. */
struct seen {
    int64_t run; /* a `seq` */
    uint64_t champion;
};

/* LOAD_NEWS fills it in. SEE_NEWS stores `seen`. */
struct news_job {
    struct job job;
    uint64_t account;
    char key[NAME_SIZE]; /* the account's */
    int64_t now;
    bool again; /* with what has been told before */
    /* Out. */
    struct seen seen;
    struct news news;
    struct club_summary clubs[MOST_CLUBS];
    size_t club_count;
    uint64_t ignored[MAX_IGNORED];
};

/* LEAVE_CLUB takes the account out of the club, and its ownership too; JOB_NOT_FOUND if it has
 * neither. */
struct leave_job {
    struct job job;
    char key[NAME_SIZE];
    uint64_t account;
    int32_t today;
};

struct ignore_job {
    struct job job;
    uint64_t account, other;
    bool ignores;
};

/* ---- Ratings ---- */

enum { RATING_HISTORY = 30, VERSUS_DEPTH = 1000 };

struct rating_row {
    struct name name;
    uint64_t account;
    uint64_t rank;
    struct rating rating;
};

struct top_rating_job {
    struct job job;
    char club[NAME_SIZE]; /* a key; empty for the server's list */
    uint64_t account;     /* the asker */
    int64_t now;
    struct page page;
    /* Out. */
    struct rating_row *rows;
    size_t row_count;
    uint64_t count;
    bool everybody; /* also those who have met too few */
    struct rating own;
    uint64_t rank; /* the asker's, or 0 */
};

struct rating_step {
    int64_t at;
    unsigned rating; /* after that race */
    int change;
};

struct rating_job {
    struct job job;
    uint64_t account;
    int64_t now;
    /* Out. */
    struct rating rating;
    struct rating_step steps[RATING_HISTORY]; /* the newest first */
    size_t step_count;
};

enum meeting { MET_IN_RACE, MET_AT_DAILY, MET_BY_CHALLENGE, MEETING_COUNT };

struct head_to_head {
    unsigned won, lost, drawn;
};

/* Looks at the asker's newest VERSUS_DEPTH of each. */
struct versus_job {
    struct job job;
    uint64_t account, rival;
    int64_t now;
    /* Out. */
    struct head_to_head records[MEETING_COUNT];
    struct rating own, rivals;
};

/* ---- Challenges ---- */

enum { CHALLENGE_DAYS = 7, MOST_CHALLENGES = 20 /* that wait, from one account */ };

struct waiting_challenge {
    struct name name; /* the other's */
    bool sent;        /* by the asker */
    uint64_t tally;
    int64_t made;
};

enum challenge_bar { CHALLENGE_ALLOWED, CHALLENGE_IGNORED, CHALLENGE_WAITS, CHALLENGE_TOO_MANY };

/* FIND_CHALLENGE looks for one that waits for `account`, from `rival` or for 0 from anybody. If
 * there is none, it says whether one may be sent to `rival`. It only reads, but goes by the write
 * queue to see TAKE_CHALLENGE, which uses up the challenge `id`. LIST_CHALLENGES gives all that
 * wait for the account or from it. */
struct challenge_job {
    struct job job;
    uint64_t account, rival;
    int64_t now;
    /* Out. */
    uint64_t id;
    uint64_t run; /* the sender's */
    enum challenge_bar bar;
    struct waiting_challenge *waiting;
    size_t waiting_count;
};

/* ---- What is kept of a race ---- */

enum { SHEET_ROWS = 4000 /* a club's newest; whole races go beyond that */ };

/* One person at one race of a club, from its go. */
struct sheet_row {
    uint64_t race;
    uint64_t number; /* out: of the race, in its club */
    int64_t began;
    char code[PUZZLE_CODE_SIZE];
    uint64_t minimum; /* 0 for a sprint, whose `moves` is the tally */
    struct name name;
    struct owner owner;
    enum lane_state state;
    bool stopped, apart, struck;
    unsigned place;
    uint64_t moves, left, ms;
};

/* The rows come by race, oldest first, and then by place. */
struct sheet_job {
    struct job job;
    char key[NAME_SIZE];
    int64_t now;
    uint64_t back;          /* only that race, where 1 is the newest; 0 for all */
    struct sheet_row *rows; /* out */
    size_t row_count;
    bool more; /* out: there is an older race */
};

enum { PODIUM = 10 }; /* so that a title can pass down */

/* A challenge's sprint, whose run is the job's only one. */
struct challenge_record {
    struct duel duel;
    bool rival_is_here; /* and will be told, so it need not be news */
    /* Out. */
    bool done;                /* it was sent, or it was answered and both runs stand */
    struct news_item outcome; /* for whoever answered */
    char name[NAME_SIZE];     /* theirs, or the sender's */
};

/* All that follows from a race's go or its end, or a change to a cup, in one commit. Any part may
 * be empty. */
struct record_job {
    struct job job;
    struct name room;
    uint64_t race;
    int64_t now;
    struct save_run_job **runs; /* each gets a status of its own */
    size_t run_count;
    struct sheet_row *rows; /* in place of that race's rows that are still racing */
    size_t row_count;
    struct rated *rated; /* the store fills in the ratings; account 0 if it is gone */
    size_t rated_count;
    struct challenge_record challenge;
    bool of_cup; /* replaces the room as a crash would find it, by `checkpoint` or by nothing */
    struct saved_room *checkpoint;
    struct cup podium; /* of a cup that has ended */
};
#endif
