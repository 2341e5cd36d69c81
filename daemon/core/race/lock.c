#include "daemon/core/race/lock.h"

#include "daemon/core/base/env.h"
#include "daemon/core/player/request.h"
#include "daemon/core/race/club.h"
#include "daemon/core/race/describe.h"
#include "daemon/core/room/room.h"

#include <stdlib.h>
#include <string.h>

static void stored(struct core *core, struct job *job, struct player *player)
{
    const struct club_job *const change = (struct club_job *)job;
    struct room *const room = job->status == JOB_DONE ? club_lock_stored(core, change) : NULL;
    if (room == NULL)
        return;
    room->has_row = room->club;
    /* A host's command runs again, and tells the room itself. */
    if (player == NULL || player->where.room != room || !room_is_host(player))
        describe_change(room, NULL, change->keeps_password ? "listing" : "password");
}

bool lock_request(struct request *request, struct lock *lock, bool club, bool has_row)
{
    static const struct job_type type = {
        .queue = QUEUE_WRITE, .query = QUERY_SAVE_CLUB, .done = stored, .fetched = true
    };
    struct player *const player = request->player;
    const struct job *const saved = request_fetched(request, &type);
    if (saved != NULL) {
        if (saved->status != JOB_DONE)
            reply(player, ERR_STORE_FAILED, NO_FIELDS);
        return saved->status == JOB_DONE;
    }
    if (club && !has_row)
        lock->ceiling = storage_take(player, STORED_CLUB_BYTES + 2 * strlen(lock->change.name.key));
    lock->unsaved = !club || lock->ceiling.setting != NULL;
    if (lock->unsaved)
        return true;
    struct club_job *const job = malloc(sizeof *job);
    if (job != NULL) {
        *job = lock->change;
        job->job = (struct job){ .type = &type, .bytes = sizeof *job };
        job->asker = player->who.account;
        job->now = env_wall_seconds(request->core);
    }
    request_fetch(request, (struct job *)job);
    return false;
}
