/* Chat in a room. What onlookers say could give the solution away, so racers get it at the end. */
#ifndef RR_TALK_H
#define RR_TALK_H

struct player;
struct race;

/* Passes clean text on, and closes the command. */
void talk_say(struct player *player, const char *text);
/* Hands the racers what was held back while they raced. */
void talk_release(struct race *race);
/* Drops it unread. */
void talk_free(struct race *race);
#endif
