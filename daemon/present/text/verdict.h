/* How a contest came out, in text mode and on the full screen. Each function appends sentences,
 * unwrapped, or nothing if there is nothing to tell. */
#ifndef RR_VERDICT_H
#define RR_VERDICT_H
#include "daemon/core/view/view.h"

/* For one who has just solved a puzzle alone: how they did against its ghosts. */
void verdict_on_ghosts(struct buffer *out, const struct player *player);
/* For one whose room has just ended the daily set: its winner and the score. */
void verdict_on_set(struct buffer *out, const struct player *player);

/* For a board on which a sprint's puzzle has just been lost: how, and what was better. */
void verdict_on_slip(struct buffer *out, enum lang lang, const struct board_view *board);
/* For an EV_SCORE: the tally, and how it stands to the ghosts' and the personal best. */
void verdict_on_sprint(struct buffer *out, const struct player *player, struct fields score);
/* For a ROW_SLIP: its words, and the board on which it happened, which has no table. */
void verdict_on_past_slip(struct buffer *out, enum lang lang, struct fields slip);
bool verdict_slip_board(struct fields slip, struct puzzle *puzzle, struct position *position);
/* The English phrase for a race's EV_END. */
const char *verdict_on_end(struct fields end);
#endif
