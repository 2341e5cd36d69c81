/* The rules. Pure functions of their arguments: races, hints, demos, replay checks, bots and the
 * offline tools all judge moves here. */
#ifndef RR_PUZZLE_H
#define RR_PUZZLE_H
#include "protocol/base/problem.h"
#include "protocol/engine/family.h"

enum {
    PUZZLE_CODE_SIZE = 144, /* these four count the NUL */
    POSITION_TEXT_SIZE = PUZZLE_MAX_SIZE + 1,
    MOVE_TEXT_SIZE = 4,
    SHAPE_TEXT_SIZE = 24,
};

enum band { BAND_NONE, BAND_EASY, BAND_MEDIUM, BAND_HARD, BAND_EXPERT };
enum origin {
    ORIGIN_TOWER,
    ORIGIN_POSITION,
    ORIGIN_SEEDED, /* a drawn start in a band, and the classic goal */
    ORIGIN_DAILY,
    ORIGIN_LEVEL,
    ORIGIN_SCRAMBLED, /* a drawn start and a drawn goal */
};

/* A move and when it was made, counted from the start of its run. */
struct step {
    uint32_t ms;
    struct move move;
    bool restart : 1; /* no move: the board went back to the start, and the count went on */
    bool undo : 1;    /* a move made by a counted undo; only the next undo cares */
    bool slip : 1;    /* see sprint.h */
};

struct search_table;

struct puzzle {
    struct shape shape;
    enum origin origin;
    enum band band; /* BAND_NONE unless seeded or a ring level */
    uint8_t level;  /* ORIGIN_LEVEL: from 1 */
    bool any_goal;  /* a tower, solved on any peg but A; `goal` then holds it on the last peg */
    bool exact;     /* false where distances are upper bounds */
    bool sprint;    /* a whole sprint (sprint.h): of its shape, only the family is set */
    uint8_t daily;  /* ORIGIN_DAILY: its kind (daily.h) */
    int32_t day;    /* ORIGIN_DAILY: days since 1970-01-01 */
    uint64_t minimum;
    const struct search_table *table; /* borrowed; NULL unless distances need one */
    struct position start;
    struct position goal;
    char code[PUZZLE_CODE_SIZE]; /* in full: with its seed or its date */
};

/* Whether the move is legal. If not, and `why` is not NULL, says what stands in its way. */
bool puzzle_allows(const struct shape *shape, const struct position *position, struct move move,
                   struct problem *why);
/* The piece, from 0, that a legal move would shift. */
uint8_t puzzle_piece(const struct shape *shape, const struct position *position, struct move move);
/* What a legal move would do, and the move that does it. */
struct hop puzzle_hop(const struct shape *shape, const struct position *position, struct move move);
struct move puzzle_hop_move(const struct shape *shape, struct hop hop);
/* The move must be legal. */
void puzzle_apply(const struct shape *shape, struct position *position, struct move move);

enum { PUZZLE_MAX_CHOICES = PUZZLE_MAX_PEGS * (PUZZLE_MAX_PEGS - 1) };
/* Lists the legal moves and returns how many there are: at least one. */
size_t puzzle_choices(const struct shape *shape, const struct position *position,
                      struct move choices[PUZZLE_MAX_CHOICES]);

/* Moves left; 0 exactly at the goal. Microseconds at any size, since it runs after every move. */
uint64_t puzzle_distance(const struct puzzle *puzzle, const struct position *position);
/* A move that lowers the distance; false at the goal. From the start, a tower ends on `goal`. */
bool puzzle_next(const struct puzzle *puzzle, const struct position *position, struct move *move);
/* The minimum by closed form or recurrence, sharing nothing with the search; false if none. */
bool puzzle_formula(const struct puzzle *puzzle, uint64_t *minimum);
/* Whether both have the same shape, start and goal, whatever their codes; or are one sprint. */
bool puzzle_same(const struct puzzle *a, const struct puzzle *b);
/* 3, 2 or 1 for a solve in so many moves. */
unsigned puzzle_stars(const struct puzzle *puzzle, uint64_t moves);

/* The wire forms. The writers return `out`; the readers take exactly what the writers make. */
const char *move_text(const struct shape *shape, struct move move, char out[MOVE_TEXT_SIZE]);
const char *position_text(const struct shape *shape, const struct position *position,
                          char out[POSITION_TEXT_SIZE]);
/* "any" for a tower. */
const char *goal_text(const struct puzzle *puzzle, char out[POSITION_TEXT_SIZE]);
bool move_from_text(const struct shape *shape, const char *text, struct move *move);
bool position_from_text(const struct shape *shape, const char *text, struct position *position);
/* A board without its size, in full: rings, hanoi3. It is read at its usual size. */
const char *shape_text(const struct shape *shape, char out[SHAPE_TEXT_SIZE]);
bool shape_from_text(const char *text, struct shape *shape);
/* Gives the shape as many pieces as a position's text lists, if it can take them. */
bool shape_fit_to_text(struct shape *shape, const char *position);
/* A phrase, and a word of a code. BAND_NONE is "". */
const char *band_name(enum band band);
#endif
