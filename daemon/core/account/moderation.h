/* What an operator can do to accounts and records. Each call answers exactly once, maybe before it
 * returns, and logs what it changed. Strings are copied. */
#ifndef RR_MODERATION_H
#define RR_MODERATION_H
#include "daemon/core/records/account_jobs.h"

/* `text` is English for the operator: whole lines, each ended by LF, borrowed for the call. It may
 * hold a new key or invitation, so never log it. `context` must last until the answer. */
struct answer {
    void (*say)(void *context, bool ok, const char *text);
    void *context;
};

/* `target` is an account's name, an address, a range such as 192.0.2.0/24, or the name of a guest
 * who is here, which stands for their address. `seconds` is 0 for ever; `reason` may be empty.
 * Takes effect at once on those who are connected. */
void moderation_impose(struct core *core, enum sanction_kind kind, const char *target,
                       uint64_t seconds, const char *reason, struct answer answer);
void moderation_lift(struct core *core, enum sanction_kind kind, const char *target,
                     struct answer answer);
/* The bans and mutes in force. */
void moderation_list(struct core *core, struct answer answer);

/* Makes an invitation and answers with it, once: only its hash is kept. `uses` and `seconds` are 0
 * for no limit. */
void moderation_invite(struct core *core, uint32_t uses, uint64_t seconds, struct answer answer);
void moderation_list_invitations(struct core *core, struct answer answer);
/* By its number in that list, or by the invitation itself. */
void moderation_revoke(struct core *core, const char *invitation, struct answer answer);

/* Replaces the account's key or password by a new key, and hangs up on whoever is logged in. */
void moderation_reset_key(struct core *core, const char *name, struct answer answer);
/* Removes the password of a room, whether or not anybody is in it. */
void moderation_unlock(struct core *core, const char *room, struct answer answer);
/* Takes a run off every board and list; the player's next best takes its place. */
void moderation_strike(struct core *core, uint64_t run, struct answer answer);
/* Writes a whole copy of the database, owner-only, to a file that must not exist yet. The copy
 * holds every result acknowledged before the call, and holds up neither saves nor reads. */
void moderation_backup(struct core *core, const char *path, struct answer answer);
#endif
