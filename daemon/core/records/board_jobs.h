/* What boards and lists ask of the store, by the rules of game_jobs.h. Runs come without trails. */
#ifndef RR_BOARD_JOBS_H
#define RR_BOARD_JOBS_H
#include "daemon/core/records/job.h"
#include "daemon/core/records/rating.h"
#include "daemon/core/records/run.h"

#define CAMPAIGN_BOARD "campaign" /* in place of a puzzle's code */

enum {
    PAGE_MOST = 100,
    LIST_DEPTH = 10000, /* how far the recent runs and a puzzle's best can be paged */
};

/* Whose runs are meant: an account's, or else a guest's. The other number is 0. */
struct owner {
    uint64_t account;
    uint64_t guest;
};

struct page {
    uint64_t skip;
    unsigned size; /* at most PAGE_MOST */
    bool more;     /* out */
};

struct board_row {
    struct run run; /* on the campaign's board, the one that reached the total */
    unsigned stars; /* that total */
    uint64_t rank;
};

struct top_job {
    struct job job;
    char code[PUZZLE_CODE_SIZE];
    /* Asks for the list apart, which holds the assisted runs and the robots'. */
    bool apart;
    uint64_t account; /* the asker */
    struct page page;
    struct board_row *rows; /* out */
    size_t row_count;
    uint64_t count;       /* out: the board's size */
    uint64_t count_apart; /* out: how many are listed apart */
    uint64_t rank;        /* out: the asker's, or 0 */
};

enum run_list {
    LIST_RECENT,
    LIST_OWN,    /* the owner's, unlisted ones too */
    LIST_PLAYER, /* the owner's */
    LIST_NAME,   /* those of guests who went by `key` */
    LIST_BEST,   /* on `code` */
};

struct list_runs_job {
    struct job job;
    enum run_list list;
    struct owner owner;
    char key[NAME_SIZE];
    char code[PUZZLE_CODE_SIZE];
    struct page page;
    struct run *runs; /* out */
    size_t run_count;
};

/* Days in a row with a first attempt finished. */
struct streak {
    unsigned current; /* 0 unless it reaches today or yesterday */
    unsigned mended;  /* what it would be after yesterday's daily, if that would join two; or 0 */
    unsigned best;
    unsigned dailies; /* first attempts finished in all */
};

/* For use inside FIELDS(). */
#define STREAK_FIELDS(streak) \
    NUM("streak", (streak).current), WHEN((streak).mended > 0, NUM("mend", (streak).mended))

struct stats_job {
    struct job job;
    struct owner owner;
    bool own; /* asked by the owner, who sees unlisted runs */
    int32_t today;
    int64_t now; /* seconds since 1970 */
    unsigned most_records;
    /* Out. */
    uint64_t runs, perfect, races, wins;
    unsigned stars[FAMILY_COUNT]; /* an account's only */
    struct streak streak;
    struct rating rating;
    struct run *records; /* the newest personal bests */
    size_t record_count;
    struct run sprints[FAMILY_COUNT]; /* the best fresh sprint of each family that has one */
    size_t sprint_count;
};

struct day_result {
    char code[PUZZLE_CODE_SIZE];
    int32_t day;
    uint8_t kind;
    /* Out. */
    uint64_t run; /* the first attempt, else the best later run, else 0 */
    uint64_t moves, ms;
    bool first_attempt, apart;
    uint64_t rank;  /* a first attempt's, if asked for; for a guest, the rank it would have */
    uint64_t count; /* the size of the board that it is on, or else of the main one */
};

struct days_job {
    struct job job;
    struct owner owner;
    char key[NAME_SIZE]; /* the owner's */
    int32_t today;
    bool with_ranks;
    struct day_result *days;
    size_t day_count;
    struct streak streak; /* out */
};
#endif
