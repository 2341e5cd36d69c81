/* Playing alone. */
#ifndef RR_SOLO_H
#define RR_SOLO_H
#include "daemon/core/base/timer.h"
#include "daemon/core/play/play.h"
#include "daemon/core/player/activity.h"
#include "protocol/wire/message.h"

struct recipe;

enum solo_purpose {
    SOLO_EARNEST,  /* counts for records */
    SOLO_PRACTICE, /* stored, but earns nothing: warm-ups, lessons, the sandbox, takeovers */
};

struct solo {
    struct activity activity;
    struct player *player;
    enum solo_purpose purpose;
    bool attempt; /* the first at an open daily */
    bool resumed;
    uint64_t by_search;
    uint64_t next_save;
    struct timer save;
    struct ghosts *ghosts;
    struct play play;
    struct puzzle puzzle;
};

/* Begins a puzzle in earnest: minds the campaign's locks and the first attempt. With `pick_up`, a
 * begun attempt goes on from where it stood. False once refused, or to run again. */
bool solo_play(struct request *request, const struct recipe *recipe, bool pick_up);
/* Begins practice on the first `count` steps of a trail. False once refused. */
bool solo_begin_from(struct player *player, const struct puzzle *puzzle, const struct trail *trail,
                     uint32_t count);
/* Starts the same puzzle over, with a fresh count and clock. */
void solo_start_over(struct solo *solo);
/* The board changed: what is unfinished will be saved. */
void solo_moved(struct solo *solo);
/* The player is now another account, or has just become one. */
void solo_signed_in(struct player *player);
/* Refuses a level that is not open yet. */
bool campaign_refuses(struct player *player, const struct recipe *recipe);

/* Puts away what the player was doing and starts the puzzle, taking over its hold on a table. Says
 * nothing. False, with the command refused and the puzzle released, when memory runs out. */
bool solo_begin(struct player *player, struct puzzle *puzzle, enum solo_purpose purpose);
/* Closes the command with the keys that describe the game in hand, and any `more`. */
void solo_announce(struct player *player, enum message_id id, struct fields more);
/* The player's game, even beneath a show or a lesson; or NULL. */
struct solo *solo_of(const struct player *player);
/* Records a solved level in the player's profile. */
void campaign_score(struct player *player, const struct puzzle *level, struct finish *finish);
#endif
