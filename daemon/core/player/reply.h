/* Saying things to one player. An OK or an ERR closes the player's command; each command gets
 * exactly one, at once or after a job. */
#ifndef RR_REPLY_H
#define RR_REPLY_H
#include "protocol/wire/message.h"

struct player;

void reply(struct player *player, enum message_id id, struct fields fields);
/* With words of its own in place of the table's; NULL keeps the table's. */
void reply_words(struct player *player, enum message_id id, const char *words,
                 struct fields fields);
/* A row of words for people, which any presentation can show without knowing what it is for. */
void reply_paragraph(struct player *player, const char *words, struct fields fields);
/* Any message. Nothing is sent to a player who has no connection, or is leaving. */
void reply_send(struct player *player, const struct message *message);

enum { MAX_JOINED_FIELDS = 48 };
/* Joins two lists of keys. The result lives in `all`, and `first` may be an earlier such result. */
struct fields reply_join(struct field all[MAX_JOINED_FIELDS], struct fields first,
                         struct fields more);
#endif
