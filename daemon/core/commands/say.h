/* `say` and `ignore`. */
#ifndef RR_SAY_H
#define RR_SAY_H
#include "protocol/base/base.h"

struct player;
struct request;

enum { SAY_TEXT_SIZE = 4001 }; /* for the most that limits.chat_bytes can be */

/* Takes the rest of the line as something that others will read. False once refused, for a mute or
 * a limit on chat. */
bool say_take_text(struct request *request, char text[SAY_TEXT_SIZE]);
/* A guest has signed in: whom they ignore can now send that account no challenge. */
void say_keep_ignoring(const struct player *player);
#endif
