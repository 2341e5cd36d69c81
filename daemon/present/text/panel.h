/* The board in front of the reader and what goes with it: goal, rule, counts and standings. */
#ifndef RR_TEXT_PANEL_H
#define RR_TEXT_PANEL_H
#include "daemon/present/text/page.h"
#include "protocol/view/board.h"

/* A first look: the goal, the board, the counts with each minimum that the message gives, and,
 * for a board that the reader may play, whatever they have yet to be told about playing it. */
void panel_open(struct page *page);
/* The pictures of a first look, and no more. */
void panel_start_and_goal(struct page *page, const struct board_view *board);
/* The picture of a later look, with the goal unless that is plain. */
void panel_board(struct page *page, const struct board_view *board);
/* A later look: a small board, then the counts. */
void panel_update(struct page *page);
/* The look that an onlooker is owed, with standings, if there is still anything to look at. */
void panel_look(struct page *page);
/* Where a show leaves the reader: at their own board if they had one. */
void panel_hand_back(struct page *page);
/* What is still owed after a paste, or after a demo. */
void panel_catch_up(struct page *page);
/* The picture alone, or the position in words for a brief reader. */
void panel_draw(struct page *page, const struct shape *shape, const struct position *position,
                enum board_size size);
/* Three characters, such as "**." for two stars. */
void panel_stars(struct buffer *out, uint64_t stars);
/* Gives the family's rule, unless it was given before. */
void panel_rule(struct page *page, enum family family);
/* The same for the next or the running race in the reader's room, with the sprint's rule too. */
void panel_room_rule(struct page *page);
/* One line on who leads, if there is more than one racer. */
void panel_standings(struct page *page);
/* Whether `interval_ms` have passed since this last said so. */
bool panel_is_due(struct page *page, uint32_t interval_ms);
#endif
