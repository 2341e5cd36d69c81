/* What the screen says of how a game, a race, a challenge or a cup has come out. Each takes the
 * message of its name. */
#ifndef RR_SCREEN_OUTCOME_H
#define RR_SCREEN_OUTCOME_H
#include "daemon/present/screen/frame.h"

/* For any answer that may have saved=0. False if there is nothing of the kind to say. */
bool outcome_unsaved(struct frame *frame, const struct message *message);
void outcome_solve(struct frame *frame, const struct message *message);
void outcome_score(struct frame *frame, const struct message *message);
void outcome_ranked(struct frame *frame, const struct message *message);
void outcome_end(struct frame *frame, const struct message *message);
void outcome_champion(struct frame *frame, const struct message *message);
void outcome_news(struct frame *frame, const struct message *message);
#endif
