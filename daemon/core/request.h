/* A command on its way through its handler. Every command ends in exactly one reply() or refuse(),
 * at once or after a job. */
#ifndef RR_REQUEST_H
#define RR_REQUEST_H
#include "daemon/core/player.h"

struct job_type;

struct request {
    struct core *core;
    struct player *player;
    const char *line;                         /* whole, trimmed */
    const char *rest;                         /* the words not yet taken, trimmed */
    void (*run_again)(struct player *player); /* kept with the line if it is parked */
};

#define COMMAND(name, aliases, usage, least, flags, topic, help) \
    void command_##name(struct request *request);
#include "protocol/wire/tables/all.def"

enum { WORD_SIZE = 160 };
/* Takes the next word, cleaned and cut to fit; false if there is none. */
bool request_word(struct request *request, char word[WORD_SIZE]);
/* Whether the word is this one, in any letter case. */
bool word_is(const char *word, const char *lower);

/* Sends any message; an OK or an ERR closes the command. */
void player_send(struct player *player, const struct message *message);
void reply(struct player *player, enum message_id id, struct fields fields);
/* With words of its own in place of the table's. */
void reply_words(struct player *player, enum message_id id, const char *words,
                 struct fields fields);
void refuse(struct player *player, enum message_id id, const struct problem *why);
/* ERR_USAGE. */
void refuse_usage(struct player *player);
/* ERR_NOT_ALLOWED. */
void refuse_because(struct player *player, const char *reason, const char *words);
void refuse_racing(struct player *player);
/* ERR_LIMIT. */
void refuse_limit(struct player *player, const char *setting, uint64_t limit);
/* Closes with ERR_NEEDS_SECRET; the player's next line is added to this one, which runs again.
 * A program, whose next line may be on its way already, gets ERR_USAGE. */
void request_ask_secret(struct request *request, const char *words);

/* Asks a person to repeat the command; false if they have, or a program sent it. */
bool request_ask_twice(struct request *request, const char *reason, const char *words);

/* A handler that needs something from a worker is written straight through, and runs again from its
 * top when the answer is in. So it changes nothing until it has all that it needs. */
/* The command's finished job of this type, or NULL. It lasts until the handler returns closed. */
void *request_fetched(const struct request *request, const struct job_type *type);
/* Takes a job, or NULL, whose type is `fetched`. */
void request_fetch(struct request *request, struct job *job);
/* Submits a job, which may be NULL, whose `done` is to close the command. If it cannot be queued,
 * closes the command with ERR_BUSY and returns false. */
bool request_await(struct player *player, struct job *job);
/* Keeps the line for pending_resume(); false once refused. */
bool request_park(struct request *request);

/* Reads a code, or `sandbox` for the player's own design. False once refused. */
bool request_recipe(struct request *request, const char *code, struct recipe *recipe);
/* Makes the puzzle, drawing a seed if it has none. False once refused, and also when a table must
 * first be built: the whole command then runs again, so change nothing before this call. The
 * puzzle holds its table until puzzle_release(). */
bool request_puzzle(struct request *request, const struct recipe *recipe, struct puzzle *puzzle);
void puzzle_release(struct core *core, struct puzzle *puzzle);
/* The same for a searched minimum; `*minimum` is 0 where no search is possible. */
bool request_search(struct request *request, const struct puzzle *puzzle, uint64_t *minimum);

/* Scratch space that lasts until the end of the enclosing block. */
#define MOVE_TEXT(puzzle, move) move_text(&(puzzle)->shape, move, (char[MOVE_TEXT_SIZE]){ 0 })
#define POSITION_TEXT(puzzle, position) \
    position_text(&(puzzle)->shape, position, (char[POSITION_TEXT_SIZE]){ 0 })

enum { MAX_JOINED_FIELDS = 48 };
/* For a message whose keys come from two places. The result lives in `all`. */
struct fields fields_join(struct field all[MAX_JOINED_FIELDS], struct fields first,
                          struct fields more);
/* Which of a day's dailies has this family and these pegs. */
unsigned daily_kind(const struct shape *shape);
/* 0 where there is none. */
uint64_t minimum_by_formula(const struct puzzle *puzzle);

#define GOAL_FIELDS(p)                                                                            \
    STR("start", POSITION_TEXT(p, &(p)->start)),                                                  \
        STR("goal", goal_text(p, (char[POSITION_TEXT_SIZE]){ 0 })), NUM("minimum", (p)->minimum), \
        NUM("exact", (p)->exact)
#define PUZZLE_FIELDS(p, by_search)                                                            \
    STR("puzzle", (p)->code), GOAL_FIELDS(p), WHEN((by_search) > 0, NUM("search", by_search)), \
        WHEN(minimum_by_formula(p) > 0, NUM("formula", minimum_by_formula(p))),                \
        WHEN((p)->band != BAND_NONE, STR("band", band_name((p)->band))),                       \
        WHEN((p)->origin == ORIGIN_LEVEL, NUM("level", (p)->level))
#endif
