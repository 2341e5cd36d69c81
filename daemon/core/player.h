/* Somebody on the server: connected, or away with a seat kept. */
#ifndef RR_PLAYER_H
#define RR_PLAYER_H
#include "daemon/core/base/state.h"
#include "daemon/core/records/run.h"
#include "daemon/core/records/style.h"
#include "protocol/wire/command.h"

/* Where the player is. Set by room/; race/onlooker.c decides what they see of a race. */
struct where {
    TAILQ_ENTRY(player) watcher_link;
    struct room *room; /* seated in it, or watching it; or NULL */
    struct seat *seat; /* NULL for a watcher */
    bool sees_moves;   /* of the room's racers, not only their progress */
    uint8_t following; /* a racer, from 1; 0 is whoever leads */
};

/* The way to the player's connection. Set by presence/. */
struct link {
    const struct client_ops *ops;
    void *client;   /* NULL for a bot, and while only the seat is kept */
    bool leaving;   /* the connection has been told to hang up */
    bool owed_motd; /* arrived at a private server's door, so has not had the message of the day */
    struct peer peer;
    uint64_t last_heard;
    struct timer timeout;      /* ends an idle connection, or a kept seat */
    TAILQ_ENTRY(player) entry; /* in core->players, or in core->away */
    struct index_entry by_id;
};

/* Who the player is. The name and the account are indexed: change them through player.c. */
struct who {
    uint64_t account; /* 0 for a guest */
    uint64_t guest;   /* a random number that marks a guest's runs */
    struct name name;
    uint8_t bot; /* the level of a computer opponent; 0 for anybody else */
    bool named;  /* chose the name */
    bool robot;  /* a bot, or a program that has said so */
    bool admitted;
    bool by_token; /* has the account through `resume`, without having shown its secret */
    bool muted;
    struct index_entry by_name;
    struct index_entry by_account;
};

/* The command in hand. Opened by dispatch.c, closed by reply.c, and kept by pending.c. */
struct pending {
    const struct command *command; /* NULL once it is answered */
    const struct command *warned;  /* the last one, if it ended in ERR_CONFIRM */
    bool confirmed;                /* it repeats that one, or a program sent it */
    struct parked *parked;         /* its line, while it waits to run again */
    struct batch *batch;           /* its moves that have yet to apply */
    struct timer timer;            /* applies more of those, or ends a hold */
};

/* How fast the player may go on. Set by pace.c. */
struct pace {
    uint64_t held_until; /* no command runs before then */
    uint64_t penalty_until;
    /* For each rate, the time until which its allowance is used up, in microseconds. */
    uint64_t commands;
    uint64_t chat;
    uint64_t room_changes;
};

struct player {
    struct where where; /* a broadcast reads only this and the start of `link`: one cache line */
    struct link link;
    struct core *core;
    uint64_t id; /* never used twice */
    struct who who;
    struct style style;
    struct pending pending;
    struct pace pace;
    struct activity *activity; /* NULL for none */
    /* An idle player is small, so these are NULL until there is something in them. */
    struct profile *profile;
    struct extras *extras;
    struct design *design; /* the sandbox's, which outlasts it */
};

enum { MAX_IGNORED = 32 };

/* What few players need, kept apart so that an idle one is small. */
struct extras {
    struct run last; /* the last run, finished or given up */
    bool last_finished;
    struct problem refusal;
    char refused_move[MOVE_TEXT_SIZE];
    uint64_t ignored[MAX_IGNORED];
    unsigned tv_turns;
    uint64_t tv_run; /* the replay just shown */
};

/* A guest in no list, for a bot or a restored seat. NULL when memory runs out. */
struct player *player_new(struct core *core);
/* Leaves the room and everything else first. */
void player_free(struct player *player);
void player_set_name(struct player *player, const struct name *name);
void player_set_account(struct player *player, uint64_t account);
/* Keeps the seat of a player with no connection for so long. */
void player_keep(struct player *player, uint32_t seconds);
/* Ends the longest-kept seat in a room where nobody is left; false if there is none. */
bool player_evict_from_deserted_room(struct core *core);
/* Gives `to` the identity, progress and seat of `from`, which is dismissed. */
void player_take_over(struct player *to, struct player *from);
/* Tells one player from another across renames. */
uint64_t player_identity(const struct player *player);
/* Made on first use; NULL when memory runs out. */
struct extras *player_extras(struct player *player);
/* Closes the connection as a dropped line would, so a seat is kept. */
void player_hang_up(struct player *player);
/* Gives up the seat, the name, the account and whatever was in hand. */
void player_step_down(struct player *player);
void player_forget_progress(struct player *player);
/* Makes up a name that nobody has. */
void player_name_guest(struct player *player);
void player_send_motd(struct player *player);

/* Each is NULL if there is none. All but the first also find a player who is away. */
struct player *player_by_id(const struct core *core, uint64_t id);
struct player *player_by_name(const struct core *core, const char *key);
struct player *player_by_account(const struct core *core, uint64_t account);

/* Makes the player that account, under that name, and admits them. Takes the profile, which
 * replaces the guest's; NULL keeps the guest's, as registering does. Another connection of the
 * account is hung up on, and its seat and its fresher profile come here. Says nothing: after the
 * closing message, call player_greet(). */
void player_sign_in(struct player *player, uint64_t account, const struct name *name,
                    struct profile *profile);
/* Tells a player who has just signed in or been admitted about their seat, or a lost race. */
void player_greet(struct player *player);
/* Saves what is unfinished, leaves everything, and makes the player a new guest. */
void player_sign_out(struct player *player);
/* Says EV_BYE and hangs up; the seat is not kept. An away player is freed. */
void player_dismiss(struct player *player, const char *reason, const char *words);

/* Made on first use; NULL when memory runs out. */
struct profile *player_profile(struct player *player);
/* The player's last finished run, with id 0 if not saved; or NULL. */
const struct run *player_last_run(const struct player *player);

#endif
