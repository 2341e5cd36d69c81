/* The operator's orders about invitations, keys, rooms, runs and backups. See order.h. */
#ifndef RR_MODERATION_H
#define RR_MODERATION_H
#include "daemon/core/operator/order.h"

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
void moderation_results(struct core *core, const char *room, bool semicolons, struct answer answer);
void moderation_strike(struct core *core, uint64_t run, struct answer answer);
/* Writes a whole copy of the database, owner-only, to a file that must not exist yet. The copy
 * holds every result acknowledged before the call, and holds up neither saves nor reads. */
void moderation_backup(struct core *core, const char *path, struct answer answer);
#endif
