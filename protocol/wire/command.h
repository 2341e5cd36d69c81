/* The commands, as rows that dispatch, `help` and the manual's test all read. */
#ifndef RR_COMMAND_H
#define RR_COMMAND_H
#include "protocol/base/base.h"

enum command_id {
#define COMMAND(name, aliases, usage, least, flags, topic, help) COMMAND_##name,
#include "protocol/wire/tables/all.def"
    COMMAND_COUNT
};

enum topic {
    TOPIC_PLAY,
    TOPIC_MOVES,
    TOPIC_RINGS,
    TOPIC_HANOI,
    TOPIC_LONDON,
    TOPIC_CODES,
    TOPIC_SPRINT,
    TOPIC_ROOMS,
    TOPIC_CLUBS,
    TOPIC_RATINGS,
    TOPIC_HOST,
    TOPIC_WATCH,
    TOPIC_REPLAYS,
    TOPIC_CAMPAIGN,
    TOPIC_BOARDS,
    TOPIC_SANDBOX,
    TOPIC_LEARN,
    TOPIC_ACCOUNT,
    TOPIC_YOU,
    TOPIC_BOTS,
    TOPIC_COUNT
};

/* The dispatcher checks these, so handlers need not. */
enum command_flag {
    OPEN_TO_ALL = 1 << 0, /* works before a private server has admitted the visitor */
    NO_WORDS = 1 << 1,    /* takes no arguments */
    NOT_IN_RACE = 1 << 2, /* refused from the countdown until the player's race is over */
    GIVES_UP = 1 << 3,    /* would end the player's race, so a person is asked first */
    IN_ROOM = 1 << 4,     /* seated or watching */
    SEATED = 1 << 5,
    HOST = 1 << 6,
    CONTROLS_SHOW = 1 << 7, /* needs a demo or replay that this player controls */
    MAY_BE_MOVE = 1 << 8,   /* a line that reads as a move, such as `d a`, is that move */
    HOLDS_SECRET = 1 << 9,  /* see command_secret() */
    UNLISTED = 1 << 10,     /* not in the help */
    /* A word that also heads programs' output, which is read as moves: it is the command only on a
     * line of its own, and is never taken for what a slip meant. */
    ALONE = 1 << 11,
    NEW_GAME = 1 << 12, /* though NOT_IN_RACE, it may take the place of a sprint alone */
};

struct command {
    enum command_id id;
    const char *name;
    const char *aliases; /* separated by spaces */
    const char *usage;
    unsigned least_words;
    unsigned flags;
    enum topic topic;
    const char *help;
};

const struct command *command_get(enum command_id id);
/* By name or alias, in any letter case; NULL if there is none. */
const struct command *command_find(const char *word, size_t length);
/* The listed command that the word is most likely a slip for, or NULL. */
const struct command *command_nearest(const char *word);
/* Where in a whole or half-typed line a secret begins, so that it is neither echoed nor kept in a
 * history; NULL if it holds none. */
const char *command_secret(const char *line);
#endif
