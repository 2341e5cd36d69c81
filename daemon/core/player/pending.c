#include "daemon/core/player/pending.h"

#include "daemon/core/player/player.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

bool pending_park(struct player *player, const char *line, void (*run_again)(struct player *player))
{
    const size_t size = strlen(line) + 1;
    if (player->pending.parked != NULL)
        return true;
    struct parked *const parked = malloc(sizeof *parked + size);
    if (parked == NULL)
        return false;
    *parked = (struct parked){ .run_again = run_again };
    memcpy(parked->line, line, size);
    player->pending.parked = parked;
    return true;
}

void pending_resume(struct player *player, struct job *job)
{
    struct parked *const parked = player->pending.parked;
    if (job != NULL) {
        job->next = parked->fetched;
        parked->fetched = job;
    }
    parked->run_again(player);
    pending_wake(player);
}

void pending_unpark(struct player *player)
{
    struct parked *const parked = player->pending.parked;
    if (parked == NULL)
        return;
    while (parked->fetched != NULL) {
        struct job *const job = parked->fetched;
        parked->fetched = job->next;
        job_free(job);
    }
    sodium_memzero(parked->line, strlen(parked->line));
    free(parked);
    player->pending.parked = NULL;
}

void pending_drop(struct player *player)
{
    struct pending *const pending = &player->pending;
    pending->open = false;
    if (pending->parked != NULL && !pending->parked->wants_secret)
        pending_unpark(player);
    free(pending->batch);
    pending->batch = NULL;
}

static void on_hold_over(struct timer *timer)
{
    pending_wake(CONTAINER_OF(timer, struct player, pending.timer));
}

void pending_wake(struct player *player)
{
    struct core *const core = player->core;
    if (player->pending.open || player->link.client == NULL || player->link.leaving)
        return;
    if (player->pace.held_until > core->now)
        timer_set(&core->timers, &player->pending.timer, player->pace.held_until, on_hold_over);
    else
        player->link.ops->wake(player->link.client);
}
