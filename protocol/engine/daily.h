/* The dailies. Each is known by its `kind`, below DAILY_KINDS, which is stored. The first DAILY_SET
 * are single puzzles, in the order in which a room races them. A recipe or a puzzle of ORIGIN_DAILY
 * has its kind in `daily`. */
#ifndef RR_DAILY_H
#define RR_DAILY_H
#include "protocol/engine/position.h"

#include "protocol/base/problem.h"

enum { DAILY_SET = 3, DAILY_SPRINT = DAILY_SET, DAILY_KINDS };

/* Distances from the goal. Both ends count. */
struct distances {
    uint64_t least;
    uint64_t most;
};

/* The first word of its code, such as "hanoi4". */
const char *daily_name(unsigned kind);
/* Takes what daily_name() gives, in any case. Leaves `*kind` alone if there is no such. */
bool daily_by_name(const char *name, unsigned *kind);
/* Finds the daily that is played on this board, though perhaps with more pieces or fewer. */
bool daily_by_board(const struct shape *shape, unsigned *kind);
/* This and the next are for the set only. */
struct shape daily_shape(unsigned kind);
/* How far it starts from its goal; `weekday` is 0 for Monday. */
struct distances daily_distances(unsigned kind, unsigned weekday);
/* Says which dailies there are. */
struct problem daily_no_such(void);
#endif
