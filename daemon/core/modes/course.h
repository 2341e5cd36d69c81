/* The lessons, in the order in which they are taken. Each family has a file of its own lessons. */
#ifndef RR_COURSE_H
#define RR_COURSE_H
#include "daemon/core/modes/lesson_page.h"

extern const struct chapter rule_chapter, counting_chapter;
extern const struct chapter recursion_chapter, legend_chapter, pegs_chapter;
extern const struct chapter planning_chapter;

/* From 0; NULL past the last. */
const struct chapter *course_chapter(size_t index);
#endif
