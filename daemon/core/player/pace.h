/* A player's rates. Going over one is no error: the next commands just wait. */
#ifndef RR_PACE_H
#define RR_PACE_H
#include "protocol/base/base.h"

struct core;
struct player;

/* Holds the player's next commands until then, which the presentations count down. */
void pace_penalise(struct player *player, uint64_t until);
/* Counts so many commands or moves against the player's rate. */
void pace_charge(struct player *player, uint64_t count);
/* The same for going over so many stored steps, which costs less than making them. */
void pace_charge_steps(struct player *player, uint64_t steps);
/* For a command that told a room of a change. Each is a line on everybody's terminal, so they may
 * come no faster than chat. */
void pace_charge_room_change(struct player *player);
/* Lines of chat a second. 0 is no limit, which chat also has whenever commands have none. */
uint32_t pace_chat_rate(const struct core *core);
/* Counts a line of chat. Chat does not wait: false, counting nothing, if it is over the rate. */
bool pace_take_chat(struct player *player);

/* Some work costs far more than other, so an address is also charged for the loop's own time.
 * Whoever was served since the last call pays for that time; from now on it is `player`, or NULL
 * for nobody. Call it between the steps of long work, which should stop if the player must rest. */
void pace_serve(struct core *core, struct player *player);
/* The same for shows, frames and writes. They wait until `pace.rests_until`, but hold up no
 * command, or an endless show would keep its own `stop` from being read. */
void pace_serve_output(struct core *core, struct player *player);
/* A new connection waits out its address's debt. */
void pace_welcome(struct player *player);
#endif
