/* A player's time on the server: connecting, dropping, being kept for a while, and going. */
#ifndef RR_PRESENCE_H
#define RR_PRESENCE_H
#include "protocol/base/base.h"

struct client_ops;
struct core;
struct peer;
struct player;

/* A new guest, in the list of the connected. NULL when memory runs out. */
struct player *presence_connect(struct core *core, const struct client_ops *ops, void *client,
                                const struct peer *peer);
/* The connection is gone. A player with a seat is kept for race.grace; any other is freed. */
void presence_disconnect(struct player *player);
/* Adds a player who has no connection to the list of the away, and removes them after `seconds`. */
void presence_keep(struct player *player, uint32_t seconds);
/* Frees a bot, or a player who is being kept, after taking them out of their room. */
void presence_remove(struct player *player);

/* Closes the connection as if it had dropped, so a seat is kept. */
void presence_hang_up(struct player *player);
/* The server is stopping: the player says and hears nothing more until presence_see_off(), which
 * tells everybody whether their token will bring them back, and hangs up. */
void presence_suspend(struct player *player);
void presence_see_off(struct core *core, bool seats_saved);
/* Ends the player's activities, and gives up their seat, name and account. */
void presence_step_down(struct player *player);
/* Says EV_BYE, hangs up and steps down. A player who is only being kept is removed. */
void presence_dismiss(struct player *player, const char *reason, const char *words);
/* Dismisses a player as banned. */
void presence_ban(struct player *player);
#endif
