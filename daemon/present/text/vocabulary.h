/* What text mode says about each family of puzzles. The rest of text mode knows a family only
 * through this table; its drawings are protocol/view/board.h's. */
#ifndef RR_TEXT_VOCABULARY_H
#define RR_TEXT_VOCABULARY_H
#include "protocol/engine/family.h"

/* Words are English phrases. */
struct vocabulary {
    const char *rule;
    const char *how_to_move; /* takes an {example} */
    /* For a family with a campaign: the heading of its shelf, and the offer of it under the shelves
     * of the families before it. */
    const char *shelf;
    const char *shelf_offer;
    /* With more pieces, any puzzle but a plain tower is drawn small: at full height it would be
     * mostly bare pegs. */
    unsigned most_scattered;
};

const struct vocabulary *vocabulary_of(enum family family);

/* Sentences that list the families or the dailies. */
extern const char *const vocabulary_welcome;
extern const char *const vocabulary_stars;
extern const char *const vocabulary_dailies;
extern const char *const vocabulary_sprint_rule;
#endif
