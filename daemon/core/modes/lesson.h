/* An activity that takes a player through the course, a page at a time. */
#ifndef RR_LESSON_H
#define RR_LESSON_H
#include "protocol/base/base.h"

struct lesson;
struct player;
struct request;

/* The open lesson, even beneath a show; or NULL. */
struct lesson *lesson_of(const struct player *player);
/* Opens a page, which must exist, and closes the command. Both numbers count from 0. */
void lesson_open(struct request *request, size_t chapter, size_t page);
/* Sends the rows of the open page as it stands, with the moves made and the answer found. No show
 * may cover the lesson. */
void lesson_describe(const struct lesson *lesson);
/* Answers `learn again` with those rows, or refuses it if no lesson is open or a show covers it. */
void lesson_retell(struct player *player);
/* Judges an answer and closes the command. False, doing nothing, if no question is waiting. */
bool lesson_answer(struct player *player, const char *text);
#endif
