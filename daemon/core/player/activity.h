/* What a player is doing by themselves: playing alone, a lesson, the sandbox, tv, or a show of
 * their own. Activities form a short stack: a demo covers the game that it solves, and that game is
 * back when the demo ends. A player who is racing has none. */
#ifndef RR_ACTIVITY_H
#define RR_ACTIVITY_H
#include "daemon/core/base/views.h"

struct player;
struct request;

/* The first member of each activity's own struct. */
struct activity {
    const struct activity_type *type;
    struct activity *beneath;
};

/* Only `kind` and `stop` are required. An operation that is NULL falls to the activity beneath. */
struct activity_type {
    enum activity_kind kind;
    /* Saves what must be kept, and frees the activity. */
    void (*stop)(struct activity *activity, struct player *player);
    /* The game that moves go to, even if it is over. */
    struct play *(*play)(struct activity *activity);
    struct board_view (*board)(const struct activity *activity);
    size_t (*lanes)(const struct activity *activity, struct lane_view lanes[MAX_LANES]);
    /* Offered a line that names no command, before it is read as moves; true if it took it. */
    bool (*line)(struct request *request);
    /* Answers `next`. */
    void (*next)(struct request *request);
    /* Called just before a move, undo or restart is answered, so it may add rows. */
    void (*moved)(struct player *player);
};

/* Puts the activity on top of whatever the player is doing. */
void activity_begin(struct player *player, struct activity *activity,
                    const struct activity_type *type);
/* Stops the top activity, which must exist, and uncovers the one beneath. */
void activity_end(struct player *player);
/* Stops them all. The player keeps any seat in a room. */
void activity_end_all(struct player *player);
/* The player's activity of this type, covered or not; or NULL. */
void *activity_find(const struct player *player, const struct activity_type *type);

/* Each of these asks the uppermost activity that has the operation, and returns NULL, false or 0 if
 * none has. */
struct play *activity_play(const struct player *player);
bool activity_board(const struct activity *activity, struct board_view *board);
size_t activity_lanes(const struct activity *activity, struct lane_view lanes[MAX_LANES]);
bool activity_line(struct request *request);
bool activity_next(struct request *request);
void activity_moved(struct player *player);
#endif
