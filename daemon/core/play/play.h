/* One go at one puzzle: the board, the count and the clock. The same alone and in a race. */
#ifndef RR_PLAY_H
#define RR_PLAY_H
#include "daemon/core/play/stage.h"
#include "protocol/input/reader.h"

struct core;
struct finish;
struct play;
struct player;

/* What a play is part of: a game alone, or a race. Making moves and storing results are the same
 * for all, and reach the contest only through this table. */
struct contest {
    /* Judges a line's moves and answers them, in place of the usual way and of the next two. */
    void (*take)(struct play *play, const struct claim *claims, size_t count);
    /* How many players hear of each step. NULL for the player alone. */
    size_t (*audience)(const struct play *play);
    void (*stepped)(struct play *play, struct step step);
    /* The goal is reached: adds what the contest makes of the run, such as a place or stars. */
    void (*score)(struct play *play, struct finish *finish);
    /* The run is stored under that number, or 0 if it could not be stored in time. May be NULL; a
     * contest that has it must call results_forget() before it frees the play. */
    void (*stored)(struct play *play, uint64_t run);
};

struct play {
    const struct contest *contest;
    struct result *result;       /* while the contest waits to hear that it is stored */
    const struct puzzle *puzzle; /* borrowed */
    uint64_t serial;             /* tells it from a later play at the same address */
    uint64_t moves;
    uint64_t left;
    uint64_t began; /* may wrap below zero, which unsigned subtraction undoes */
    uint64_t ms;    /* once over */
    bool over;
    bool counted; /* undo is a move, and restart keeps the count and the clock */
    bool hinted;
    bool eased; /* a free undo or restart took moves off the count */
    struct trail trail;
    struct position position;
    struct reader reader;
    /* In a sprint, whose puzzle in hand is `puzzle`; else NULL and zeros. */
    struct stage *stage;
    uint64_t length_ms;
    uint64_t locked_until;
};

/* `play` must hold no trail. */
void play_begin(struct play *play, struct core *core, const struct contest *contest,
                const struct puzzle *puzzle, bool counted);
/* Plays the first `count` steps of a trail again, and sets the clock to `ms` or to the last step's
 * time, whichever is later. False when memory runs out. */
bool play_retrace(struct play *play, const struct trail *trail, uint32_t count, uint64_t now,
                  uint64_t ms);
uint64_t play_ms(const struct play *play, uint64_t now);
/* Takes a legal step at `now`; reaching the goal stops the play. False when memory runs out. */
bool play_step(struct play *play, struct step step, uint64_t now);
/* The reverse of the last move that has not been undone; false if there is none. */
bool play_undo_move(const struct play *play, struct move *move);
/* For a play that is not counted: forgets the last move, which must exist. */
void play_take_back(struct play *play);
void play_stop(struct play *play, uint64_t now);
/* Zeros outside a sprint. */
const struct sprint_score *play_score(const struct play *play);
struct board_view play_board(const struct play *play, uint64_t now, uint64_t by_search);
#endif
