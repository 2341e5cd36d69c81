/* Words about ratings, cups, streaks and lists that text mode and the full screen share. Those that
 * return one give an English phrase, or NULL. */
#ifndef RR_TEXT_NOTES_H
#define RR_TEXT_NOTES_H
#include "daemon/core/view/view.h"
#include "protocol/wire/message.h"

/* Whether the room's sprint is rated, and if not, why. */
const char *notes_rated(const struct room_view *room, const struct self_view *self);
/* Appends how the room's cup stands. It must have one. */
void notes_cup(struct buffer *out, enum lang lang, const struct cup_view *cup, uint64_t now);
/* For a message that may have `mend`. */
const char *notes_mend(struct fields fields);

enum { MOST_NOTES = 3 };
/* What is said under a list, from its closing message. Returns how many phrases. */
size_t notes_on_list(const struct message *closing, const char *phrases[MOST_NOTES]);

/* A row's `state`; "" for none. */
const char *notes_state(struct fields row);
/* The first remark on a row from `*from` on, which it moves past. */
const char *notes_remark(struct fields row, size_t *from);
/* Appends a rating as "1662? +162", if the fields have one. */
void notes_rating(struct buffer *out, struct fields fields);
#endif
