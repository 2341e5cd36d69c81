/* The sandbox: an activity in which the player edits a design. */
#ifndef RR_SANDBOX_H
#define RR_SANDBOX_H
#include "protocol/base/base.h"

struct player;
struct puzzle;
struct recipe;
struct request;
struct setup;

/* Opens the sandbox on the design, which the player keeps. False once refused, or to run again. */
bool sandbox_open(struct request *request, const struct setup *design);
/* The design as a puzzle; NULL unless the player is in the sandbox right now. */
const struct puzzle *sandbox_puzzle(const struct player *player);
/* Makes a puzzle only to learn its minimum, so it holds no table. False as for sandbox_open(). */
bool sandbox_measure(struct request *request, const struct recipe *recipe, struct puzzle *puzzle);
#endif
