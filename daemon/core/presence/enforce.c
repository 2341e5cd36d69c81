#include "daemon/core/presence/enforce.h"

#include "daemon/core/account/account.h"
#include "daemon/core/account/sanctions.h"
#include "daemon/core/player/player.h"
#include "daemon/core/presence/presence.h"
#include "daemon/core/race/settle.h"
#include "daemon/core/records/account_jobs.h"

static size_t dismiss_barred(struct core *core, struct player_list *players)
{
    size_t count = 0;
    struct player *next;
    for (struct player *player = TAILQ_FIRST(players); player != NULL; player = next) {
        next = TAILQ_NEXT(player, link.entry);
        if (sanctions_bar(player) && !(player->link.leaving && player->link.client != NULL)) {
            presence_ban(player);
            settle_rooms(core);
            count++;
        }
    }
    return count;
}

static void pardon_due(struct timer *timer)
{
    enforce_sanctions(CONTAINER_OF(timer, struct accounts, pardon)->core);
}

size_t enforce_sanctions(struct core *core)
{
    struct accounts *const accounts = core->accounts;
    int64_t next_end = INT64_MAX;
    for (size_t i = accounts->sanction_count; i-- > 0;) {
        struct sanction *const sanction = &accounts->sanctions[i];
        if (!sanctions_in_force(core, sanction) || sanctions_is_idle(core, sanction))
            sanctions_drop(core, sanction);
        else if (sanction->until != 0 && sanction->until < next_end)
            next_end = sanction->until;
    }
    if (next_end == INT64_MAX)
        timer_stop(&core->timers, &accounts->pardon);
    else
        timer_set(&core->timers, &accounts->pardon,
                  core->now + (uint64_t)(next_end * SECOND_MS - core->wall_ms), pardon_due);
    return dismiss_barred(core, &core->players) + dismiss_barred(core, &core->away);
}
