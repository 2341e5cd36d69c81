/* A command on its way through its handler.
 *
 * A handler that needs something from a worker asks for it and returns. When the answer is in, the
 * whole line runs again and finds it. So a handler reads straight through, and checks afresh what
 * may have changed meanwhile; the price is that it must change nothing until it has all it needs.
 *
 * Throughout the core, "false once refused, or to run again" means that a function has either
 * closed the command with an error or parked it. Either way the handler should just return. */
#ifndef RR_REQUEST_H
#define RR_REQUEST_H
#include "daemon/core/player/player.h"
#include "daemon/core/player/refuse.h"
#include "daemon/core/player/reply.h"

#include <strings.h>

struct request {
    struct core *core;
    struct player *player;
    const char *line;                         /* whole, trimmed */
    const char *rest;                         /* the words not yet taken, trimmed */
    void (*run_again)(struct player *player); /* kept with the line if it is parked */
    /* Set by a handler that has stopped, unanswered, because this holder's search tables are in its
     * way. The dispatcher makes space and runs it again, or else refuses. */
    struct holder *obstacle;
};

enum { WORD_SIZE = 160 };
/* Takes the next word, cleaned and cut to fit; false if there is none. */
bool request_word(struct request *request, char word[WORD_SIZE]);

/* Whether the word is this one, in any letter case. */
static inline bool word_is(const char *word, const char *lower)
{
    return strcasecmp(word, lower) == 0;
}

/* Closes with ERR_CONFIRM, which asks a person to repeat the command. Returns false, and asks
 * nothing, if this is that repeat or a program sent it. */
bool request_ask_twice(struct request *request, const char *reason, const char *words);
/* Closes with ERR_NEEDS_SECRET; the player's next line is added to this one, which runs again. A
 * program gets ERR_USAGE instead, since it may already have sent its next command. */
void request_ask_secret(struct request *request, const char *words);

/* Submits a job whose type is `fetched`, and runs the command again when it is done. Takes the job;
 * NULL, from a failed allocation, closes the command with ERR_BUSY. */
void request_fetch(struct request *request, struct job *job);
/* The command's finished job of this type, or NULL. It lasts until the command is closed. */
void *request_fetched(const struct request *request, const struct job_type *type);
/* Submits a job whose `done` is to close the command. If it is NULL or cannot be queued, closes the
 * command with ERR_BUSY and returns false. */
bool request_await(struct player *player, struct job *job);
/* Keeps the line for pending_resume(). False once refused. */
bool request_park(struct request *request);
#endif
