/* Clubs. A room that players have named is remembered by the store: its runs, its scores, its
 * password and whether it is listed. */
#ifndef RR_CLUB_H
#define RR_CLUB_H

struct club_job;
struct player;
struct request;
struct room;

/* Fetches the club. The job comes back whatever its status; NULL once refused, or to run again. */
const struct club_job *club_request(struct request *request, const char *key);
/* Gives a new room its club's settings. */
void club_adopt(struct room *room, const struct club_job *club);
/* Stores the room's password and whether it is listed, if it is a club. */
void club_save(struct room *room);
/* Sends a newcomer today's runs in this club, and looks for ghosts among them. If `club` is NULL it
 * is loaded first, and all that happens later. */
void club_greet(struct room *room, struct player *player, const struct club_job *club);
/* Reads the club again, to find ghosts for the next race and to greet `joiner`, who may be NULL. */
void club_refresh(struct room *room, const struct player *joiner);
#endif
