/* Telling a player news, and keeping what their home screen and `catchup` need of it. */
#ifndef RR_TIDINGS_H
#define RR_TIDINGS_H
#include "daemon/core/records/club_jobs.h"
#include "protocol/wire/message.h"

struct player;

/* `id` is EV_NEWS or ROW_NEWS. */
void tidings_send(struct player *player, enum message_id id, const struct news *news);
/* One item, as it happens. The player may be NULL. */
void tidings_tell(struct player *player, const struct news_item *item);
/* An account has arrived: looks for its clubs and its news, and tells them when they come. */
void tidings_fetch(struct player *player);
/* A job to load them, of a type with QUERY_LOAD_NEWS. NULL when memory runs out. */
struct news_job *tidings_job(const struct player *player, const struct job_type *type);
/* Notes the clubs that such a job has found. */
void tidings_note_clubs(struct player *player, const struct news_job *job);
/* The account has just raced in that club, or made it. */
void tidings_add_club(struct player *player, const struct name *club);
/* The challenge from that name no longer waits. */
void tidings_drop_challenge(struct player *player, const char *name);

/* Notes the open dailies that are on offer in that club. */
void tidings_offer(struct player *player, const struct name *club, unsigned offers);
/* Those of a set that the player has not finished. */
unsigned tidings_unplayed(const struct player *player, unsigned offers);
/* Those that were noted, are still open and have not been finished since. */
unsigned tidings_offers(const struct player *player);
#endif
