/* Somebody on the server: connected, or away with a seat kept. */
#ifndef RR_PLAYER_H
#define RR_PLAYER_H
#include "daemon/core/activity.h"
#include "daemon/core/state.h"
#include "daemon/core/trail.h"
#include "protocol/wire/command.h"

/* A rate: the time until which its allowance is used up, in microseconds. */
struct allowance {
    uint64_t spent_until;
};

struct player {
    /* A broadcast touches only these. */
    TAILQ_ENTRY(player) watcher_link;
    const struct client_ops *ops;
    void *client; /* NULL while away */
    struct core *core;
    struct room *room; /* seated in it, or watching it */
    struct seat *seat;
    bool sees_moves;   /* of the room's racers */
    uint8_t following; /* a racer, from 1; 0 is the leader */
    uint8_t bot;       /* the level of a computer opponent, which has no connection; else 0 */

    bool named;
    bool robot;
    bool admitted;
    bool by_token; /* has the account through `resume`, without having shown its secret */
    bool muted;
    bool owed_motd; /* arrived at a private server's door */
    bool leaving;   /* told to hang up */
    struct style style;
    struct peer peer;
    uint64_t id;      /* never used twice */
    uint64_t account; /* 0 for a guest */
    uint64_t guest;
    struct name name;
    struct profile *profile; /* NULL until there is something in it */
    struct extras *extras;   /* likewise */

    struct activity *activity;
    struct design *design; /* the sandbox's, which outlasts it; or NULL */

    /* The command in hand. */
    const struct command *command; /* NULL once it is closed */
    const struct command *warned;  /* the last one, if it ended in ERR_CONFIRM */
    char *line; /* its line while it waits to run again, or the start of one that wants a secret */
    struct batch *batch; /* its moves that have yet to apply */
    struct job *fetched; /* what it has asked for so far */
    bool confirmed;
    bool wants_secret;
    uint64_t held_until;
    uint64_t penalty_until;
    uint64_t last_heard;
    struct allowance commands;
    struct allowance chat;
    struct allowance stirs;
    struct timer hold;
    struct timer idle; /* while away: the grace */

    TAILQ_ENTRY(player) link;
    struct index_entry id_entry;
    struct index_entry name_entry;
    struct index_entry account_entry;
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
/* Accepts NULL, like the next. */
void profile_free(struct profile *profile);
unsigned profile_stars(const struct profile *profile, enum family family);
unsigned profile_all_stars(const struct profile *profile);
/* A level keeps its best result. */
void profile_record(struct profile *profile, enum family family, unsigned level, unsigned stars,
                    uint64_t moves);
/* Adds what `from` has and `to` lacks, taking trails from it. */
void profile_absorb(struct profile *to, struct profile *from);
/* The player's last finished run, with id 0 if not saved; or NULL. */
const struct run *player_last_run(const struct player *player);

#endif
