/* Fair play on the dailies. A player has one first attempt at each, which is what its board ranks.
 * Seeing its moves before finishing marks that attempt as assisted, and it is then listed apart. */
#ifndef RR_FAIR_H
#define RR_FAIR_H
#include "protocol/base/base.h"

struct attempt;
struct core;
struct player;
struct profile;
struct puzzle;
struct request;
struct run;
struct trail;

/* The player's attempt at it; NULL if it is no open daily, or memory runs out. */
struct attempt *fair_attempt(struct player *player, const struct puzzle *puzzle);
/* Whether seeing this puzzle's moves would mark an attempt that is still clean. */
bool fair_at_stake(const struct player *player, const struct puzzle *puzzle);

/* Call before showing a puzzle's moves. If that would assist an attempt, it warns a person, then
 * waits until the mark is stored. False once refused, or to run again.
 * `*assisted` says whether an account's unfinished attempt is now marked. */
bool fair_assist(struct request *request, const struct puzzle *puzzle, bool *assisted);
/* Marks the attempt as assisted, without asking or waiting. */
void fair_mark(struct player *player, const struct puzzle *puzzle);
/* A guest is logging in to the account `id`. If the account has an open attempt at a daily that the
 * guest has also played, the guest's moves were a rehearsal: this marks the attempt in `account` as
 * assisted, and stores it. */
void fair_merge(const struct player *guest, uint64_t id, struct profile *account);

/* For a connection that is about to become somebody else: the open dailies that it has seen or made
 * moves of, as a set for fair_mark_seen() to mark afterwards. */
uint32_t fair_seen(const struct player *player);
void fair_mark_seen(struct player *player, uint32_t seen);

/* Opens the attempt if it is new, and waits until that is stored. False to run again. */
bool fair_open(struct request *request, struct attempt *attempt);
/* The same at a race's go, which cannot wait. True if the race is part of a first attempt, which
 * has then been open for `*head_start` milliseconds. */
bool fair_open_in_race(struct player *player, const struct puzzle *puzzle, uint64_t *head_start);
/* Before that, for a sprint: one that was begun and never stored has shown its puzzles. */
void fair_mark_if_begun(struct player *player, const struct puzzle *puzzle);
/* Adds a race's moves to the attempt, after a restart if it had moves already. */
void fair_add_race(const struct core *core, struct attempt *attempt, const struct trail *trail,
                   uint64_t head_start);
/* If `steps` more would take it over limits.moves, the attempt loses its moves and is assisted. */
void fair_make_space(const struct core *core, struct attempt *attempt, uint64_t steps);
/* Stores an account's attempt as it stands. */
void fair_save(struct player *player, struct attempt *attempt);
/* Ends the attempt, and marks the run as that first attempt, and as a club's if it was on offer
 * there. */
void fair_close(struct player *player, const struct puzzle *puzzle, struct run *run);

/* How long ago it was opened. */
uint64_t fair_elapsed(const struct core *core, const struct attempt *attempt);
/* Whether the attempt began within a second of that time, and so is the same one. */
bool fair_began_at(const struct attempt *attempt, int64_t began_ms);
#endif
