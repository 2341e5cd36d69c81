/* What a player has earned and begun. */
#ifndef RR_PROFILE_H
#define RR_PROFILE_H
#include "daemon/core/records/trail.h"
#include "protocol/engine/daily.h"

enum { OPEN_DAYS = 2 }; /* a daily takes first attempts on its day and the next */

enum { BEST_STARS = 3 };

enum attempt_state { ATTEMPT_NONE, ATTEMPT_OPEN, ATTEMPT_DONE };

/* A first attempt at one daily. Seeing the moves marks it as assisted even before it is opened. */
struct attempt {
    int32_t day;
    uint8_t kind;
    enum attempt_state state;
    bool assisted;
    bool mark_stored;       /* the store is known to have it as assisted */
    uint32_t charged_steps; /* how much of its trail the account has been charged for */
    int64_t began_ms;       /* by the wall clock */
    struct trail trail;
};

struct unfinished_level {
    enum family family;
    uint8_t level; /* 0 if there is none */
    bool hinted;
    struct trail trail;
};

/* While the player is on the server, this copy is the true one and the store follows it. */
struct profile {
    uint8_t stars[FAMILY_COUNT][FAMILY_MAX_LEVELS];
    uint32_t best_moves[FAMILY_COUNT][FAMILY_MAX_LEVELS];
    struct attempt attempts[OPEN_DAYS][DAILY_KINDS]; /* see profile_attempt() */
    struct unfinished_level unfinished;
};

/* These three accept NULL, which stands for a player who has earned nothing. */
void profile_free(struct profile *profile);
unsigned profile_stars(const struct profile *profile, enum family family);
unsigned profile_all_stars(const struct profile *profile);

/* The slot for that daily. It holds an older day's attempt, or none, unless its `day` matches. */
struct attempt *profile_attempt(struct profile *profile, int32_t day, unsigned kind);
/* A level keeps its best result. */
void profile_record(struct profile *profile, enum family family, unsigned level, unsigned stars,
                    uint64_t moves);
/* Records each level of `from` in `to`. */
void profile_absorb_stars(struct profile *to, const struct profile *from);
/* The same, and keeps whichever attempt at each daily has come further, taking its trail. */
void profile_absorb(struct profile *to, struct profile *from);
/* A copy of what the store cannot work out from runs: the attempts and the unfinished level. NULL
 * when memory runs out. */
struct profile *profile_copy_begun(const struct profile *from);
#endif
