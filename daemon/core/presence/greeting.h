/* What a player is told on arriving, and on coming back. */
#ifndef RR_GREETING_H
#define RR_GREETING_H
#include "protocol/wire/message.h"

struct player;

/* Greets a new connection, or says goodbye and hangs up if its address is banned. */
void greeting_welcome(struct player *player);
/* For a player who has just logged in or been admitted, after the command's closing line: the
 * message of the day if it is owed, their seat if they have one, and any race that a crash ended.
 */
void greeting_admit(struct player *player);
/* Sends `id` with the state of the player's seat, then the standings, and tells the others. */
void greeting_return(struct player *player, enum message_id id);
/* Sends `id` for each line of the message of the day. */
void greeting_send_motd(struct player *player, enum message_id id, struct fields fields);
#endif
