/* Changing a club's password or listing. The store changes first and memory follows it, so a lock
 * that has been acknowledged is never lost. */
#ifndef RR_LOCK_H
#define RR_LOCK_H
#include "daemon/core/player/storage.h"
#include "daemon/core/records/game_jobs.h"

struct request;

struct lock {
    struct club_job change; /* the name, and what is to change */
    bool denied;            /* the club is another's */
    bool unsaved;           /* out: it will last only as long as the room */
    struct ceiling ceiling; /* out: why, unless the store was down when the room was made */
};

#define LOCK_FIELDS(lock)                                                           \
    WHEN((lock)->denied, NUM("locked", 0)), WHEN((lock)->unsaved, NUM("saved", 0)), \
        CEILING_FIELDS((lock)->ceiling)

/* Stores the change. `club` is false for a room that the store does not remember, and `has_row` is
 * false for one that it holds nothing of yet. False once refused, or to run again. After true, the
 * caller gives the change to the room with club_lock_room(), and tells of it. */
bool lock_request(struct request *request, struct lock *lock, bool club, bool has_row);
#endif
