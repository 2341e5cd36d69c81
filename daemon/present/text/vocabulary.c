#include "daemon/present/text/vocabulary.h"

static const struct vocabulary families[] = {
    [FAMILY_RINGS] = {
        .rule = N_("The rule: ring 1 always goes on or off. The only other ring that can move is the one just after the lowest-numbered ring on the sword."),
        .how_to_move = N_("Type a ring's number to move it. Several moves fit on one line, like this: {example}"),
        .shelf = N_("The ring campaign: {stars} of {of} stars."),
        .most_scattered = PUZZLE_MAX_SIZE,
    },
    [FAMILY_HANOI] = {
        .rule = N_("The rule: a move takes the top disc of one peg to an empty peg, or onto a larger disc."),
        .how_to_move = N_("Type two pegs to move a disc, from and to. Several moves fit on one line, like this: {example}"),
        .shelf = N_("The towers: {stars} of {of} stars."),
        .shelf_offer = N_("see the towers"),
        .most_scattered = 4,
    },
    [FAMILY_LONDON] = {
        .rule = N_("The rule: a move takes the top ball of one peg to any other peg that has room."),
        .how_to_move = N_("Type two pegs to move a ball, from and to. Several moves fit on one line, like this: {example}"),
    },
};
_Static_assert(COUNT(families) == FAMILY_COUNT, "each family needs its words");

const char *const vocabulary_welcome =
    N_("Welcome to {server}: races at Nine Rings and the Towers of Hanoi and London.");
const char *const vocabulary_stars =
    N_("Stars: {stars} of {of} for the rings, {hanoi_stars} of {hanoi_of} for Hanoi.");
const char *const vocabulary_dailies =
    N_("To play one: daily rings, daily hanoi, daily hanoi4 or daily sprint");
const char *const vocabulary_sprint_rule =
    N_("Match each goal in exactly the fewest moves, and score that many. One wrong move loses the "
       "puzzle, so plan first.");

const struct vocabulary *vocabulary_of(enum family family)
{
    return &families[family];
}
