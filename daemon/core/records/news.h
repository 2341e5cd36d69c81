/* What has changed for a player in their clubs and challenges. */
#ifndef RR_NEWS_H
#define RR_NEWS_H
#include "daemon/core/records/league.h"

enum { MOST_NEWS = 12, NEWS_OF_A_KIND = 3 };

enum news_kind {
    NEWS_CHALLENGED,
    NEWS_SENT,
    NEWS_VOID, /* a challenge was not sent, or has no result */
    NEWS_WON,  /* these three are of a challenge, from the reader's side */
    NEWS_LOST,
    NEWS_DRAWN,
    NEWS_BEATEN,
    NEWS_WEEK,
    NEWS_CUP,
    NEWS_OFFER,
    NEWS_TABLE,
};

struct news_item {
    enum news_kind kind;
    char name[NAME_SIZE]; /* whom it is about */
    char room[NAME_SIZE];
    bool others; /* they are not the only one */
    bool you;    /* they are the reader */
    int32_t day;
    uint8_t daily;
    uint64_t theirs, own; /* moves, tallies or points; of an offer, `own` counts its dailies */
    uint64_t ms;
};

struct news {
    struct news_item items[MOST_NEWS];
    size_t count;
};

/* Somebody who took a week or a cup. */
struct champion {
    uint64_t id; /* grows with each that is stored */
    bool of_cup;
    int64_t began, ended; /* seconds since 1970 */
    struct name name;
    unsigned points, players;
};

/* A club as one reader finds it. */
struct club_sight {
    const char *room;
    const char *reader; /* a name's key */
    const struct league *league;
};

/* Each adds nothing once the news is full, or has NEWS_OF_A_KIND such items. */
void news_add(struct news *news, const struct news_item *item);
/* Who has bettered the reader's entries, elsewhere than in the same race, after the run `seen`. */
void news_add_beaten(struct news *news, const struct club_sight *club, int64_t seen);
/* The newest week and cup among these, newest first, that came after `seen` and ended lately. */
void news_add_champions(struct news *news, const struct club_sight *club,
                        const struct champion *champions, size_t count, uint64_t seen,
                        int32_t today);
/* `offers` is a set of open dailies. */
void news_add_offer(struct news *news, const struct club_sight *club, unsigned offers,
                    int32_t today);
/* Who leads the week. */
void news_add_table(struct news *news, const struct club_sight *club);
#endif
