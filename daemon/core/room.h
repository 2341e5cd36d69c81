/* Rooms: who sits together, who hosts, who watches, and who hears what. */
#ifndef RR_ROOM_H
#define RR_ROOM_H
#include "daemon/core/base/state.h"
#include "daemon/core/records/game_jobs.h"
#include "daemon/core/view.h"

struct request;

enum { TOKEN_LETTERS = 16, KICKS_REMEMBERED = 4, AFTER_THE_SET = DAILY_KINDS + 1 };

struct seat {
    struct player *player;
    struct racer *racer; /* in the running or the last race */
    unsigned score;
    bool ready;
    bool stays_out;
    bool absent;    /* its line dropped outside a race: the room was told that it left */
    bool returning; /* handed to a new connection, which has yet to be greeted */
    bool was_away;
    char token[TOKEN_LETTERS + 1]; /* after a restart, empty until it is used */
    char digest[DIGEST_SIZE];
    struct index_entry entry;
};

struct room {
    struct core *core;
    struct seat *seats[ROOM_SEATS];
    unsigned seat_count;
    unsigned watcher_count;
    struct player_list watchers;
    enum room_state state;
    struct race *race;
    struct timer timer; /* the wait for the unready, the countdown, or the race's end */

    struct name name;
    struct seat *owner; /* hosts whenever it is connected */
    struct seat *host;
    struct recipe next;
    const struct search_table *table; /* held for `next` */
    unsigned round; /* of `next`: 1 to DAILY_KINDS in the daily set, then AFTER_THE_SET; else 0 */
    uint32_t time_limit;
    bool open; /* made by `race` */
    bool unlisted;
    bool manual;
    bool club;        /* keeps its runs */
    bool has_history; /* the store may know something of it */
    bool ghosts_due;  /* a race has ended since they were last called */
    bool unsettled;   /* changed, and waiting in core->unsettled */
    char password[DIGEST_SIZE];
    uint64_t kicked[KICKS_REMEMBERED];
    struct show *show;
    struct ghost_runs *ghost_runs; /* for the next race */

    TAILQ_ENTRY(room) link;
    TAILQ_ENTRY(room) racing_link;
    TAILQ_ENTRY(room) unsettled_link;
    struct index_entry entry;
};

struct room *room_find(const struct core *core, const char *key);
/* Empty, on the daily set; the next room_settle() frees it unless somebody has come. NULL when
 * memory runs out. */
struct room *room_new(struct core *core, const struct name *name);
/* Sets the next race's puzzle, the daily set for NULL, and holds its table, if it has one. */
void room_choose(struct room *room, const struct recipe *recipe, const struct search_table *table);
/* Notes a change, whose consequences rooms_settle() works out. */
void room_unsettle(struct room *room);
/* For each room that has changed: passes the host's role on, starts or ends a race, or frees it. */
void rooms_settle(struct core *core);
/* The owner is gone: what was set for a class must not outlast its teacher and stall the room. */
void room_disown(struct room *room);

/* Seats a player who is in no room; there must be a free seat. Tells nobody, and gives no token.
 * NULL when memory runs out. */
struct seat *room_seat(struct room *room, struct player *player);
/* Frees a bot's seat, or one that is only kept warm, if that is what it takes. */
bool room_find_space(struct room *room);
void room_add_watcher(struct room *room, struct player *player);
/* Adds a watcher who is in no room, and sends `id` with the room's state, then the standings. */
void room_begin_watching(struct room *room, struct player *player, enum message_id id);
/* Reads and checks a puzzle for a room, as tables_request() does. */
bool room_request_puzzle(struct request *request, const char *code, struct recipe *recipe,
                         struct puzzle *puzzle);
/* Gives up any race. Does nothing outside a room. May free the room. */
void room_leave(struct player *player);
void room_line_dropped(struct player *player);
/* `to` is in no room. It learns of the seat from `resume` or player_greet(). */
void room_hand_seat(struct player *from, struct player *to);

/* Seats that the room can see: taken by a bot or by somebody who has not left. */
unsigned room_players(const struct room *room);
/* Whether any person is seated, connected or in mid-race. */
bool room_is_alive(const struct room *room);
bool room_is_public(const struct room *room);
bool room_is_host(const struct player *player);
/* A seat, a bot or a watcher, by the name as typed; or NULL. */
struct player *room_member(const struct room *room, const char *text);
/* From the countdown until the player's race is over. */
bool room_is_racing(const struct player *player);
/* NULL unless the player may move in a race right now. */
struct racer *room_racer(const struct player *player);
/* How many are ready, of how many who could be. */
unsigned room_ready(const struct room *room, unsigned *contenders);
/* The running race's code, else the next one's. Returns `out`. */
const char *room_puzzle(const struct room *room, char out[PUZZLE_CODE_SIZE]);
const char *room_state_name(enum room_state state);
/* Whether its watchers are written to on a tick. */
bool room_is_crowded(const struct room *room);
unsigned room_round(const struct room *room);
void room_refuse_not_host(struct player *player);

/* Whom a broadcast reaches. `player` is never NULL. */
typedef bool room_filter(const struct player *player, const void *context);
/* To each seat and watcher that the filter, if any, lets through. */
void room_send(const struct room *room, struct message *message, room_filter *filter,
               const void *context);
/* To everybody but `except`, which may be NULL. */
void room_tell(struct room *room, const struct player *except, enum message_id id,
               struct fields fields);
/* Sends a message with the keys that describe the room, and `more`. */
void room_describe(const struct room *room, struct player *to, enum message_id id,
                   struct fields more);
/* Says EV_ROOM to everybody but `except`. */
void room_changed(struct room *room, const struct player *except, const char *what);

void seat_issue_token(struct core *core, struct seat *seat);
#endif
