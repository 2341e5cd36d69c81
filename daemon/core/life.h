/* A player's life on the server. */
#ifndef RR_LIFE_H
#define RR_LIFE_H
#include "protocol/base/base.h"

struct core;
struct name;
struct player;
struct profile;

void presence_remove(struct player *player);
void names_set(struct player *player, const struct name *name);
void player_keep(struct player *player, uint32_t seconds);
bool player_evict_from_deserted_room(struct core *core);
void player_take_over(struct player *to, struct player *from);
void player_hang_up(struct player *player);
void player_step_down(struct player *player);
void names_make_up(struct player *player);
void player_send_motd(struct player *player);
/* Makes the player that account, under that name, and admits them. Takes the profile, which
 * replaces the guest's; NULL keeps the guest's, as registering does. Another connection of the
 * account is hung up on, and its seat and its fresher profile come here. Says nothing: after the
 * closing message, call player_greet(). */
void player_sign_in(struct player *player, uint64_t account, const struct name *name,
                    struct profile *profile);
/* Tells a player who has just signed in or been admitted about their seat, or a lost race. */
void player_greet(struct player *player);
/* Saves what is unfinished, leaves everything, and makes the player a new guest. */
void player_sign_out(struct player *player);
/* Says EV_BYE and hangs up; the seat is not kept. An away player is freed. */
void player_dismiss(struct player *player, const char *reason, const char *words);
#endif
