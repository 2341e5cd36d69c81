/* Rooms: who sits together, who hosts and who watches. What they race is in race/. */
#ifndef RR_ROOM_H
#define RR_ROOM_H
#include "daemon/core/base/state.h"
#include "daemon/core/base/views.h"
#include "daemon/core/room/seat.h"
#include "protocol/engine/recipe.h"

struct request;

enum { KICKS_REMEMBERED = 4, AFTER_THE_SET = DAILY_KINDS + 1 };

_Static_assert(AFTER_THE_SET == 4,
               "saved rooms store this number, so a longer set needs a migration");

struct room {
    struct core *core;
    struct seat *seats[ROOM_SEATS];
    unsigned seat_count;
    unsigned watcher_count;
    struct player_list watchers;
    enum room_state state;
    struct race *race;  /* the running or the last one; or NULL */
    struct timer timer; /* the wait for the unready, the countdown, or the race's end */

    struct name name;
    struct seat *owner; /* hosts whenever it is connected */
    struct seat *host;  /* the owner, or a stand-in; NULL while nobody is connected */
    struct recipe next;
    const struct search_table *table; /* held for `next` */
    unsigned round; /* of `next`: 1 to DAILY_KINDS in the daily set, then AFTER_THE_SET; else 0 */
    uint32_t time_limit;
    bool open; /* made by `race`, for strangers */
    bool unlisted;
    bool manual;                /* only the host starts a race */
    bool club;                  /* the store keeps its runs */
    bool has_history;           /* the store may know something of it */
    bool ghosts_due;            /* a race has ended since the club's ghosts were last looked for */
    bool unsettled;             /* changed, and waiting in core->unsettled */
    char password[DIGEST_SIZE]; /* a digest, or empty */
    uint64_t kicked[KICKS_REMEMBERED]; /* identities, the latest first */
    struct show *show;                 /* the host's, for everybody; or NULL */
    struct ghost_runs *ghost_runs;     /* for the next race; or NULL */

    TAILQ_ENTRY(room) link;
    TAILQ_ENTRY(room) racing_link;
    TAILQ_ENTRY(room) unsettled_link;
    struct index_entry entry;
};

struct room *room_find(const struct core *core, const char *key);
/* Empty, and on the daily set; settling frees it unless somebody has come by then. NULL when memory
 * runs out. */
struct room *room_new(struct core *core, const struct name *name);
/* Notes a change, whose consequences settle_rooms() works out when the command or timer is done. */
void room_unsettle(struct room *room);

/* Reads and makes a puzzle for a room, as tables_request() does. */
bool room_request_puzzle(struct request *request, const char *code, struct recipe *recipe,
                         struct puzzle *puzzle);
/* Sets the next race's puzzle, or the daily set for NULL, and holds its table, if it has one. */
void room_choose(struct room *room, const struct recipe *recipe, const struct search_table *table);

/* The player must be in no room. Tells nobody. */
void room_add_watcher(struct room *room, struct player *player);
/* The player attends to something else: a watcher leaves the room, and one with a seat keeps it but
 * stops seeing the racers' moves. */
void room_look_away(struct player *player);

/* The seats that the room sees as taken: a bot's, or that of somebody who is not absent. */
unsigned room_players(const struct room *room);
/* How many are ready, of how many who could be. */
unsigned room_ready(const struct room *room, unsigned *contenders);
/* Leaves only the bots ready. */
void room_reset_ready(struct room *room);
/* Whether any person has a seat and is connected or in mid-race. */
bool room_is_alive(const struct room *room);
bool room_is_public(const struct room *room);
bool room_is_host(const struct player *player);
/* A seat's player, a bot or a watcher, by the name as typed; or NULL. */
struct player *room_member(const struct room *room, const char *text);
/* As machine mode spells it. */
const char *room_state_name(enum room_state state);
void room_refuse_not_host(struct player *player);
#endif
