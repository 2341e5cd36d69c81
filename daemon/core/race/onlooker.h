/* What somebody in a room sees of its race. Everybody sees how far the racers have come. An
 * onlooker may also see their moves, which on an open daily assists the onlooker's attempt. */
#ifndef RR_ONLOOKER_H
#define RR_ONLOOKER_H
#include "daemon/core/base/views.h"
#include "protocol/wire/message.h"

struct player;
struct race;
struct racer;
struct room;

/* Decides whether somebody who is not racing sees the moves, which may mark their attempt. */
void onlooker_admit(const struct race *race, struct player *player);
/* Says EV_STANDING for each racer. */
void onlooker_send_standings(const struct race *race, struct player *player);
/* Adds a watcher who is in no room, and sends `id` with the room's state, then the standings. */
void onlooker_begin_watching(struct room *room, struct player *player, enum message_id id,
                             bool assisted);

/* Shows the player that racer's board, or for NULL the leader's. */
void onlooker_follow(struct player *player, const struct racer *racer);
/* Whose board the player follows; NULL if they may see none. */
const struct racer *onlooker_followed(const struct player *player);
/* The lanes of the room that the player is in. A host who sits out has one only on request. */
size_t onlooker_lanes(const struct player *player, bool with_sitter,
                      struct lane_view lanes[MAX_LANES]);
#endif
