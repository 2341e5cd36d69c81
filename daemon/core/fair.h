/* Fair play on the dailies: one first attempt each, and what marks it assisted. A puzzle is a
 * daily by its start and goal, whichever code named it. */
#ifndef RR_FAIR_H
#define RR_FAIR_H
#include "protocol/base/base.h"

struct attempt;
struct core;
struct player;
struct profile;
struct puzzle;
struct racer;
struct request;
struct run;

/* The open daily that this puzzle is, or NULL. */
const struct puzzle *fair_daily(const struct core *core, const struct puzzle *puzzle);
/* The player's attempt at it; NULL if it is no open daily, or memory runs out. */
struct attempt *fair_attempt(struct player *player, const struct puzzle *puzzle);
/* Whether seeing this puzzle's moves would cost the player something. */
bool fair_at_stake(const struct player *player, const struct puzzle *puzzle);

/* Before showing moves: warns a person, then marks the attempt and waits until that is stored.
 * False once refused, or to run again. `*assisted` says whether a ranked attempt is marked. */
bool fair_assist(struct request *request, const struct puzzle *puzzle, bool *assisted);
/* Marks without asking or waiting. */
void fair_mark(struct player *player, const struct puzzle *puzzle);
/* A guest logs in. Where the account has an open attempt of its own, the guest's moves on that
 * daily were a rehearsal: this marks it in `account`, and stores that. */
void fair_merge(const struct player *guest, uint64_t id, struct profile *account);
/* Whether an attempt that began then is this one, as near as the wall clock tells. */
bool fair_began_at(const struct attempt *attempt, int64_t began_ms);
/* The player is now another account, which sees whatever they were looking at. */
void fair_signed_in(struct player *player);
/* Opens the attempt if it is new, and waits until that is stored. False to run again. */
bool fair_open(struct request *request, struct attempt *attempt);
/* An attempt too long to take `steps` more forgets its moves, and is assisted from then on. */
void fair_make_room(const struct core *core, struct attempt *attempt, uint64_t steps);
/* How long ago it was opened. */
uint64_t fair_elapsed(const struct core *core, const struct attempt *attempt);
/* Stores an account's attempt as it stands. */
void fair_save(struct player *player, const struct attempt *attempt);
/* Ends the attempt, and fills in what that makes of the run. */
void fair_close(struct player *player, const struct puzzle *puzzle, struct run *run);

void fair_race_begun(struct racer *racer);
/* The racer stopped short: the attempt stays open, with these moves in it. */
void fair_race_left(struct racer *racer);
/* Adds a race's moves to an attempt begun before it. False if the race is the whole attempt. */
bool fair_race_continues(const struct racer *racer, struct attempt *attempt);
#endif
