/* Ratings: Glickman's first system, over all pairs of a race, and weighted so that a full room
 * counts for under three duels. */
#ifndef RR_RATING_H
#define RR_RATING_H
#include "protocol/base/fields.h"

enum {
    FIRST_RATING = 1500,
    FIRST_DEVIATION = 350,
    SURE_DEVIATION = 110, /* above it, a rating is shown with a question mark */
    /* The server's list takes those who have met so many accounts with so many rated races each,
     * and have raced within so many days. Else wins over fresh accounts would buy the top of it. */
    LISTED_RIVALS = 3,
    SEASONED_RACES = 5,
    LISTED_DAYS = 30,
};

/* One racer's part in a rated race. */
struct rated {
    uint64_t account;
    unsigned place; /* the lower the better, and equals are level; 0 for no finish */
    bool suspect;   /* too fast, or struck: can lose but not gain, and nobody loses to them */
    double rating, deviation;     /* before it */
    double change, new_deviation; /* out */
};

/* An account's rating as it is shown. */
struct rating {
    unsigned value, deviation;
    unsigned races;
    unsigned rivals; /* seasoned ones, up to LISTED_RIVALS */
    bool idle;       /* for LISTED_DAYS */
};

/* For use inside FIELDS(). */
#define RATING_FIELDS(r)                                         \
    NUM("rating", (r)->value), NUM("deviation", (r)->deviation), \
        FLAG("unsure", (r)->deviation > SURE_DEVIATION)

/* What a deviation has grown to after so many idle days. */
double rating_after_idling(double deviation, double days);
void rating_update(struct rated *racers, size_t count);
unsigned rating_whole(double value);

enum { CHANGE_TEXT_SIZE = 12 };
/* A field's number has no sign. Returns `out`. */
const char *rating_change_text(int change, char out[CHANGE_TEXT_SIZE]);
#define CHANGE_FIELD(change) \
    STR("change", rating_change_text(change, (char[CHANGE_TEXT_SIZE]){ 0 }))
#endif
