/* An activity that takes a player through the course, a page at a time. */
#ifndef RR_LESSON_H
#define RR_LESSON_H
#include "protocol/base/base.h"

struct player;
struct request;

/* The open lesson, even beneath a show; or NULL. */
struct lesson *lesson_of(const struct player *player);
/* Tells a page that exists, counted from 0, and closes the command. */
void lesson_open(struct request *request, size_t chapter, size_t page);
/* Tells the open page again as it stands, with the moves made and the answer found. */
void lesson_retell(struct player *player);
/* Judges an answer and closes the command. False, having done nothing, if no question is waiting.
 */
bool lesson_answer(struct player *player, const char *text);
#endif
