/* A club's league. Nothing of it is stored: it follows from its members' first attempts, so it does
 * not matter who played first, or where. */
#ifndef RR_LEAGUE_H
#define RR_LEAGUE_H
#include "daemon/core/records/profile.h"
#include "protocol/input/unicode.h"

enum {
    WEEK_DAYS = 7,
    LEAGUE_MEMBERS = 300, /* accounts, the latest to race there; and as many guests */
};

struct member {
    struct name name;
    uint64_t account; /* 0 for a guest, who counts by name */
    uint32_t entered; /* a bit for each daily that has an entry, from the league's `first_day` */
    uint16_t number;  /* its index before league_score() */
    /* The week's. */
    unsigned rank, points, played;
    unsigned days[WEEK_DAYS];
};

/* A member's first attempt at one daily. */
struct league_entry {
    uint64_t run, race;
    int64_t seq;   /* the order of arrival in the store */
    int64_t score; /* the moves, or a sprint's tally, negated */
    uint64_t ms;
    int32_t day;
    uint16_t member; /* an index */
    uint8_t kind;
    bool apart, struck;
    unsigned rank, points; /* 0 if it is either */
};

struct league {
    int32_t week;      /* its Monday */
    int32_t first_day; /* of the entries; it may be the day before the week */
    struct member *members;
    size_t member_count;
    struct league_entry *entries;
    size_t entry_count;
};

int32_t league_monday(int32_t day);
/* Whether even that week's last dailies have closed. */
bool league_is_over(int32_t week, int32_t today);

/* Gives ranks and points. Sorts the members by rank, with those who have not played last, and the
 * entries by daily and then by rank. */
void league_score(struct league *league);
void league_free(struct league *league);
/* By the name's key; or NULL. */
struct member *league_member(const struct league *league, const char *key);
/* How many members, from the first, are on the week's table. */
size_t league_players(const struct league *league);
/* The end of the entries at the same daily as `first`. */
const struct league_entry *league_daily_end(const struct league *league,
                                            const struct league_entry *first);

/* Sets of open dailies have a bit for each, yesterday's first. 0 for one that is not open. */
unsigned league_open_bit(int32_t day, unsigned kind, int32_t today);
unsigned league_count(unsigned set);
/* Whether it is a finish that others can race as a ghost. */
bool league_is_ghost(const struct league_entry *entry);
/* The open dailies that have a ghost, and no entry under that name. */
unsigned league_offers(const struct league *league, const char *key, int32_t today);
#endif
