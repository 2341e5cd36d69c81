#include "daemon/core/presence/deletion.h"

#include "daemon/core/account/account.h"
#include "daemon/core/account/expiry.h"
#include "daemon/core/account/roster.h"
#include "daemon/core/account/sanctions.h"
#include "daemon/core/player/player.h"
#include "daemon/core/presence/presence.h"
#include "daemon/core/race/club.h"
#include "daemon/core/records/account_jobs.h"
#include "daemon/core/season/cup.h"

#include <string.h>

void *deletion_next(const struct account_job *done, size_t size)
{
    struct job *const next = job_new(done->job.type, size);
    if (next != NULL)
        memcpy(next + 1, &done->job + 1, size - sizeof *next);
    return next;
}

void deletion_finish(struct core *core, const struct account_job *done, const struct player *asker)
{
    if (roster_find(core, done->name.key) == done->id)
        roster_remove(core, done->name.key);
    club_disown(core, done->id);
    cup_forget(core, done->id, done->name.key);
    expiry_hurry(core);
    account_log(core, "unregister", done);
    struct player *const holder = player_by_account(core, done->id);
    if (holder != NULL && holder != asker)
        presence_dismiss(holder, "replaced", N_("This account was deleted."));
    sanctions_forget_account(core, done->id);
}
