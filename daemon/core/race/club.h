/* A named room is a standing club: the store keeps its runs, its score and its lock. */
#ifndef RR_CLUB_H
#define RR_CLUB_H

struct club_job;
struct player;
struct request;
struct room;

/* What the store knows of the club, whatever the job's status. NULL once refused, or to run again.
 */
const struct club_job *club_request(struct request *request, const char *key);
/* Gives a new room its club's settings. */
void club_adopt(struct room *room, const struct club_job *club);
/* Stores the room's lock and listing, if it is a club. */
void club_save(struct room *room);
/* Tells a joiner who has played here today. If `club` is NULL it is read first, so that comes
 * later. */
void club_greet(struct room *room, struct player *player, const struct club_job *club);
/* Reads the club again, to find ghosts for the next race and to greet `joiner`, who may be NULL. */
void club_refresh(struct room *room, const struct player *joiner);
#endif
