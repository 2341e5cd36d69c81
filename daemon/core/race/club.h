/* Clubs. A room that players have named is remembered by the store: its runs, its scores, its
 * password and whether it is listed. */
#ifndef RR_CLUB_H
#define RR_CLUB_H
#include "protocol/base/base.h"

struct club_job;
struct core;
struct name;
struct player;
struct request;
struct room;

/* Fetches the club, with `week` as in struct club_job. The job comes back whatever its status; NULL
 * once refused, or to run again. */
const struct club_job *club_request(struct request *request, const struct name *name, int32_t week);
/* Gives a new room its club's settings. */
void club_adopt(struct room *room, const struct club_job *club);
/* Makes a new club its maker's, once they have an account, and gives a club's owner the room. */
void club_seat_owner(struct room *room);
/* Whether the player may change the lock of a club with that owner. */
bool club_may_lock(uint64_t owner, const struct player *player);
/* The account is deleted. */
void club_disown(struct core *core, uint64_t account);
/* Gives the room the password and the listing that a save would not keep. */
void club_lock_room(struct room *room, const struct club_job *change);
/* That save is committed. Brings up to date all that is in memory of the club, and returns its
 * room, or NULL. */
struct room *club_lock_stored(struct core *core, const struct club_job *change);
/* The open dailies that friends have played there and the player has not, as a set. */
unsigned club_offers(const struct club_job *club, const struct player *player);
/* How many ghosts the room's next race would have, once that player has sat down. */
size_t club_ghost_count(const struct room *room, const struct club_job *club,
                        const struct player *player);
/* Sends a newcomer today's runs in this club and its news, and looks for ghosts among them. If
 * `club` is NULL it is loaded first, and all that happens later. */
void club_greet(struct room *room, struct player *player, const struct club_job *club);
/* Reads the club again, to find ghosts for the next race. Calls that come meanwhile are merged. */
void club_refresh(struct room *room);
#endif
