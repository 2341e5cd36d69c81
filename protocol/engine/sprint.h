/* The sprint: short puzzles one after another, each to be solved in its minimum. A `struct puzzle`
 * whose `sprint` is set names one, and has no board of its own.
 *
 * Its steps tell the score without the boards: a `restart` opens the next puzzle, and a `slip` is a
 * move off every shortest route, which is not made, or else a skip. */
#ifndef RR_SPRINT_H
#define RR_SPRINT_H
#include "protocol/engine/recipe.h"

struct sprint_score {
    uint32_t number; /* of the puzzle in hand, from 1 */
    uint32_t made;   /* right moves in it */
    bool slipped;    /* in it */
    uint32_t tally;
    uint32_t clears;
    uint32_t slips;
    uint32_t ms; /* of the last clear */
};

#define SPRINT_AT_THE_GO ((struct sprint_score){ .number = 1 })
#define SPRINT_SKIP ((struct step){ .slip = true })

bool sprint_exists(enum family family);
/* With no seed. The family must have sprints. */
struct recipe sprint_recipe(enum family family);
/* That recipe's code, which also names the board of personal bests. Returns `out`. */
const char *sprint_bests_code(enum family family, char out[PUZZLE_CODE_SIZE]);
enum family sprint_family_of_day(int32_t day);
/* The refusal of a sprint's code where one puzzle is wanted. */
struct problem sprint_is_no_puzzle(void);

/* The minimum of the puzzle with that number. */
uint32_t sprint_length(uint32_t number);
/* That puzzle. Its table is always a small one. */
struct recipe sprint_stage(const struct puzzle *sprint, uint32_t number);
/* Gives such a puzzle the code of its positions, which tells nothing of the sprint's seed. */
void sprint_name_stage(struct puzzle *stage);

/* What a legal move amounts to. */
struct step sprint_judge(const struct puzzle *stage, const struct position *position,
                         struct move move);
/* False, changing nothing, for a step that cannot come next. */
bool sprint_count(struct sprint_score *score, struct step step);
/* Whether the puzzle in hand is neither cleared nor lost. */
bool sprint_is_open(const struct sprint_score *score);
bool sprint_is_skip(struct step step);
/* Whether `a` places above `b`: by tally, then by the earlier last clear. */
bool sprint_beats(const struct sprint_score *a, const struct sprint_score *b);
#endif
