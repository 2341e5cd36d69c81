/* Seats, and the tokens that lead back to them after a dropped line. */
#ifndef RR_SEAT_H
#define RR_SEAT_H
#include "daemon/core/base/index.h"
#include "daemon/core/records/game_jobs.h"

struct room;

enum { TOKEN_LETTERS = 16 };

struct seat {
    struct player *player;
    struct racer *racer; /* in the running or the last race; or NULL */
    unsigned score;
    bool ready;
    bool stays_out; /* hosts without racing */
    bool absent;    /* its line dropped between races, and the room was told that it left */
    bool was_away;  /* its line dropped, so the room is to hear that it is back */
    bool returning; /* handed to a new connection, which has yet to be greeted */
    char token[TOKEN_LETTERS + 1]; /* after a restart, empty until it is used */
    char digest[DIGEST_SIZE];      /* of the token */
    struct index_entry entry;
};

/* Seats a player who is in no room; there must be a free seat. Tells nobody, and gives no token.
 * NULL when memory runs out. */
struct seat *seat_take(struct room *room, struct player *player);
/* Takes the seat out of its room. Tells nobody; leave_room() does the rest of leaving. */
void seat_remove(struct seat *seat);
/* `to` must be in no room. It learns of the seat from greeting_return(). */
void seat_hand_over(struct player *from, struct player *to);

void seat_issue_token(struct core *core, struct seat *seat);
/* For a restored seat, whose token only its player knows. */
void seat_set_digest(struct core *core, struct seat *seat, const char digest[DIGEST_SIZE]);
/* NULL if no seat has a token with that digest. */
struct seat *seat_find(const struct core *core, const char digest[DIGEST_SIZE]);

/* Whether it would be in a race that began now. */
bool seat_will_race(const struct seat *seat);
#endif
