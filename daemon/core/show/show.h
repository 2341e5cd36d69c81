/* Shows: the solver (a demo) or stored runs (a replay), played out for one player or for a room. A
 * show stores nothing, and leaves its viewers' own games where they were. */
#ifndef RR_SHOW_H
#define RR_SHOW_H
#include "daemon/core/base/timer.h"
#include "daemon/core/play/track.h"
#include "daemon/core/player/activity.h"
#include "protocol/wire/message.h"

struct core;

/* Speeds are in hundredths: of a move a second for a demo, of the real pace for a replay. */
enum { SPEED_MAX = 0, SPEED_ONE = 100, DEMO_SPEED = 2 * SPEED_ONE };

struct show {
    struct activity activity; /* a room's show is nobody's activity, but is viewed as one */
    struct core *core;
    struct player *player; /* its one viewer; NULL for a room's show */
    struct room *room;
    bool demo; /* one track, with no trail */
    bool paused;
    bool ended;
    bool stays; /* tv's: it is not freed at its end, only when it is stopped */
    bool has_last;
    struct move last; /* of the followed track */
    unsigned speed;
    unsigned following;  /* a track, from 1; 0 is the winner */
    uint64_t at;         /* steps shown */
    uint64_t of;         /* steps in all */
    uint64_t paced_from; /* `at`, at the last change of pace */
    uint64_t clock;      /* how far into the show it was at `anchor`, in milliseconds */
    uint64_t anchor;     /* a time on the core's clock */
    uint64_t length;
    uint32_t seconds; /* a sprint's */
    uint64_t race;    /* to tell the viewers; or 0 */
    uint64_t by_search;
    struct timer timer;
    struct puzzle puzzle;
    size_t count;
    struct track tracks[];
};

/* Each copies the puzzle and holds its table. NULL when memory runs out. */
struct show *show_new_demo(struct core *core, const struct puzzle *puzzle,
                           const struct position *from, unsigned speed);
struct show *show_new_replay(struct core *core, const struct puzzle *puzzle, const struct run *runs,
                             size_t count, unsigned speed);
/* Announces the show to the player with `id` and starts it, for the whole room if `shared`. */
void show_begin(struct show *show, struct player *player, enum message_id id, bool shared,
                bool assisted);
/* Tells the viewers that it was cut short, unless it has ended, and frees it. Accepts NULL. */
void show_stop(struct show *show);

/* The show that is the player's activity, or NULL. */
struct show *show_own(const struct player *player);
/* What the player is shown: their own, or their room's while they do nothing else. Or NULL. */
struct show *show_of(const struct player *player);
/* Whether a show that the player asked for is on its way to an end. */
bool show_is_running(const struct player *player);
/* An ended replay stays for its controls until the player does anything else. */
void show_drop_if_ended(struct player *player);
/* Tells somebody who has just come in what the room is watching. */
void show_catch_up(struct player *player);
/* Answers `follow`; a NULL key is the leader. */
void show_follow(struct player *player, const char *key, const char *word);
uint64_t show_clock(const struct show *show);
const struct track *show_followed(const struct show *show);
/* The first is for the followed track; the second sets any other's board up first. */
struct board_view show_board(const struct show *show, const struct track *track);
struct board_view show_look_at(struct show *show, const struct track *track);
/* The track of the name with this key, or NULL. */
const struct track *show_find_track(const struct show *show, const char *key);

/* Plays up to `count` steps now, and returns whether there are more. */
bool show_advance(struct show *show, uint64_t count);
/* Replays only: jumps, telling nobody, to step `at` or to the time `ms`, whichever comes first. */
void show_seek(struct show *show, uint64_t at, uint64_t ms);
/* Pauses, or goes on at that speed. */
void show_set_pace(struct show *show, bool paused, unsigned speed);
/* Tells the viewers that it is over. A demo is freed, unless it `stays`. */
void show_end(struct show *show);
/* To each viewer but `except`, which may be NULL. */
void show_tell(const struct show *show, const struct player *except, enum message_id id,
               struct fields fields);

#endif
