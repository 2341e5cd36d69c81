/* Playing sprints in a Check test. */
#ifndef RR_TESTS_SPRINTERS_H
#define RR_TESTS_SPRINTERS_H
#include "tests/unit/core/harness.h"

enum { SECOND = 1000, LOCK = 3 * SECOND, LENGTH = 90 * SECOND };

extern struct client *ann, *bob;

const char *wrong_move(const struct client *client);
/* Each takes a second, which is a person's pace. */
void clear(struct client *client, unsigned puzzles);
/* Waits out the lock. */
void slip(struct client *client);
/* Registers ann and bob, who join the room attic and get ready. */
void sprint_together(const char *code);
/* Alone. Returns its EV_SCORE. */
const char *sprint_to_the_end(struct client *client, const char *code, unsigned clears);
#endif
