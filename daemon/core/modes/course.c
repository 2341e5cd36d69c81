#include "daemon/core/modes/course.h"

#include "daemon/core/modes/figure.h"
#include "daemon/core/player/player.h"

enum { YEAR_SECONDS = 31556952 };

static uint64_t plus_one(uint64_t minimum)
{
    return minimum + 1;
}

static uint64_t in_years(uint64_t seconds)
{
    return seconds / YEAR_SECONDS;
}

static void eight_swords(struct player *player)
{
    figure_series(player, FAMILY_RINGS, 8);
}

static void six_towers(struct player *player)
{
    figure_series(player, FAMILY_HANOI, 6);
}

static void twenty_discs(struct player *player)
{
    figure_pegs(player, 20);
}

static const struct lesson_page rule[] = {
    { .text = N_("Ring 1 can always go on or off. Any other ring moves only when the ring just "
                 "before it is the first one on the sword. Type a ring's number to move it, and "
                 "clear the sword. Which ring must go first?"),
      .puzzle = "rings-2",
      .moral = N_("Ring 2 needs ring 1 on the sword, so ring 2 goes first.") },
    { .text = N_("Besides ring 1, at most one ring is ever free. Find the first ring on the sword, "
                 "and move the one after it."),
      .puzzle = "rings:00111:00101",
      .moral = N_("Ring 3 was the first on the sword, so ring 4 was free. Before you try a ring, "
                  "look at the one before it.") },
    { .text = N_("Ring 2 is alone now, and stuck: its helper has gone. Get it off."),
      .puzzle = "rings:01",
      .moral = N_("That is why rings go back on. A ring leaves only with its neighbour's help, so "
                  "a fuller sword can be nearer the goal.") },
    { .text = N_("Moving a ring twice running gets you nowhere, so ring 1 takes every other turn. "
                 "With an even number of rings on, begin with the other free ring. Clear these in "
                 "{least:moves}. If moves left goes up, you have turned round: undo."),
      .puzzle = "rings-4",
      .moral = N_("That rhythm solves any number of rings. In the campaign the minimum earns three "
                  "stars, and restart lets you try for it again."),
      .numbers = { { "least", "rings-4", NULL } } },
};

static const struct lesson_page counting[] = {
    { .text = N_("Clear three rings, and notice what has to happen before ring 3 comes off, and "
                 "what after."),
      .puzzle = "rings-3",
      .moral = N_("Ring 1 off, ring 3 off, ring 1 back on, and two rings remained to clear.") },
    { .text = N_("So it goes for n rings: clear the first n-2, drop ring n, put the n-2 back, and "
                 "clear n-1. Call the minimum T. Then T(n) = T(n-1) + 2 T(n-2) + 1."),
      .question = N_("T(3) is {three} and T(4) is {four}. What is T(5)?"),
      .moral = N_("{four} + 2 x {three} + 1 = {answer}."),
      .numbers = { { "answer", "rings-5", NULL },
                   { "three", "rings-3", NULL },
                   { "four", "rings-4", NULL } } },
    { .text = N_("Each ring about doubles the work."),
      .figure = eight_swords,
      .question = N_("How many moves do all nine take?"),
      .moral = N_("{eight} + 2 x {seven} + 1 = {answer}. In one step, T(n) is (2^(n+1) - 1) / 3 "
                  "for odd n, and (2^(n+1) - 2) / 3 for even n."),
      .numbers = { { "answer", "rings-9", NULL },
                   { "seven", "rings-7", NULL },
                   { "eight", "rings-8", NULL } } },
    { .text = N_("No position has more than two moves, so all {all} positions of nine rings lie "
                 "along one corridor. The empty sword is at one end, and the full sword is "
                 "{full:moves} along."),
      .question = N_("How many moves away is the far end?"),
      .moral = N_("{answer}: ring 9 alone on the sword. It is the last level of the campaign."),
      .numbers = { { "answer", "rings:000000001", NULL },
                   { "all", "rings:000000001", plus_one },
                   { "full", "rings-9", NULL } } },
};

static const struct lesson_page recursion[] = {
    { .text = N_("A move takes a peg's top disc to an empty peg or onto a larger disc. Type two "
                 "pegs, such as AB. Bring both discs to C."),
      .puzzle = "hanoi:AA:CC",
      .moral = N_("Park the small disc, move the large one, bring the small one back on top. Any "
                  "tower goes the same way, with a smaller tower as the small disc.") },
    { .text = N_("Each shift of a tower calls for two smaller shifts, with one move between them. "
                 "Make the marked move, and watch the calls unfold."),
      .figure = figure_call_tree,
      .live = true,
      .puzzle = "hanoi:AAA:CCC",
      .moral = N_("Nobody planned those {least:moves}. One rule called itself."),
      .numbers = { { "least", "hanoi-3", NULL } } },
    { .figure = figure_flowchart,
      .question = N_("This is the whole program. With four discs, how many moves come before disc "
                     "4 moves?"),
      .moral = N_("{answer}: one whole shift of three discs, to the spare peg."),
      .numbers = { { "answer", "hanoi-3", NULL } } },
    { .text = N_("Now be the program. Disc 4 goes to C, so three discs go to B, so two go to C, so "
                 "disc 1 goes to... It takes {least:moves}."),
      .puzzle = "hanoi:AAAA:CCCC",
      .moral = N_("A shortcut: an odd tower's first move goes to its target, and an even tower's "
                  "to the spare peg."),
      .numbers = { { "least", "hanoi-4", NULL } } },
};

