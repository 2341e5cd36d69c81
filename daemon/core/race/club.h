/* Clubs. A room that players have named is remembered by the store: its runs, its scores, its
 * password and whether it is listed. */
#ifndef RR_CLUB_H
#define RR_CLUB_H

struct club_job;
struct core;
struct player;
struct request;
struct room;

/* Fetches the club. The job comes back whatever its status; NULL once refused, or to run again. */
const struct club_job *club_request(struct request *request, const char *key);
/* Gives a new room its club's settings. */
void club_adopt(struct room *room, const struct club_job *club);
/* Gives the room the password and the listing that a save would not keep. */
void club_lock_room(struct room *room, const struct club_job *change);
/* That save is committed. Brings up to date all that is in memory of the club, and returns its
 * room, or NULL. */
struct room *club_lock_stored(struct core *core, const struct club_job *change);
/* Sends a newcomer today's runs in this club, and looks for ghosts among them. If `club` is NULL it
 * is loaded first, and all that happens later. */
void club_greet(struct room *room, struct player *player, const struct club_job *club);
/* Reads the club again, to find ghosts for the next race. Calls that come meanwhile are merged. */
void club_refresh(struct room *room);
#endif
