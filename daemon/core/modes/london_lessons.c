/* The lesson on the Tower of London. Each puzzle punishes one way of moving before thinking. */
#include "daemon/core/modes/course.h"

static const struct lesson_page planning[] = {
    { .text = N_("In the Tower of London any ball may lie on any other, but each peg has a "
                 "height. Match the goal. A move is two pegs, such as BA."),
      .puzzle = "london321:0-31-2:123-0-0",
      .moral = N_("Read a goal from the bottom up: the lowest ball has to arrive first.") },
    { .text = N_("Ball 1 is in the way, and there are two places to park it. Only one of them "
                 "does it in {least:moves}. Decide before you move."),
      .puzzle = "london321:31-2-0:1-23-0",
      .moral = N_("Park a ball where nothing has to arrive before it leaves."),
      .numbers = { { "least", "london321:31-2-0:1-23-0", NULL } } },
    { .text = N_("Work backwards. Peg A must be emptied, and then ball 1 has to be free to go "
                 "first. So where should it wait? It takes {least:moves}."),
      .puzzle = "london321:231-0-0:12-3-0",
      .moral = N_("What is parked last comes back first. Never bury the ball that you need next."),
      .numbers = { { "least", "london321:231-0-0:12-3-0", NULL } } },
    { .text = N_("Ball 3 could go home at once. Should it? Try it both ways, with restart, and "
                 "find the way that takes {least:moves}."),
      .puzzle = "london321:21-3-0:12-0-3",
      .moral = N_("With ball 3 home, the others must share peg B, and come back as they were. A "
                  "move that looks like progress can be a step back."),
      .numbers = { { "least", "london321:21-3-0:12-0-3", NULL } } },
    { .text = N_("This time ball 3 starts at home. Swap the other two in {least:moves}."),
      .puzzle = "london321:21-0-3:12-0-3",
      .moral = N_("A ball that is in place may have to leave. Free room matters more."),
      .numbers = { { "least", "london321:21-0-3:12-0-3", NULL } } },
    { .text = N_("Now five balls. Only one route takes {least:moves}. See all of it in your head, "
                 "then play it without a pause."),
      .puzzle = "london332:3-521-4:12-34-5",
      .moral = N_("That is planning: slow to start, and first to finish. For more, one move "
                  "longer: play london/in8"),
      .numbers = { { "least", "london332:3-521-4:12-34-5", NULL } } },
};

const struct chapter planning_chapter = { "planning", N_("Planning: the Tower of London"), planning,
                                          COUNT(planning) };
