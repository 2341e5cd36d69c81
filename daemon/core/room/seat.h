/* Seats, and the tokens that lead back to them after a dropped connection. */
#ifndef RR_SEAT_H
#define RR_SEAT_H
#include "daemon/core/base/index.h"
#include "daemon/core/records/game_jobs.h"

struct room;

enum { TOKEN_LETTERS = 16 };

/* Every idle player in a room has one, so it is kept small. */
struct seat {
    struct player *player;
    struct racer *racer; /* in the running or the last race; or NULL */
    unsigned score;
    uint16_t cup_rank; /* in the running or the last cup, until another race; or 0 */
    bool paused : 1;   /* sits the cup's next round out */
    bool ready : 1;
    bool stays_out : 1; /* hosts without racing */
    bool absent : 1;    /* its player is away and in no race; the room was told that they left */
    bool was_away : 1;  /* its player has been away, so the room is to hear when they are back */
    bool returning : 1; /* handed to a new connection, which has yet to be greeted */
    bool owed_club_news : 1;       /* has yet to hear who played here today */
    bool late : 1;                 /* taken during the running race */
    bool saw_moves : 1;            /* of others in the running race */
    bool wants_rival : 1;          /* said `race now`, and has yet to be given a bot */
    bool stand_in : 1;             /* is that bot's */
    char token[TOKEN_LETTERS + 1]; /* after a restart, empty until `resume` gives it */
    char digest[DIGEST_SIZE];      /* of the token */
    struct index_entry entry;
};

/* Seats a player who is in no room; there must be a free seat. Tells nobody, and gives no token.
 * NULL when memory runs out. */
struct seat *seat_take(struct room *room, struct player *player);
/* Takes the seat out of its room. Tells nobody; leave_room() does the rest of leaving. */
void seat_remove(struct seat *seat);
/* Moves the seat to `to`, who must be in no room. greeting_return() then tells everybody. */
void seat_hand_over(struct player *from, struct player *to);

void seat_issue_token(struct core *core, struct seat *seat);
/* For a seat restored after a restart: only the digest of its token was saved. */
void seat_set_digest(struct core *core, struct seat *seat, const char digest[DIGEST_SIZE]);
/* NULL if no seat has a token with that digest. */
struct seat *seat_find(const struct core *core, const char digest[DIGEST_SIZE]);

/* Whether it would be in a race that began now. */
bool seat_will_race(const struct seat *seat);
#endif
