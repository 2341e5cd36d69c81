/* A command that cannot be answered at once. While it is open the connection's next lines wait,
 * which keeps the answers in order. */
#ifndef RR_PENDING_H
#define RR_PENDING_H
#include "protocol/engine/recipe.h"

struct job;
struct player;

/* A line that waits for a job, a search table or a secret. */
struct parked {
    /* Dispatches the line afresh. It is a pointer because the dispatcher is on a higher floor. */
    void (*run_again)(struct player *player);
    struct job *fetched; /* the finished jobs that it has asked for so far */
    bool wants_secret;   /* the player's next line completes this one */
    /* What tables.c had settled of a scrambled recipe, which says for which table it waits. */
    uint8_t redraws;
    char seed[SEED_SIZE];
    char line[];
};

/* Keeps the line, unless it is kept already. False when memory runs out. */
bool pending_park(struct player *player, const char *line,
                  void (*run_again)(struct player *player));
/* Runs the parked line again. Takes the job that it waited for, which may be NULL. */
void pending_resume(struct player *player, struct job *job);
/* Wipes and frees the parked line, if there is one. */
void pending_unpark(struct player *player);
/* Frees what the command has kept, and sends nothing. A line that wants a secret stays parked. */
void pending_drop(struct player *player);
/* Tells the connection that it may offer its next line: now, or when the player's rate allows. Does
 * nothing while a command is open. */
void pending_wake(struct player *player);
#endif
