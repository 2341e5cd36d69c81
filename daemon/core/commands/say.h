/* `say` and `ignore`. */
#ifndef RR_SAY_H
#define RR_SAY_H

struct player;

/* A guest has signed in: whom they ignore can now send that account no challenge. */
void say_keep_ignoring(const struct player *player);
#endif
