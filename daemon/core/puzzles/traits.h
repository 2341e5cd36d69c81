/* What the core needs to know of each puzzle family beyond the engine's rules: the numbers and
 * words that differ, and how the sandbox edits its boards. Words are English phrases. */
#ifndef RR_TRAITS_H
#define RR_TRAITS_H
#include "protocol/engine/code.h"

/* Changes a design as the words say. One that fails says why, and changes nothing. */
typedef bool design_edit(struct setup *design, const char *words, struct problem *why);

enum { TRAITS_BOARDS = 2 };

struct traits {
    /* Boards on which a line is tried when the player has no game. If it reads as moves on one, the
     * answer is "no game" rather than "unknown command". Size 0 ends the list. */
    struct shape boards[TRAITS_BOARDS];
    unsigned keys;          /* the fewest that a person presses for a move */
    unsigned pace_percent;  /* a bot's time for a move; 100 where a move is one key */
    bool known_to_programs; /* to every one, so it may be sent to them unasked */
    /* A tiny puzzle's code, for those who wait to race on this board. */
    const char *(*warmup)(const struct shape *shape);
    const char *solved;    /* begins a shared result, from {moves} and {seconds} */
    const char *stars_key; /* OK_STATS's keys for the campaign; NULL without one */
    const char *of_key;

    const char *sandbox_help;
    design_edit *size;
    design_edit *pegs;
    design_edit *place;
    design_edit *goal;
};

struct daily_traits {
    const char *solved; /* as above, with {day} too */
    const char *sequel; /* the code that takes its place in a room after the day's set; or NULL */
};

extern const struct traits rings_traits, hanoi_traits, london_traits;

const struct traits *traits_of(enum family family);
const struct daily_traits *traits_of_daily(unsigned kind);
/* The family of a player's first design. */
enum family traits_first_design(void);
#endif
