#include "daemon/core/modes/course.h"

static const struct lesson_page history[] = {
    { .text = N_("In China the puzzle is jiulianhuan, the nine linked rings, an old exercise in "
                 "patience. Cardano described it in the 1500s, so it is also Cardano's rings. The "
                 "French call it baguenaudier, from a word for idling."),
      .question = N_("Each of nine rings is either on or off. How many positions is that?"),
      .moral = N_("2^9 = {answer}. In 1872 Louis Gros numbered them in binary, in the order that "
                  "they are played. Engineers now know that order as the Gray code."),
      .numbers = { { "answer", "rings:000000001", lesson_page_plus_one } } },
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

static const struct chapter history_chapter = { "history", N_("Where the puzzles come from"),
                                                history, COUNT(history) };

static const struct chapter *const chapters[] = {
    &rule_chapter, &counting_chapter, &recursion_chapter, &legend_chapter,
    &pegs_chapter, &history_chapter,  &planning_chapter,
};

const struct chapter *course_chapter(size_t index)
{
    return index < COUNT(chapters) ? chapters[index] : NULL;
}
