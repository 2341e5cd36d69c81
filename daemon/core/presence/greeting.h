/* What a player is told on arriving, and on coming back. */
#ifndef RR_GREETING_H
#define RR_GREETING_H
#include "protocol/wire/message.h"

struct player;

/* Greets a new connection, or says goodbye and hangs up if its address is banned. */
void greeting_welcome(struct player *player);
/* Call after the closing line of a command that logged a player in or admitted them. Sends the
 * message of the day if it is owed, the seat that they have taken over, and word of a race that was
 * lost in a crash. */
void greeting_admit(struct player *player);
/* The player is back in their seat: sends `id` with its state, and tells the room. */
void greeting_return(struct player *player, enum message_id id);
/* Sends `id` for each line of the message of the day. */
void greeting_send_motd(struct player *player, enum message_id id, struct fields fields);
#endif