static const struct lesson_page legend[] = {
    { .text = N_("The largest disc cannot move until all the others stand on the spare peg, and "
                 "then they must all come back. So the minimum is M(n) = 2 M(n-1) + 1, and no "
                 "trick does better."),
      .question = N_("Four discs take {four:moves}. How many do five take?"),
      .moral = N_("{four} + 1 + {four} = {answer}."),
      .numbers = { { "answer", "hanoi-5", NULL }, { "four", "hanoi-4", NULL } } },
    { .text = N_("Add one to each of these, and see what you get."),
      .figure = six_towers,
      .question = N_("How many moves do ten discs take?"),
      .moral = N_("2^10 is {power}, and one less is {answer}. M(n) = 2^n - 1."),
      .numbers = { { "answer", "hanoi-10", NULL }, { "power", "hanoi-10", plus_one } } },
    { .text = N_("The puzzle was sold with a legend. Monks in a temple are shifting a tower of 64 "
                 "golden discs, and when they finish, the world will end."),
      .question = N_("They make a move every second, and never a wrong one. Guess: how many years "
                     "do we have?"),
      .guess = true,
      .moral = N_("{least:big} moves take about {answer:big} years. To see them begin: demo "
                  "hanoi-64"),
      .numbers = { { "answer", "hanoi-64", in_years }, { "least", "hanoi-64", NULL } } },
};

static const struct lesson_page more_pegs[] = {
    { .text = N_("On three pegs this tower takes {three:moves}. With a fourth it takes {four}. "
                 "Find them."),
      .puzzle = "hanoi4-3",
      .moral = N_("With a peg to itself, a small disc need not be stacked on another."),
      .numbers = { { "three", "hanoi-3", NULL }, { "four", "hanoi4-3", NULL } } },
    { .text = N_("For a taller tower, park some small discs using all four pegs. Shift the rest on "
                 "the three pegs that remain. Then bring the small ones back."),
      .question = N_("Take six discs and park three. Three discs need {four:moves} on four pegs, "
                     "and {three} on three. How many moves in all?"),
      .moral = N_("{four} + {three} + {four} = {answer}. On three pegs it would be {slow}."),
      .numbers = { { "answer", "hanoi4-6", NULL },
                   { "three", "hanoi-3", NULL },
                   { "four", "hanoi4-3", NULL },
                   { "slow", "hanoi-6", NULL } } },
    { .text = N_("Try it with five discs: park two, shift three, bring the two back. It takes "
                 "{least:moves}."),
      .puzzle = "hanoi4-5",
      .moral = N_("Frame and Stewart each published this method in 1941. Bousch proved it the best "
                  "for four pegs in 2014."),
      .numbers = { { "least", "hanoi4-5", NULL } } },
    { .text = N_("The fourth peg saves by far the most. For another height, type compare and the "
                 "number of discs."),
      .figure = twenty_discs },
};

static const struct lesson_page history[] = {
    { .text = N_("In China the puzzle is jiulianhuan, the nine linked rings, an old exercise in "
                 "patience. Cardano described it in the 1500s, so it is also Cardano's rings. The "
                 "French call it baguenaudier, from a word for idling."),
      .question = N_("Each of nine rings is either on or off. How many positions is that?"),
      .moral = N_("2^9 = {answer}. In 1872 Louis Gros numbered them in binary, in the order that "
                  "they are played. Engineers now know that order as the Gray code."),
      .numbers = { { "answer", "rings:000000001", plus_one } } },
    { .text = N_("The Tower of Hanoi came out in 1883, as the work of N. Claus de Siam: an anagram "
                 "of Lucas d'Amiens, the mathematician Edouard Lucas. Shift his tower, and note "
                 "which disc moves each time."),
      .puzzle = "hanoi-3",
      .moral = N_("On the shortest route the smallest disc takes every other turn, and the largest "
                  "moves once, in the middle.") },
    { .text = N_("Lucas wrote about the rings too. Clear this sword by moving the rings in the "
                 "same order as those discs."),
      .puzzle = "rings:001",
      .moral = N_("The same {least:moves}. Both puzzles count in binary."),
      .numbers = { { "least", "rings:001", NULL } } },
};

static const struct chapter chapters[] = {
    { "rule", N_("The ring rule"), rule, COUNT(rule) },
    { "counting", N_("Counting the nine rings' moves"), counting, COUNT(counting) },
    { "recursion", N_("Hanoi and recursion"), recursion, COUNT(recursion) },
    { "legend", N_("The legend of the 64 discs"), legend, COUNT(legend) },
    { "pegs", N_("More pegs"), more_pegs, COUNT(more_pegs) },
    { "history", N_("Where the puzzles come from"), history, COUNT(history) },
};

const struct chapter *course_chapter(size_t index)
{
    return index < COUNT(chapters) ? &chapters[index] : NULL;
}
