/* What players may add to the database: so much a day from an address, and by an account, and
 * nothing once it has reached the operator's cap. */
#ifndef RR_STORAGE_H
#define RR_STORAGE_H
#include "protocol/base/base.h"

struct core;
struct player;
struct trail;

/* Estimates, on the high side, of what a row takes with its indexes. */
enum {
    STORED_RUN_BYTES = 640,
    STORED_CLUB_BYTES = 320,
    STORED_SHEET_BYTES = 256,
    STORED_RATING_BYTES = 128,
    STORED_ADOPTION_BYTES = 96,
    STORED_STEP_BYTES = 3,
};
/* An account's few unfinished games and first attempts always fit, up to this length. */
enum { USUAL_STEPS = 2000 };

/* The setting that forbids something, and its value. All zeros if none does. */
struct ceiling {
    const char *setting;
    uint64_t limit;
};

#define CEILING_FIELDS(c)                                   \
    WHEN((c).setting != NULL, STR("setting", (c).setting)), \
        WHEN((c).setting != NULL, NUM("limit", (c).limit))

/* Whether the database is at its cap. */
struct ceiling storage_cap(struct core *core);
/* Charges the player for so many bytes, unless they may store no more. */
struct ceiling storage_take(const struct player *player, uint64_t bytes);
/* The same for an unfinished game, which is stored over itself and had `before` steps last time. */
bool storage_take_unfinished(const struct player *player, const struct trail *trail,
                             uint32_t before);
#endif
