/* `league`, `club`, `clubs` and `news`. */
#ifndef RR_CLUBS_COMMANDS_H
#define RR_CLUBS_COMMANDS_H
#include "protocol/base/base.h"

struct club_job;
struct request;

/* Fetches the club that `word` names, or if that is empty the player's own: the room's, or else
 * their latest. `week` is as in struct club_job. NULL once refused, or to run again. */
const struct club_job *clubs_request(struct request *request, const char *word, int32_t week);
#endif
