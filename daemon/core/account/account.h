/* Accounts, admission and boards, as the rest of the core meets them. */
#ifndef RR_ACCOUNT_H
#define RR_ACCOUNT_H
#include "protocol/base/base.h"

struct core;
struct player;
struct save_run_job;

/* Sets core->accounts and submits the jobs that load names and bans. False when memory runs out. */
bool accounts_start(struct core *core);
/* Accepts a core whose accounts never started. */
void accounts_free(struct core *core);

/* Answered from memory. */
bool account_name_reserved(const struct core *core, const char *key);
bool account_server_private(const struct core *core);
/* Whether the player's address or account is banned. Also brings player->who.muted up to date. */
bool account_barred(struct player *player);
/* The player's language or style changed: remember it, if there is an account to. */
void account_style_changed(struct player *player);

/* Guesses at a token or a room's password share the address's allowance. The first refuses the
 * command when that is used up. */
bool account_may_guess(struct player *player);
void account_guessed_wrong(struct player *player);

/* A first attempt is stored and its command closed: says EV_RANKED. */
void boards_announce(struct player *player, const struct save_run_job *saved);
#endif
